// Turns the fixed buttons and the keys of a record's page into events.

/** @import { RecordEvent } from "../../state/record/events.js" */
/** @import { Copyable, RecordState } from "../../state/record/state.js" */
/** @import { NavCommand } from "../../state/record/navigation.js" */
/** @import { Store } from "../store.js" */

import { byId, fieldById, targetIn } from "../../draw/dom.js";
import { atPly, parseRoute } from "../../state/record/route.js";
import { positionText } from "../../state/table.js";
import { copy } from "../files.js";
import { isOnSite } from "../host.js";

/** @typedef {Store<RecordState, RecordEvent>} RecordStore */

/** @type {NavCommand[]} */
const STEP_BUTTONS = ["start", "back", "forward", "end"];

/** @type {Record<string, NavCommand>} */
const KEYS = { Home: "start", End: "end", ArrowLeft: "back", ArrowRight: "forward" };

/**
 * These keys navigate only within the move list. Elsewhere they scroll the page.
 * @type {Record<string, NavCommand>}
 */
const MOVE_LIST_KEYS = { ArrowDown: "down", ArrowUp: "up" };

/** @type {(store: RecordStore, event: KeyboardEvent) => void} */
function onKey({ dispatch }, event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || targetIn(event, "select, pre")) return;
  const command = KEYS[event.key] ?? (targetIn(event, "#moves") && MOVE_LIST_KEYS[event.key]);
  if (command) {
    event.preventDefault();
    dispatch({ type: "navigate", command });
  } else if (event.key === "Escape") {
    dispatch({ type: "restart" });
  }
}

/** @type {(store: RecordStore, what: Copyable, textOf: (state: RecordState) => string) => void} */
function offerCopy({ dispatch, getState }, what, textOf) {
  byId(`copy-${what}`).addEventListener("click", async () => {
    dispatch({ type: "copied", what, worked: await copy(textOf(getState())) });
  });
}

/**
 * Scrolls back to the board after a tap on the list or the chart, which are far below it on a narrow screen.
 * @param {MouseEvent} event
 */
function scrollBoardIntoView(event) {
  const { top, bottom } = byId("board").getBoundingClientRect();
  if (top + bottom < 0 && targetIn(event, ".move, #chart, #reviewing, #mistake, #better, #refutation")) scrollTo(0, 0);
}

/**
 * Opens another record of an export. In a frame, that leaves the history to the page around it.
 * @type {(store: RecordStore, fragment: string) => void}
 */
function openRecord({ dispatch }, fragment) {
  if (window === top) location.hash = fragment;
  else dispatch({ type: "go", to: parseRoute(fragment) });
}

/** @param {RecordStore} store */
export function listen(store) {
  const { dispatch, getState } = store;
  const [slider, recordMenu] = [fieldById("slider"), fieldById("record-menu")];
  for (const command of STEP_BUTTONS)
    byId(command).addEventListener("click", () => dispatch({ type: "navigate", command }));
  byId("autoplay").addEventListener("click", () => dispatch({ type: "toggleAutoplay" }));
  offerCopy(store, "position", ({ table }) => positionText(table));
  offerCopy(store, "line", (state) => state.triedLine?.record ?? "");
  // From a phone's home screen, a site has no address bar.
  if (isOnSite) offerCopy(store, "link", () => parent.location.href);
  document.addEventListener("click", scrollBoardIntoView);
  document.addEventListener("keydown", (event) => onKey(store, event));
  addEventListener("popstate", () => dispatch({ type: "go", to: parseRoute(location.hash) }));
  slider.addEventListener("input", () => dispatch({ type: "go", to: atPly(slider.value) }));
  recordMenu.addEventListener("change", () =>
    openRecord(store, `#record=${recordMenu.value}&as=${getState().route.as}`),
  );
  document.addEventListener("click", (event) => {
    const fragment = targetIn(event, "a[href^='#record=']")?.getAttribute("href");
    if (!fragment) return;
    event.preventDefault();
    openRecord(store, fragment);
  });
}
