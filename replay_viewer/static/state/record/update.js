// How the state of a record's page changes.

/** @import { Answer, OwnEvent, Wish } from "./events.js" */
/** @import { RecordState, Wait } from "./state.js" */

import { withSprites, withTable } from "../state.js";
import { updating } from "../update.js";
import { hintMarks, shown } from "./display.js";
import { STRIDES } from "./navigation.js";
import { atPly } from "./route.js";
import { isSolving, mayBegin, stopOf, storyOf, verdictOf } from "./state.js";
import { arrive, go, goWithin, reload, stranded } from "./transitions.js";

/** @type {(state: RecordState, event: OwnEvent) => RecordState} */
function ownUpdate(state, event) {
  switch (event.type) {
    case "recordCame":
    case "lineCame":
    case "defenceDue":
    case "failed":
      return state.waiting ? inTurn(answered({ ...state, waiting: null }, state.waiting, event)) : state;
    case "hintsCame":
      return state.hints ? withHints(state, { ...state.hints, all: event.hints }) : state;
    case "hintsFailed":
      return { ...state, hints: null, notice: event.notice };
    case "soundnessCame": {
      const next = { ...state, soundness: event.soundness };
      return event.soundness.isUnsolvable ? shown(next) : next;
    }
    case "setReview": {
      const [place, address] = [state.place, state.address].map((each) => ({ ...each, review: event.isOn }));
      return { ...state, place, address, progress: null, notice: event.notice ?? state.notice };
    }
    case "progressCame":
      return { ...state, progress: event.progress };
    case "toggleAutoplay":
      return state.autoplay ? paused(state) : inTurn(state, { type: "playFromHere" });
    case "fileSeen":
      if (state.waiting || event.version === state.version) return state;
      return reload({ ...state, version: event.version });
    case "copied":
      return { ...state, copied: { what: event.what, worked: event.worked } };
    case "tick":
    case "reload":
      return inTurn(state, event);
    default:
      return inTurn(paused(state), event);
  }
}

export const update = updating(ownUpdate);

/** @type {(state: RecordState) => RecordState} */
const paused = (state) => ({ ...state, autoplay: false });

/** @type {(state: RecordState, hints: RecordState["hints"]) => RecordState} */
const withHints = (state, hints) => withTable({ ...state, hints }, hintMarks({ ...state, hints }));

/**
 * Grants the wishes in the queue, and then these, until one has to wait.
 * @type {(state: RecordState, ...wishes: Wish[]) => RecordState}
 */
function inTurn(state, ...wishes) {
  /** @type {RecordState} */
  let now = { ...state, queue: [...state.queue, ...wishes] };
  while (!now.waiting && now.queue.length) now = granted({ ...now, queue: now.queue.slice(1) }, now.queue[0]);
  return now;
}

/** @type {(state: RecordState, wish: Wish) => RecordState} */
function granted(state, wish) {
  const [{ place }, replay, node, verdict] = [state, storyOf(state), stopOf(state), verdictOf(state)];
  if (wish.type === "go") return go(state, wish.to);
  if (wish.type === "reload") return reload(state);
  if (wish.type === "toggleSolution") {
    return go(state, { ...atPly(place.solution ? "0" : "1"), solution: !place.solution, as: "" });
  }
  if (!replay || !node) return paused(state);
  const beforeTheMove = atPly(node.parent ?? place.ply);
  switch (wish.type) {
    case "stride":
      return go(state, STRIDES[wish.stride](state, replay, node));
    case "playFromHere":
      return go({ ...state, autoplay: true }, atPly(node.next ?? "0"));
    case "playBetter":
      return node.better ? go({ ...state, autoplay: true }, atPly(node.better)) : state;
    case "tick": {
      const next = state.autoplay ? go(state, STRIDES.forward(state, replay, node)) : state;
      return stopOf(next)?.next ? next : paused(next);
    }
    case "tryAgain":
      return go(state, verdict ? { tried: place.tried.slice(0, verdict.correctMoves) } : beforeTheMove, {
        picks: true,
      });
    case "begin":
    case "cardTapped": {
      const dancer = wish.type === "cardTapped" ? wish.apsara : undefined;
      return mayBegin(state) ? go(state, place.lesson ? beforeTheMove : {}, { picks: true, dancer }) : state;
    }
    case "move":
      return go(state, { tried: [...place.tried, wish.text] });
    case "hint":
      if (!isSolving(state) || verdict?.kind === "solved") return state;
      if (verdict?.kind === "wrong") return { ...state, queue: [{ type: "tryAgain" }, wish, ...state.queue] };
      if (state.hints && !state.hints.all) return state;
      return withHints(state, { all: state.hints?.all ?? null, shown: (state.hints?.shown ?? 0) + 1 });
  }
}

/** @type {(state: RecordState, wait: Wait, answer: Answer) => RecordState} */
function answered(state, wait, answer) {
  switch (answer.type) {
    case "recordCame":
      return wait.for === "record" ? goWithin(withSprites(state, answer.page), wait.journey, answer.page) : state;
    case "lineCame":
      return wait.for === "line"
        ? arrive(withSprites(state, answer.line), wait.journey, wait.page, answer.line)
        : state;
    case "defenceDue":
      return shown(state, { actedFrom: state.table.snapshot?.scene });
    case "failed":
      return stranded(state, wait, answer.notice);
  }
}
