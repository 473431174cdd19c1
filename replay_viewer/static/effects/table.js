// What any page with a table listens to, and how it keeps the keyboard's place.

/** @import { CommonEvent, TableEvent } from "../state/events.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store } from "./store.js" */

import { localizerFor } from "../draw/common.js";
import { byId, find, targetIn } from "../draw/dom.js";
import { pictureOf } from "../draw/picture.js";
import { asPng, download } from "./files.js";
import { readItem, writeItem } from "./storage.js";

/** @typedef {Store<State, CommonEvent | TableEvent>} TableStore */

/**
 * The first click of a double click may put something else under the pointer, which the second is not meant for.
 * A control that is meant to be pressed again and again has the class `repeatable`.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  if (event.detail < 2 || targetIn(event, ".repeatable") || !targetIn(event, "button, a, #board")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Nor is a key that is held down meant for the control that gets the focus next.
 * @param {KeyboardEvent} event
 */
function dropHeldKey(event) {
  if (event.repeat && event.key === "Enter" && targetIn(event, "button:not(.repeatable), a")) event.preventDefault();
}

/** @param {TableStore} store */
async function savePicture({ getState, dispatch }) {
  const { table } = getState();
  if (!table.snapshot || !table.rulesData) return;
  try {
    const picture = pictureOf(localizerFor(getState()), table, table.snapshot.scene, table.rulesData);
    download("apsaras.png", await asPng(picture));
  } catch {
    dispatch({ type: "notify", notice: { key: "failed" } });
  }
}

/** @param {TableStore} store */
export function listenToTable(store) {
  const { dispatch, getState } = store;
  const board = byId("board");
  document.addEventListener("click", dropSecondClick, { capture: true });
  document.addEventListener("keydown", dropHeldKey, { capture: true });
  byId("language").addEventListener("click", () => dispatch({ type: "switchLanguage" }));
  byId("save-picture").addEventListener("click", () => savePicture(store));
  byId("turn-board").addEventListener("click", () => {
    dispatch({ type: "flipBoard" });
    writeItem("sessionStorage", "turned", getState().table.isFlipped ? "yes" : "");
  });
  board.addEventListener("click", (event) => {
    const apsara = targetIn(event, ".card")?.dataset.apsara;
    if (apsara) dispatch({ type: "cardTapped", apsara });
  });
  new ResizeObserver(([{ contentRect }]) =>
    dispatch({ type: "resized", viewport: [contentRect.width, contentRect.height] }),
  ).observe(board.parentElement ?? board);
  if (readItem("sessionStorage", "turned")) dispatch({ type: "flipBoard" });
}

/**
 * Runs `draw`. If that takes away the control in the table that had the focus, the focus goes to its `.primary` action, or
 * else, and while a move is half chosen, to the next choice. While there is neither, it waits on the status line.
 * It stops just before the button that lifts the curtain, which one more press must not reach.
 * @template {unknown[]} Args
 * @param {(...args: Args) => void} draw
 * @returns {(...args: Args) => void}
 */
export const keepingFocus =
  (draw) =>
  (...args) => {
    const [table, focusedBefore] = [byId("table"), document.activeElement];
    const wasInTable = table.contains(focusedBefore);
    draw(...args);
    const focused = document.activeElement;
    const isFocusKept = table.contains(focused) && focused !== byId("status") && !focused?.closest("[hidden]");
    if (!wasInTable || isFocusKept) return;
    if (find(table, "#lift")) return byId("telling").focus({ preventScroll: true });
    const primary = find(table, "#choices .quiet") ? null : find(table, "#actions .primary");
    (primary ?? find(table, "#choices button") ?? byId("status")).focus({ preventScroll: true });
  };
