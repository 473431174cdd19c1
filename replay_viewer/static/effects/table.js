// What any page with a table listens to, and how it keeps the keyboard's place.

/** @import { CommonEvent, TableEvent } from "../state/events.js" */
/** @import { State } from "../state/state.js" */
/** @import { Loop } from "./store.js" */

import { tellingIn } from "../draw/common.js";
import { byId, find, targetIn } from "../draw/dom.js";
import { pictureOf } from "../draw/picture.js";
import { asPng, download } from "./files.js";
import { recall, remember } from "./storage.js";

/** @typedef {Loop<State, CommonEvent | TableEvent>} TableLoop */

/**
 * The first click of a double click may put something else under the pointer, which the second is not meant for.
 * A control that is meant to be pressed again and again has the class `repeats`.
 * @param {MouseEvent} event
 */
function dropSecondClick(event) {
  if (event.detail < 2 || targetIn(event, ".repeats") || !targetIn(event, "button, a, #board")) return;
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Nor is a key that is held down meant for the control that gets the focus next.
 * @param {KeyboardEvent} event
 */
function dropHeldKey(event) {
  if (event.repeat && event.key === "Enter" && targetIn(event, "button:not(.repeats), a")) event.preventDefault();
}

/** @param {TableLoop} loop */
async function savePicture({ now, dispatch }) {
  const { table } = now();
  if (!table.snapshot || !table.rulesData) return;
  try {
    download("apsaras.png", await asPng(pictureOf(tellingIn(now()), table, table.snapshot.scene, table.rulesData)));
  } catch {
    dispatch({ type: "notify", notice: { key: "failed" } });
  }
}

/** @param {TableLoop} loop */
export function listenToTable(loop) {
  const { dispatch, now } = loop;
  const board = byId("board");
  document.addEventListener("click", dropSecondClick, { capture: true });
  document.addEventListener("keydown", dropHeldKey, { capture: true });
  byId("language").addEventListener("click", () => dispatch({ type: "switchLanguage" }));
  byId("save-picture").addEventListener("click", () => savePicture(loop));
  byId("turn-board").addEventListener("click", () => {
    dispatch({ type: "turnBoard" });
    remember("sessionStorage", "turned", now().table.isTurned ? "yes" : "");
  });
  board.addEventListener("click", (event) => {
    const apsara = targetIn(event, ".card")?.dataset.apsara;
    if (apsara) dispatch({ type: "cardTapped", apsara });
  });
  new ResizeObserver(([{ contentRect }]) =>
    dispatch({ type: "resized", room: [contentRect.width, contentRect.height] }),
  ).observe(board.parentElement ?? board);
  if (recall("sessionStorage", "turned")) dispatch({ type: "turnBoard" });
}

/**
 * Runs `draw`. If that takes away the control in the table that had the focus, the focus goes to its `.primary` action, or
 * else, and while a move is half chosen, to the next choice. While there is neither, it waits on the status line.
 * It stops just before the button that lifts the curtain, which one more press must not reach.
 * @template {unknown[]} Given
 * @param {(...given: Given) => void} draw
 * @returns {(...given: Given) => void}
 */
export const keepingFocus =
  (draw) =>
  (...given) => {
    const [table, had] = [byId("table"), document.activeElement];
    const wasInTable = table.contains(had);
    draw(...given);
    const hasNow = document.activeElement;
    if (!wasInTable || (table.contains(hasNow) && hasNow !== byId("status") && !hasNow?.closest("[hidden]"))) return;
    if (find(table, "#lift")) return byId("telling").focus({ preventScroll: true });
    const primary = find(table, "#choices .quiet") ? null : find(table, "#actions .primary");
    (primary ?? find(table, "#choices button") ?? byId("status")).focus({ preventScroll: true });
  };
