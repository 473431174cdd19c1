// The fixed buttons and the keys of a record's page, as events.

/** @import { RecordEvent } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Stride } from "../../state/record/navigation.js" */
/** @import { Loop } from "../store.js" */

import { byId, fieldById, targetIn } from "../../draw/dom.js";
import { atPly, placeOf } from "../../state/record/route.js";
import { positionText } from "../../state/table.js";
import { copy } from "../files.js";

/** @typedef {Loop<RecordState, RecordEvent>} RecordLoop */

/** @type {Stride[]} */
const STEP_BUTTONS = ["start", "back", "forward", "end"];

/** @type {Record<string, Stride>} */
const KEYS = { Home: "start", End: "end", ArrowLeft: "back", ArrowRight: "forward" };

/**
 * Elsewhere these scroll the page.
 * @type {Record<string, Stride>}
 */
const MOVE_LIST_KEYS = { ArrowDown: "down", ArrowUp: "up" };

/** @type {(loop: RecordLoop, event: KeyboardEvent) => void} */
function onKey({ dispatch }, event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || targetIn(event, "select, pre")) return;
  const stride = KEYS[event.key] ?? (targetIn(event, "#moves") && MOVE_LIST_KEYS[event.key]);
  if (stride) {
    event.preventDefault();
    dispatch({ type: "stride", stride });
  } else if (event.key === "Escape") {
    dispatch({ type: "restart" });
  }
}

/** @type {(loop: RecordLoop, what: "line" | "position", textOf: (state: RecordState) => string) => void} */
function offerCopy({ dispatch, now }, what, textOf) {
  byId(`copy-${what}`).addEventListener("click", async () => {
    dispatch({ type: "copied", what, worked: await copy(textOf(now())) });
  });
}

/**
 * On a narrow screen, the list and the chart lie far below the board that they change.
 * @param {MouseEvent} event
 */
function bringBoardBack(event) {
  const { top, bottom } = byId("board").getBoundingClientRect();
  if (top + bottom < 0 && targetIn(event, ".move, #chart, #reviewing, #mistake, #better")) scrollTo(0, 0);
}

/** @param {RecordLoop} loop */
export function listen(loop) {
  const { dispatch, now } = loop;
  const [slider, others] = [fieldById("slider"), fieldById("others")];
  for (const stride of STEP_BUTTONS) byId(stride).addEventListener("click", () => dispatch({ type: "stride", stride }));
  byId("autoplay").addEventListener("click", () => dispatch({ type: "toggleAutoplay" }));
  offerCopy(loop, "position", ({ table }) => positionText(table));
  offerCopy(loop, "line", (state) => state.trial?.record ?? "");
  document.addEventListener("click", bringBoardBack);
  document.addEventListener("keydown", (event) => onKey(loop, event));
  addEventListener("popstate", () => dispatch({ type: "go", to: placeOf(location.hash) }));
  slider.addEventListener("input", () => dispatch({ type: "go", to: atPly(slider.value) }));
  others.addEventListener("change", () => {
    location.hash = `record=${others.value}&as=${now().place.as}`;
  });
}
