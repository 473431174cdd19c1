// The update function of an editor's page.

/** @import { Cell, EditorPage, Progress } from "../../schema.js" */
/** @import { CommonEvent, TableEvent } from "../events.js" */
/** @import { Message } from "../state.js" */
/** @import { Table } from "../table.js" */
/** @import { Action, DraftEntry, EditorState } from "./state.js" */

import { boxAround, cellsOf } from "../camera.js";
import { withSprites, withTable } from "../state.js";
import { withSnapshot } from "../table.js";
import { createUpdate } from "../update.js";
import { helpKeys, REPEATABLE } from "./state.js";

/**
 * @typedef {{ type: "action", action: Action }
 *   | { type: "set", name: string, value: string }
 *   | { type: "cellTapped", cell: Cell }
 *   | { type: "pageLoaded", page: EditorPage }
 *   | { type: "progressed", progress: Progress }
 *   | { type: "failed", notice: Message }
 *   | { type: "listed", drafts: readonly DraftEntry[] }
 *   | { type: "toggleHelp" }
 *   | { type: "copied", worked: boolean }} PageEvent
 */

/** @typedef {PageEvent | TableEvent | CommonEvent} EditorEvent */

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(state: EditorState, actions: readonly Action[]) => EditorState} */
const withActions = (state, actions) => ({ ...state, work: { ...state.work, actions }, progress: null, copied: null });

/**
 * Returns whether a `later` action makes an unanswered one useless. That is so for a search, and for an earlier change
 * to the same setting.
 * @type {(action: Action, later: Action) => boolean}
 */
const isOutdated = (action, later) =>
  ["hint", "solve"].includes(action.do) || (action.do === "set" && later.do === "set" && action.name === later.name);

/**
 * Queues an action. A second press of a button before the server answers is ignored, unless the button is repeatable.
 * @type {(state: EditorState, action: Action) => EditorState}
 */
function enqueue(state, action) {
  const { actions } = state.work;
  if (!REPEATABLE.includes(action.do) && isSame(actions.at(-1), action)) return state;
  return { ...withActions(state, [...actions.filter((each) => !isOutdated(each, action)), action]), notice: null };
}

/**
 * Returns the table for a new page. Unchanged parts are reused, so that a half-chosen move and a running animation are
 * not interrupted.
 * @type {(table: Table, old: EditorPage | null, page: EditorPage, mayPick: boolean) => Table}
 */
function tableOf(table, old, page, mayPick) {
  const overlays = { arrows: page.arrows ?? [], highlighted: page.highlighted ?? [] };
  const isSameSnapshot = isSame(old?.snapshot, page.snapshot);
  if (isSameSnapshot && table.picking && isSame(old?.legalMoves, page.legalMoves)) return { ...table, ...overlays };
  const [left, top, right, bottom] = boxAround(cellsOf(page.snapshot.scene));
  return withSnapshot(table, isSameSnapshot ? table.snapshot : page.snapshot, {
    ...overlays,
    rulesData: isSame(table.rulesData, page.rulesData) ? table.rulesData : page.rulesData,
    animateFrom: page.isAnimated ? (old?.snapshot.scene ?? null) : null,
    preferredBox: [left - 1, top - 1, right + 1, bottom + 1],
    legalMoves: mayPick ? page.legalMoves : [],
    dancer: page.cardControls && table.picking?.chosen[0]?.apsara,
  });
}

/** @type {(state: EditorState, page: EditorPage, old: EditorPage | null) => EditorState} */
function onResponse(state, page, old) {
  const actions = state.work.actions.slice(1);
  const table = tableOf(state.table, old, page, !actions.some((action) => action.do === "move"));
  return {
    ...withSprites(state, page),
    work: { draft: page.draft, actions, title: page.title, text: page.text },
    page,
    progress: null,
    table,
    pickingOnLoad: table.picking,
    help: page.hasHelp && page.matchPanel?.verdict ? "off" : state.help,
  };
}

/**
 * Handles a failed request. A refused action is dropped.
 * @type {(state: EditorState, notice: Message) => EditorState}
 */
function failed(state, notice) {
  const { page, work } = state;
  if (notice.key === "busy" && page?.autoAction && !work.actions.length) {
    return { ...state, page: { ...page, autoAction: { ...page.autoAction } } };
  }
  if (!page && !work.draft) return { ...withActions(state, []), notice };
  if (!page || notice.key === "gone") return withTable({ ...state, isLost: true }, { picking: null });
  return { ...onResponse(state, work.actions.length ? page : { ...page, autoAction: undefined }, page), notice };
}

/**
 * Handles a tap outside all tap targets, by asking the server why it is not legal. The page knows no rules.
 * @type {(state: EditorState, cell: Cell) => EditorState}
 */
function explainTap(state, [x, y]) {
  const { picking } = state.table;
  if (!picking || state.page?.cardControls) return state;
  const [move, chosen] = [picking.remaining[0].text, String(picking.chosen.length)];
  return enqueue(state, { do: "explain-tap", ...state.page?.context, x: String(x), y: String(y), move, chosen });
}

/** @type {(state: EditorState, event: PageEvent | TableEvent) => EditorState} */
function updatePage(state, event) {
  switch (event.type) {
    case "action":
      return enqueue(state, event.action);
    case "move":
      return enqueue(state, { do: "move", ...state.page?.context, text: event.text });
    case "set":
      if (state.work.draft) return enqueue(state, { do: "set", name: event.name, value: event.value });
      return {
        ...state,
        form: state.form.map((each) => (each.name === event.name ? { ...each, value: event.value } : each)),
      };
    case "cellTapped":
      return explainTap(state, event.cell);
    case "cardTapped":
      return state;
    case "pageLoaded":
      return onResponse(state, event.page, state.page);
    case "progressed":
      return { ...state, progress: event.progress };
    case "failed":
      return failed(state, event.notice);
    case "listed":
      return { ...state, drafts: event.drafts };
    case "toggleHelp":
      // Whoever presses it with no help in sight wants some, even for a choice that they have made before.
      return { ...state, help: state.help === "all" || helpKeys(state).length ? "off" : "all" };
    case "copied":
      return { ...state, copied: event.worked };
  }
}

/** @type {(state: EditorState, event: EditorEvent) => EditorState} */
export const update = createUpdate(updatePage);
