// The way from one place to the next. Nothing on show changes until all that the new place needs has come.

/** @import { RecordPage, Scene, Replay, TriedLine } from "../../schema.js" */
/** @import { Message } from "../state.js" */
/** @import { Place } from "./route.js" */
/** @import { Journey, RecordState, Wait } from "./state.js" */

import { shown } from "./display.js";
import { nearest } from "./navigation.js";
import { atPly, isInVariation } from "./route.js";
import { hidesSpoilers, isSolving } from "./state.js";

const PASSING = ["unanswered", "busy", "failed", "refused"];
const MISSING = ["gone", "lost"];

/** @type {(state: RecordState, to: Partial<Place> | null, how?: { picks?: boolean, dancer?: string }) => RecordState} */
export function go(state, to, how = {}) {
  if (!to) return state;
  const [was, place] = [state.place, { ...state.place, ...to }];
  const journey = { place, wanted: place, isReturn: false, picks: false, ...how };
  const isSameStory = /** @type {const} */ (["record", "as", "solution", "review"]).every(
    (field) => place[field] === was[field],
  );
  const replay = state.page?.replay;
  const isAtHand = isSameStory && (!replay || replay.isComplete || Object.hasOwn(replay.nodes, place.ply));
  return state.page && isAtHand
    ? goWithin(state, journey, state.page)
    : { ...state, waiting: { for: "record", journey } };
}

/** @type {(state: RecordState) => RecordState} */
export function reload(state) {
  const journey = { place: state.address, wanted: state.address, isReturn: true, picks: Boolean(state.trial) };
  return { ...state, waiting: { for: "record", journey } };
}

/** @type {(page: RecordPage, replay: Replay, wanted: Place) => Place} */
function within(page, replay, wanted) {
  const isVeil = hidesSpoilers({ page, place: wanted });
  const isThere = Object.hasOwn(replay.nodes, wanted.ply) && !(isVeil && isInVariation(wanted.ply));
  if (isThere) return { ...wanted, lesson: wanted.lesson && !isVeil };
  const main = nearest(replay, wanted.ply);
  return { ...wanted, ...atPly(replay.nodes[main] ? main : replay.initialNode) };
}

/** @type {(state: RecordState, journey: Journey, page: RecordPage) => RecordState} */
export function goWithin(state, journey, page) {
  if (!page.replay) return arrive(state, journey, page, null);
  const place = within(page, page.replay, journey.place);
  if (!state.exported && (journey.picks || place.tried.length || isSolving({ page, place }))) {
    return { ...state, waiting: { for: "line", journey: { ...journey, place }, page } };
  }
  return arrive(state, { ...journey, place: { ...place, tried: [] } }, page, null);
}

/**
 * The scene to act the new place's move out from, if that move follows what is on show.
 * @type {(state: RecordState, place: Place, page: RecordPage) => Scene | null}
 */
function sceneBefore({ place: was, page: old, table }, place, page) {
  const onShow = was.lesson ? page.replay?.nodes[was.ply]?.parent : was.ply;
  const follows = place.tried.length
    ? place.ply === onShow && place.tried.length > was.tried.length
    : page.replay?.nodes[place.ply].parent === onShow && !was.tried.length;
  return page === old && follows ? (table.snapshot?.scene ?? null) : null;
}

/** @type {(state: RecordState, journey: Journey, page: RecordPage, trial: TriedLine | null) => RecordState} */
export function arrive(state, journey, page, trial) {
  const place = trial ? { ...journey.place, tried: trial.nodes.map(({ move }) => move?.text ?? "") } : journey.place;
  const isNewPage = page !== state.page;
  const isOver = [...PASSING, ...(isNewPage ? MISSING : [])].includes(state.notice?.key ?? "");
  const actedFrom = sceneBefore(state, place, page);
  const isAnswered = actedFrom && place.tried.length > journey.place.tried.length;
  const puzzle = page.replay?.puzzle;
  return shown(
    {
      ...state,
      page,
      place,
      trial,
      address: journey.isReturn ? journey.wanted : place,
      waiting: isAnswered ? { for: "defence" } : null,
      notice: isOver ? null : state.notice,
      solved: puzzle && trial?.verdict?.kind === "solved" ? [...state.solved, puzzle.key] : state.solved,
      hints: null,
      copied: null,
      ...(isNewPage && { version: page.file?.version ?? null, soundness: null }),
    },
    { actedFrom, dancer: journey.dancer },
  );
}

/**
 * What is on show stays, with its line, when the way to something else fails.
 * @type {(state: RecordState, wait: Wait, notice: Message) => RecordState}
 */
export function stranded(state, wait, notice) {
  if (wait.for === "line" && notice.key === "refused" && wait.journey.place.tried.length) {
    // An address may hold moves that are not legal, or no longer are.
    const { place } = wait.journey;
    return goWithin(state, { ...wait.journey, place: { ...place, tried: place.tried.slice(0, -1) } }, wait.page);
  }
  const isMissing = notice.key === "gone";
  const isToRepeat = wait.for !== "defence" && wait.journey.isReturn && !isMissing;
  return shown({
    ...state,
    notice: isMissing && state.page?.file?.isUpload ? { key: "lost" } : notice,
    version: isToRepeat ? null : state.version,
    autoplay: false,
    queue: [],
  });
}
