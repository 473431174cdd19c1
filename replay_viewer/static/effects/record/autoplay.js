// The timer that runs while autoplay is on.

/** @import { RecordEvent } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Subscriber } from "../store.js" */

const AUTOPLAY_PAUSE = 1500;

/** @returns {Subscriber<RecordState, RecordEvent>} */
export function autoplayClock() {
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  return ({ autoplay }, before, dispatch) => {
    if (autoplay === before?.autoplay) return;
    clearInterval(timer);
    if (autoplay) timer = setInterval(() => dispatch({ type: "tick" }), AUTOPLAY_PAUSE);
  };
}
