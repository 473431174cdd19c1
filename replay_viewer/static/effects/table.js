// The event listeners and the focus handling that all pages with a table share.

/** @import { CommonEvent, TableEvent } from "../state/events.js" */
/** @import { State } from "../state/state.js" */
/** @import { Store } from "./store.js" */

import { localizerFor } from "../draw/common.js";
import { byId, find, targetIn } from "../draw/dom.js";
import { pictureOf } from "../draw/picture.js";
import { asPng, download } from "./files.js";
import { listenToLanguageSwitch } from "./language.js";
import { readItem, writeItem } from "./storage.js";

/** @typedef {Store<State, CommonEvent | TableEvent>} TableStore */

/**
 * Ignores the second click of a double click, since the first may have put another control under the pointer. Controls
 * that are meant to be pressed repeatedly have the class `repeatable`.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  if (event.detail < 2 || targetIn(event, ".repeatable") || !targetIn(event, "button, a, #board")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Ignores the repeats of a held Enter key, which would otherwise press the control that gets the focus next.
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
  listenToLanguageSwitch(store);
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
 * Wraps `draw` so that the focus stays in the table when drawing removes the focused control.
 * The focus goes to the primary button, or to the first choice if there is no such button or a move is half chosen. If
 * there is neither, it goes to the status line. While the curtain is down, it goes to the element before the button
 * that lifts it, so that one more key press cannot reveal the next player's cards.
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
