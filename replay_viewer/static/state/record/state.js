// The state of a record's page, and what can be read from it.

/** @import { Hint, Progress, RecordPage, Soundness, ReplayNode, Replay, TriedLine, Verdict } from "../../schema.js" */
/** @import { State } from "../state.js" */
/** @import { Wish } from "./events.js" */
/** @import { Place } from "./route.js" */

import { placeOf } from "./route.js";

/**
 * The way to a place, while what it needs is being fetched. One that `isReturn` comes from a reload or a changed
 * file: the reader did not ask to move, so if the place is not there, it is kept for when it is again.
 * @typedef {{ place: Place, wanted: Place, isReturn: boolean, picks: boolean, dancer?: string }} Journey
 */

/**
 * What the page waits for. The effects see it appear, and answer with an event.
 * @typedef {{ for: "record", journey: Journey }
 *   | { for: "line", journey: Journey, page: RecordPage }
 *   | { for: "defence" }} Wait
 */

/**
 * @typedef {object} Fields
 * @property {readonly import("../../schema.js").Localized[] | null} exported the titles of an export's records
 * @property {RecordPage | null} page the record, through the eyes of `place`
 * @property {string | null} version of its file, as last heard of
 * @property {Place} place what is on show
 * @property {Place} address what the reader asked for last
 * @property {TriedLine | null} trial the moves tried from `place`, once a move is begun
 * @property {{ all: readonly Hint[] | null, shown: number } | null} hints `all` is null until they have come
 * @property {Soundness | null} soundness of a puzzle, once the solver has looked at it
 * @property {readonly string[]} solved the keys of the puzzles that this browser has solved
 * @property {Progress | null} progress of the review
 * @property {boolean} autoplay
 * @property {{ what: "line" | "position", worked: boolean } | null} copied
 * @property {Wait | null} waiting
 * @property {readonly Wish[]} queue what was asked for meanwhile, so that a quick second key press is not lost
 */

/** @typedef {State & Readonly<Fields>} RecordState */

/** @type {(state: State, given?: Partial<RecordState>) => RecordState} */
export const firstRecordState = (state, given = {}) => ({
  ...state,
  exported: null,
  page: null,
  version: null,
  place: placeOf(""),
  address: given.place ?? placeOf(""),
  trial: null,
  hints: null,
  soundness: null,
  solved: [],
  progress: null,
  autoplay: false,
  copied: null,
  waiting: null,
  queue: [],
  ...given,
});

/** @typedef {Pick<RecordState, "page" | "place">} Reading */

/** @type {(state: Reading) => Replay | null} */
export const storyOf = (state) => state.page?.replay ?? null;

/** @type {(state: Reading) => ReplayNode | null} */
export const stopOf = ({ page, place }) => page?.replay?.nodes[place.ply] ?? null;

/** @type {(state: Reading) => boolean} */
export const isSolving = ({ page, place }) => Boolean(page?.replay?.puzzle) && !place.solution;

/**
 * Whether the page must show only what its eyes knew at the move on show.
 * @type {(state: Reading) => boolean}
 */
export const hidesSpoilers = ({ page, place }) => Boolean(page?.replay?.hidesSpoilers) && !place.notes;

/** @type {(state: Reading) => boolean} */
export const isReviewing = ({ page, place }) =>
  place.review && Boolean(page?.file && page.replay?.isReviewed === false);

/** @type {(state: Reading) => boolean} */
export function isAtRoundsEnd(state) {
  const { ply, tried, lesson } = state.place;
  return ply === String(storyOf(state)?.length) && !tried.length && !lesson && Boolean(stopOf(state)?.scene.ending);
}

/**
 * A puzzle's verdict, once the moves that it judges have been acted out.
 * @type {(state: RecordState) => Verdict | null}
 */
export const verdictOf = ({ trial, waiting }) => (waiting?.for === "defence" ? null : (trial?.verdict ?? null));

/** @type {(state: RecordState) => Hint | null} */
export const hintOf = ({ hints }) => hints?.all?.[Math.min(hints.shown, hints.all.length) - 1] ?? null;

/** @param {RecordState} state */
export const mayBegin = (state) =>
  !state.exported && !state.trial && !isSolving(state) && state.table.snapshot?.scene.phase !== "over";
