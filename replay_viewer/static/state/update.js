// Builds a page's update function, which is the only way that the state changes. It has no side effects: to make a
// request, it records the need in the state, and an effect acts on that.

/** @import { CommonEvent, TableEvent, Tap } from "./events.js" */
/** @import { State } from "./state.js" */

import { applyTap, keyOf } from "./picking.js";
import { withTable } from "./state.js";

/**
 * Returns an update function that handles the common events, and passes all others to `updatePage`.
 * @template {State} S
 * @template {{ type: string }} E
 * @param {(state: S, event: E | TableEvent) => S} updatePage
 * @returns {(state: S, event: E | TableEvent | CommonEvent) => S}
 */
export function createUpdate(updatePage) {
  /** @type {(state: S, tap: Tap) => S} */
  function onTap(state, tap) {
    if (!state.table.picking) return state;
    const next = applyTap(state.table.picking, tap);
    if ("remaining" in next) return withTable(state, { picking: next, previewed: null });
    // A finger cannot hover, so its first tap on a step that ends the move only shows where the music would reach.
    if (tap.type === "choose" && tap.choice.preview && keyOf(tap.choice) !== keyOf(state.table.previewed)) {
      return withTable(state, { previewed: tap.choice });
    }
    return updatePage(withTable(state, { picking: null, previewed: null }), { type: "move", text: next.text });
  }

  return (state, anyEvent) => {
    const event = /** @type {CommonEvent} */ (anyEvent);
    switch (event.type) {
      case "choose":
      case "narrow":
      case "hold":
      case "restart":
        return onTap(state, event);
      case "preview":
        if (keyOf(event.choice) === keyOf(state.table.previewed)) return state;
        return withTable(state, { previewed: event.choice });
      case "flipBoard":
        return withTable(state, { isFlipped: !state.table.isFlipped, animateFrom: null });
      case "resized":
        return withTable(state, { viewport: event.viewport });
      case "switchLanguage":
        return withTable({ ...state, language: event.language }, { animateFrom: null });
      case "notify":
        return { ...state, notice: event.notice };
      case "serverPolled": {
        if (event.isUp !== state.isOffline) return state;
        const notice = state.notice?.key === "unanswered" ? null : state.notice;
        return { ...state, isOffline: !event.isUp, notice };
      }
      default:
        return updatePage(state, /** @type {E | TableEvent} */ (anyEvent));
    }
  };
}
