// The state of a record's page, and what can be read from it.

/** @import { Hint, Progress, RecordPage, Replay, ReplayNode, Soundness, TriedLine, Verdict } from "../../schema.js" */
/** @import { State } from "../state.js" */
/** @import { QueuedEvent } from "./events.js" */
/** @import { Route } from "./route.js" */

import { parseRoute } from "./route.js";

/**
 * The way to a place, while what it needs is being fetched. One that `isReload` comes from a reload or a changed
 * file: the reader did not ask to move, so if the place is not there, it is kept for when it is again.
 * @typedef {{ route: Route, requested: Route, isReload: boolean, opensPicker: boolean, dancer?: string }} Transition
 */

/**
 * What the page waits for. The effects see it appear, and answer with an event.
 * @typedef {{ for: "record", transition: Transition }
 *   | { for: "line", transition: Transition, page: RecordPage }
 *   | { for: "defence" }} Pending
 */

/**
 * @typedef {object} Fields
 * @property {readonly import("../../schema.js").Localized[] | null} exported the titles of an export's records
 * @property {RecordPage | null} page the record, through the eyes of `route`
 * @property {string | null} version of its file, as last heard of
 * @property {Route} route what is on show
 * @property {Route} requestedRoute what the reader asked for last
 * @property {TriedLine | null} triedLine the moves tried from `route`, once a move is begun
 * @property {{ all: readonly Hint[] | null, shown: number } | null} hints `all` is null until they have come
 * @property {Soundness | null} soundness of a puzzle, once the solver has looked at it
 * @property {readonly string[]} solved the keys of the puzzles that this browser has solved
 * @property {Progress | null} progress of the review
 * @property {boolean} autoplay
 * @property {{ what: "line" | "position", worked: boolean } | null} copied
 * @property {Pending | null} pending
 * @property {readonly QueuedEvent[]} queue what was asked for meanwhile, so that a quick second key press is not lost
 */

/** @typedef {State & Readonly<Fields>} RecordState */

/** @type {(state: State, fields?: Partial<RecordState>) => RecordState} */
export const initialRecordState = (state, fields = {}) => ({
  ...state,
  exported: null,
  page: null,
  version: null,
  route: parseRoute(""),
  requestedRoute: fields.route ?? parseRoute(""),
  triedLine: null,
  hints: null,
  soundness: null,
  solved: [],
  progress: null,
  autoplay: false,
  copied: null,
  pending: null,
  queue: [],
  ...fields,
});

/** @typedef {Pick<RecordState, "page" | "route">} Viewing */

/** @type {(state: Viewing) => Replay | null} */
export const replayOf = (state) => state.page?.replay ?? null;

/** @type {(state: Viewing) => ReplayNode | null} */
export const nodeOf = ({ page, route }) => page?.replay?.nodes[route.ply] ?? null;

/** @type {(state: Viewing) => boolean} */
export const isSolving = ({ page, route }) => Boolean(page?.replay?.puzzle) && !route.solution;

/**
 * Whether the page must show only what its eyes knew at the move on show.
 * @type {(state: Viewing) => boolean}
 */
export const hidesSpoilers = ({ page, route }) => Boolean(page?.replay?.hidesSpoilers) && !route.notes;

/** @type {(state: Viewing) => boolean} */
export const isReviewing = ({ page, route }) =>
  route.review && Boolean(page?.file && page.replay?.isReviewed === false);

/** @type {(state: Viewing) => boolean} */
export function isAtRoundsEnd(state) {
  const { ply, tried, lesson } = state.route;
  return ply === String(replayOf(state)?.length) && !tried.length && !lesson && Boolean(nodeOf(state)?.scene.ending);
}

/**
 * A puzzle's verdict, once the moves that it judges have been acted out.
 * @type {(state: RecordState) => Verdict | null}
 */
export const verdictOf = ({ triedLine, pending }) => (pending?.for === "defence" ? null : (triedLine?.verdict ?? null));

/** @type {(state: RecordState) => Hint | null} */
export const hintOf = ({ hints }) => hints?.all?.[Math.min(hints.shown, hints.all.length) - 1] ?? null;

/** @param {RecordState} state */
export const canTryMove = (state) =>
  !state.exported && !state.triedLine && !isSolving(state) && state.table.snapshot?.scene.phase !== "over";
