// The state of a record's page, and the selectors that read it.

/** @import { Hint, Progress, RecordPage, Replay, ReplayNode, Soundness, TriedLine, Verdict } from "../../schema.js" */
/** @import { State } from "../state.js" */
/** @import { QueuedEvent } from "./events.js" */
/** @import { Route } from "./route.js" */

import { parseRoute } from "./route.js";

/**
 * A change of route whose data is still being fetched. `isReload` means that a reload or a changed file caused it, not
 * the user. If the `requested` route is then missing, it is remembered until the file has it again.
 * @typedef {{ route: Route, requested: Route, isReload: boolean, opensPicker: boolean, dancer?: string }} Transition
 */

/**
 * What the page is waiting for. An effect notices it, does the work, and dispatches a ResponseEvent.
 * @typedef {{ for: "record", transition: Transition }
 *   | { for: "line", transition: Transition, page: RecordPage }
 *   | { for: "defence" }} Pending
 */

/** @typedef {"line" | "position" | "link"} Copyable */

/**
 * @typedef {object} Fields
 * @property {readonly import("../../schema.js").Localized[] | null} exported the titles of an export's records
 * @property {RecordPage | null} page the record, from the route's viewpoint
 * @property {string | null} version the last known version of the record's file
 * @property {Route} route what is on the screen
 * @property {Route} requestedRoute what the user asked for last, which is what the URL shows
 * @property {TriedLine | null} triedLine the moves tried from `route`, once the user has started one
 * @property {{ all: readonly Hint[] | null, shown: number } | null} hints `all` is null until they have loaded
 * @property {Soundness | null} soundness the solver's check of a puzzle, once it has finished
 * @property {readonly string[]} solved the keys of the puzzles that this browser has solved
 * @property {Progress | null} progress the progress of the review
 * @property {boolean} autoplay
 * @property {{ what: Copyable, worked: boolean } | null} copied
 * @property {Pending | null} pending
 * @property {readonly QueuedEvent[]} queue events that arrived while pending, so that quick key presses are not lost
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

/** @type {(state: Viewing) => boolean} */
export const isPlayingPuzzle = (state) => isSolving(state) && Boolean(state.page?.info.isPlayable);

/**
 * Returns whether the page must show only what its viewpoint knew at the current move.
 * @type {(state: Viewing) => boolean}
 */
export const hidesSpoilers = ({ page, route }) => Boolean(page?.replay?.hidesSpoilers) && !route.notes;

/** @type {(state: Viewing) => boolean} */
export const isReviewing = ({ page, route }) =>
  route.review && Boolean(page?.file && page.replay && !page.replay.review);

/** @type {(state: Viewing) => boolean} */
export function isAtRoundsEnd(state) {
  const { ply, tried, lesson } = state.route;
  return ply === String(replayOf(state)?.length) && !tried.length && !lesson && Boolean(nodeOf(state)?.scene.ending);
}

/**
 * Returns the verdict on an attempt, but only once the defence has been shown.
 * @type {(state: RecordState) => Verdict | null}
 */
export const verdictOf = ({ triedLine, pending }) => (pending?.for === "defence" ? null : (triedLine?.verdict ?? null));

/** @type {(state: RecordState) => Hint | null} */
export const hintOf = ({ hints }) => hints?.all?.[Math.min(hints.shown, hints.all.length) - 1] ?? null;

/** @param {RecordState} state */
export const canTryMove = (state) =>
  !state.exported && !state.triedLine && !isSolving(state) && state.table.snapshot?.scene.phase !== "over";
