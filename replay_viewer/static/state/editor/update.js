// How the state of a page that makes a record changes.

/** @import { Cell, DraftPage, Progress } from "../../schema.js" */
/** @import { CommonEvent, TableEvent } from "../events.js" */
/** @import { Message } from "../state.js" */
/** @import { Table } from "../table.js" */
/** @import { Act, Entry, MakingState } from "./state.js" */

import { boxAround, cellsOf } from "../camera.js";
import { withSprites, withTable } from "../state.js";
import { laid } from "../table.js";
import { updating } from "../update.js";
import { REPEATED } from "./state.js";

/**
 * @typedef {{ type: "act", act: Act }
 *   | { type: "set", name: string, value: string }
 *   | { type: "cellTapped", cell: Cell }
 *   | { type: "answered", page: DraftPage }
 *   | { type: "progressed", progress: Progress }
 *   | { type: "failed", notice: Message }
 *   | { type: "listed", entries: readonly Entry[] }
 *   | { type: "copied", worked: boolean }} OwnEvent
 */

/** @typedef {OwnEvent | TableEvent | CommonEvent} MakingEvent */

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {(state: MakingState, acts: readonly Act[]) => MakingState} */
const withActs = (state, acts) => ({ ...state, work: { ...state.work, acts }, progress: null, copied: null });

/**
 * Whether an act that has not been answered is of no use after a `later` one: a search, or an earlier keystroke.
 * @type {(act: Act, later: Act) => boolean}
 */
const isOutdated = (act, later) =>
  ["hint", "solve"].includes(act.do) || (act.do === "set" && later.do === "set" && act.name === later.name);

/**
 * A button that is pressed again before its answer counts once, unless it is one to press again and again.
 * @type {(state: MakingState, act: Act) => MakingState}
 */
function asked(state, act) {
  const { acts } = state.work;
  if (!REPEATED.includes(act.do) && isSame(acts.at(-1), act)) return state;
  return { ...withActs(state, [...acts.filter((each) => !isOutdated(each, act)), act]), notice: null };
}

/**
 * What has not changed stays as it is: a move that is half chosen, and one that is being acted out.
 * @type {(table: Table, old: DraftPage | null, page: DraftPage, mayPick: boolean) => Table}
 */
function tableOf(table, old, page, mayPick) {
  const advice = { arrows: page.arrows ?? [], pointed: page.pointed ?? [] };
  const isAsBefore = isSame(old?.moment, page.moment);
  if (isAsBefore && table.picking && isSame(old?.legalMoves, page.legalMoves)) return { ...table, ...advice };
  const [left, top, right, bottom] = boxAround(cellsOf(page.moment.scene));
  return laid(table, isAsBefore ? table.moment : page.moment, {
    ...advice,
    backdrop: isSame(table.backdrop, page.backdrop) ? table.backdrop : page.backdrop,
    actedFrom: page.isActed ? (old?.moment.scene ?? null) : null,
    stage: [left - 1, top - 1, right + 1, bottom + 1],
    legalMoves: mayPick ? page.legalMoves : [],
    dancer: page.ofCards && table.picking?.chosen[0]?.apsara,
  });
}

/** @type {(state: MakingState, page: DraftPage, old: DraftPage | null) => MakingState} */
function answered(state, page, old) {
  const acts = state.work.acts.slice(1);
  const table = tableOf(state.table, old, page, !acts.some((act) => act.do === "move"));
  return {
    ...withSprites(state, page),
    work: { draft: page.draft, acts, title: page.title, text: page.text },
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
  if (notice.key === "busy" && page?.next && !work.acts.length) {
    return { ...state, page: { ...page, next: { ...page.next } } };
  }
  if (!page && !work.draft) return { ...withActs(state, []), notice };
  if (!page || notice.key === "gone") return withTable({ ...state, isLost: true }, { picking: null });
  return { ...answered(state, work.acts.length ? page : { ...page, next: undefined }, page), notice };
}

/**
 * A tap that no mark covers. Only the server can say what is wrong with it.
 * @type {(state: MakingState, cell: Cell) => MakingState}
 */
function askedWhy(state, [x, y]) {
  const { picking } = state.table;
  if (!picking || state.page?.ofCards) return state;
  const [move, made] = [picking.left[0].text, String(picking.chosen.length)];
  return asked(state, { do: "why", x: String(x), y: String(y), move, made });
}

/** @type {(state: MakingState, event: OwnEvent | TableEvent) => MakingState} */
function own(state, event) {
  switch (event.type) {
    case "act":
      return asked(state, event.act);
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
