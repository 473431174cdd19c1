// Moves from one route to the next. Nothing on the screen changes until all data for the new route has loaded.

/** @import { RecordPage, Replay, Scene, TriedLine } from "../../schema.js" */
/** @import { Message } from "../state.js" */
/** @import { Route } from "./route.js" */
/** @import { Pending, RecordState, Transition } from "./state.js" */

import { updateDisplay } from "./display.js";
import { nearestMainPly } from "./navigation.js";
import { atPly, isInVariation, TURNING_POINT } from "./route.js";
import { hidesSpoilers, isPlayingPuzzle } from "./state.js";

const TRANSIENT_NOTICES = ["unanswered", "busy", "failed", "refused"];
const MISSING_NOTICES = ["gone", "lost"];

/** @type {(state: RecordState, to: Partial<Route> | null, options?: { opensPicker?: boolean, dancer?: string }) => RecordState} */
export function go(state, to, options = {}) {
  if (!to) return state;
  const [previous, route] = [state.route, { ...state.route, ...to }];
  const transition = { route, requested: route, isReload: false, opensPicker: false, ...options };
  const isSameReplay = /** @type {const} */ (["record", "as", "solution", "review"]).every(
    (field) => route[field] === previous[field],
  );
  const replay = state.page?.replay;
  const isLoaded = isSameReplay && (!replay || replay.isComplete || Object.hasOwn(replay.nodes, route.ply));
  return state.page && isLoaded
    ? goWithinPage(state, transition, state.page)
    : { ...state, pending: { for: "record", transition } };
}

/** @type {(state: RecordState) => RecordState} */
export function reload(state) {
  const transition = {
    route: state.requestedRoute,
    requested: state.requestedRoute,
    isReload: true,
    opensPicker: Boolean(state.triedLine),
  };
  return { ...state, pending: { for: "record", transition } };
}

/** @type {(page: RecordPage, replay: Replay, requested: Route) => Route} */
function nearestRoute(page, replay, requested) {
  const hidesVariations = hidesSpoilers({ page, route: requested });
  if (requested.ply === TURNING_POINT) {
    const ply = replay.initialNode;
    return { ...requested, ...atPly(ply), lesson: ply === replay.review?.turningPoint && !hidesVariations };
  }
  const exists = Object.hasOwn(replay.nodes, requested.ply) && !(hidesVariations && isInVariation(requested.ply));
  if (exists) return { ...requested, lesson: requested.lesson && !hidesVariations };
  const main = nearestMainPly(replay, requested.ply);
  return { ...requested, ...atPly(replay.nodes[main] ? main : replay.initialNode) };
}

/** @type {(state: RecordState, transition: Transition, page: RecordPage) => RecordState} */
export function goWithinPage(state, transition, page) {
  if (!page.replay) return finishTransition(state, transition, page, null);
  const route = nearestRoute(page, page.replay, transition.route);
  if (isPlayingPuzzle({ page, route }) || (!state.exported && (transition.opensPicker || route.tried.length))) {
    return { ...state, pending: { for: "line", transition: { ...transition, route }, page } };
  }
  return finishTransition(state, { ...transition, route: { ...route, tried: [] } }, page, null);
}

/**
 * Returns the scene to animate from, or null unless the new route's move directly follows what is on the screen.
 * @type {(state: RecordState, route: Route, page: RecordPage) => Scene | null}
 */
function sceneBefore({ route: previous, page: old, table }, route, page) {
  const displayed = previous.lesson ? page.replay?.nodes[previous.ply]?.parent : previous.ply;
  const follows = route.tried.length
    ? route.ply === displayed && route.tried.length > previous.tried.length
    : page.replay?.nodes[route.ply].parent === displayed && !previous.tried.length;
  return page === old && follows ? (table.snapshot?.scene ?? null) : null;
}

/** @type {(state: RecordState, transition: Transition, page: RecordPage, triedLine: TriedLine | null) => RecordState} */
export function finishTransition(state, transition, page, triedLine) {
  const route = triedLine
    ? { ...transition.route, tried: triedLine.nodes.map(({ move }) => move?.text ?? "") }
    : transition.route;
  const isNewPage = page !== state.page;
  const clearsNotice = [...TRANSIENT_NOTICES, ...(isNewPage ? MISSING_NOTICES : [])].includes(state.notice?.key ?? "");
  const animateFrom = sceneBefore(state, route, page);
  const hasDefence = animateFrom && route.tried.length > transition.route.tried.length;
  const puzzle = page.replay?.puzzle;
  return updateDisplay(
    {
      ...state,
      page,
      route,
      triedLine,
      requestedRoute: transition.isReload ? transition.requested : route,
      pending: hasDefence ? { for: "defence" } : null,
      notice: clearsNotice ? null : state.notice,
      solved: puzzle && triedLine?.verdict?.kind === "solved" ? [...state.solved, puzzle.keys[0]] : state.solved,
      hints: null,
      copied: null,
      ...(isNewPage && { version: page.file?.version ?? null, soundness: null }),
    },
    { animateFrom, dancer: transition.dancer },
  );
}

/**
 * Handles a transition that failed. The current position and the tried moves stay on the screen.
 * @type {(state: RecordState, pending: Pending, notice: Message) => RecordState}
 */
export function failTransition(state, pending, notice) {
  if (pending.for === "line" && notice.key === "refused" && pending.transition.route.tried.length) {
    // A URL may have moves that are illegal, or have become so. Try again without the last one.
    const { route } = pending.transition;
    return goWithinPage(
      state,
      { ...pending.transition, route: { ...route, tried: route.tried.slice(0, -1) } },
      pending.page,
    );
  }
  const isMissing = notice.key === "gone";
  const shown = isMissing && state.page?.file?.isUpload ? { key: "lost" } : notice;
  return abandon({ ...state, notice: shown }, pending, !isMissing);
}

/**
 * Gives up a transition, and the events that wait for it. If `mayRetry`, a reload is tried again at the next poll.
 * @type {(state: RecordState, pending: Pending, mayRetry?: boolean) => RecordState}
 */
export function abandon(state, pending, mayRetry = true) {
  const shouldRetry = mayRetry && pending.for !== "defence" && pending.transition.isReload;
  return updateDisplay({ ...state, version: shouldRetry ? null : state.version, autoplay: false, queue: [] });
}
