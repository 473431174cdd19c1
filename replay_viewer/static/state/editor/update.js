// How the state of a page that makes a record changes.

/** @import { Cell, EditorPage, Progress } from "../../schema.js" */
/** @import { CommonEvent, TableEvent } from "../events.js" */
/** @import { Message } from "../state.js" */
/** @import { Table } from "../table.js" */
/** @import { Action, Entry, MakingState } from "./state.js" */

import { boxAround, cellsOf } from "../camera.js";
import { withSprites, withTable } from "../state.js";
import { laid } from "../table.js";
import { updating } from "../update.js";
import { REPEATED } from "./state.js";

/**
 * @typedef {{ type: "action", action: Action }
 *   | { type: "set", name: string, value: string }
 *   | { type: "cellTapped", cell: Cell }
 *   | { type: "answered", page: EditorPage }
 *   | { type: "progressed", progress: Progress }
 *   | { type: "failed", notice: Message }
 *   | { type: "listed", entries: readonly Entry[] }
 *   | { type: "copied", worked: boolean }} OwnEvent
 */

/** @typedef {OwnEvent | TableEvent | CommonEvent} MakingEvent */

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(state: MakingState, actions: readonly Action[]) => MakingState} */
const withActs = (state, actions) => ({ ...state, work: { ...state.work, actions }, progress: null, copied: null });

/**
 * Whether an act that has not been answered is of no use after a `later` one: a search, or an earlier keystroke.
 * @type {(action: Action, later: Action) => boolean}
 */
const isOutdated = (action, later) =>
  ["hint", "solve"].includes(action.do) || (action.do === "set" && later.do === "set" && action.name === later.name);

/**
 * A button that is pressed again before its answer counts once, unless it is one to press again and again.
 * @type {(state: MakingState, action: Action) => MakingState}
 */
function asked(state, action) {
  const { actions } = state.work;
  if (!REPEATED.includes(action.do) && isSame(actions.at(-1), action)) return state;
  return { ...withActs(state, [...actions.filter((each) => !isOutdated(each, action)), action]), notice: null };
}

/**
 * What has not changed stays as it is: a move that is half chosen, and one that is being acted out.
 * @type {(table: Table, old: EditorPage | null, page: EditorPage, mayPick: boolean) => Table}
 */
function tableOf(table, old, page, mayPick) {
  const advice = { arrows: page.arrows ?? [], highlighted: page.highlighted ?? [] };
  const isAsBefore = isSame(old?.snapshot, page.snapshot);
  if (isAsBefore && table.picking && isSame(old?.legalMoves, page.legalMoves)) return { ...table, ...advice };
  const [left, top, right, bottom] = boxAround(cellsOf(page.snapshot.scene));
  return laid(table, isAsBefore ? table.snapshot : page.snapshot, {
    ...advice,
    rulesData: isSame(table.rulesData, page.rulesData) ? table.rulesData : page.rulesData,
    actedFrom: page.isAnimated ? (old?.snapshot.scene ?? null) : null,
    stage: [left - 1, top - 1, right + 1, bottom + 1],
    legalMoves: mayPick ? page.legalMoves : [],
    dancer: page.cardControls && table.picking?.chosen[0]?.apsara,
  });
}

/** @type {(state: MakingState, page: EditorPage, old: EditorPage | null) => MakingState} */
function answered(state, page, old) {
  const actions = state.work.actions.slice(1);
  const table = tableOf(state.table, old, page, !actions.some((action) => action.do === "move"));
  return {
    ...withSprites(state, page),
    work: { draft: page.draft, actions, title: page.title, text: page.text },
    page,
    progress: null,
    table,
    refused: table.picking,
  };
}

/**
 * An act that was not answered waits for the viewer. One that was refused is dropped.
 * @type {(state: MakingState, notice: Message) => MakingState}
 */
function failed(state, notice) {
  const { page, work } = state;
  if (notice.key === "unanswered") return { ...state, isOffline: true };
  if (notice.key === "busy" && page?.autoAction && !work.actions.length) {
    return { ...state, page: { ...page, autoAction: { ...page.autoAction } } };
  }
  if (!page && !work.draft) return { ...withActs(state, []), notice };
  if (!page || notice.key === "gone") return withTable({ ...state, isLost: true }, { picking: null });
  return { ...answered(state, work.actions.length ? page : { ...page, autoAction: undefined }, page), notice };
}

/**
 * A tap that no mark covers. Only the server can say what is wrong with it.
 * @type {(state: MakingState, cell: Cell) => MakingState}
 */
function askedWhy(state, [x, y]) {
  const { picking } = state.table;
  if (!picking || state.page?.cardControls) return state;
  const [move, chosen] = [picking.left[0].text, String(picking.chosen.length)];
  return asked(state, { do: "explain-tap", x: String(x), y: String(y), move, chosen });
}

/** @type {(state: MakingState, event: OwnEvent | TableEvent) => MakingState} */
function own(state, event) {
  switch (event.type) {
    case "action":
      return asked(state, event.action);
    case "move":
      return asked(state, { do: "move", text: event.text });
    case "set":
      if (state.work.draft) return asked(state, { do: "set", name: event.name, value: event.value });
      return {
        ...state,
        form: state.form.map((each) => (each.name === event.name ? { ...each, value: event.value } : each)),
      };
    case "cellTapped":
      return askedWhy(state, event.cell);
    case "cardTapped":
      return state;
    case "answered":
      return answered(state, event.page, state.page);
    case "progressed":
      return { ...state, progress: event.progress };
    case "failed":
      return failed(state, event.notice);
    case "listed":
      return { ...state, entries: event.entries };
    case "copied":
      return { ...state, copied: event.worked };
  }
}

/** @type {(state: MakingState, event: MakingEvent) => MakingState} */
export const update = updating(own);
