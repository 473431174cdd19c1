// Under the board: what is said of the move on show, and what can be done next.

/** @import { ReplayNode, Replay, PuzzleInfo } from "../../schema.js" */
/** @import { Dispatch, RecordEvent } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Telling } from "../../i18n.js" */
/** @import { Child } from "../dom.js" */

import { branchAfter } from "../../state/record/navigation.js";
import { isInVariation } from "../../state/record/route.js";
import {
  hidesSpoilers,
  hintOf,
  isAtRoundsEnd,
  isReviewing,
  isSolving,
  mayBegin,
  verdictOf,
} from "../../state/record/state.js";
import { button, byId, html, renew, setText } from "../dom.js";
import { hrefOf } from "./info.js";

/** @typedef {(id: string, key: string, event: RecordEvent, kind?: string) => HTMLElement} MakeButton */

/** @type {(state: RecordState, telling: Telling, replay: Replay, puzzle: PuzzleInfo) => [kind: string, text: string]} */
function verdictLine(state, { say, read }, replay, puzzle) {
  const [verdict, hint, { soundness, waiting, hints }] = [verdictOf(state), hintOf(state), state];
  if (!isSolving(state)) return ["finding", read(replay.solverNote)];
  if (soundness?.isUnsolvable || replay.solverNote)
    return ["finding", read(soundness?.solverNote ?? replay.solverNote)];
  const isJudging = waiting?.for === "defence" || (waiting?.for === "line" && !waiting.journey.isReturn);
  if (isJudging || (hints && !hint)) return ["thinking", say("puzzle.thinking")];
  if (hint) return ["hint", read(hint.text)];
  if (verdict && verdict.kind !== "ask") return [verdict.kind, read(verdict.text)];
  return ["ask", [puzzle.instruction, soundness?.solverNote].map(read).join(" ").trim()];
}

/** @type {(state: RecordState, telling: Telling, replay: Replay) => void} */
function drawTask(state, telling, replay) {
  const { puzzle } = replay;
  const [kind, text] = puzzle ? verdictLine(state, telling, replay, puzzle) : ["", ""];
  byId("puzzle").hidden = !puzzle;
  byId("verdict").className = `puzzle-${kind}`;
  setText("verdict", text);
  setText("goal", telling.read(puzzle?.goal));
  setText("turns-left", kind === "finding" ? "" : telling.read(state.trial?.verdict?.turnsLeft));
}

/** @type {(state: RecordState, telling: Telling, replay: Replay, node: ReplayNode) => Child} */
function lessonOf({ place }, { say, read }, replay, node) {
  if (place.tried.length) {
    const mistake = replay.nodes[node.next ?? ""];
    const better = place.tried.length === 1 && replay.nodes[mistake?.better ?? ""];
    if (better && better.move?.text === place.tried[0]) return say("review.found");
    return better && mistake.move?.text === place.tried[0] && say("review.same");
  }
  if (!node.judgement) return null;
  const kind = node.judgement.proved ? "proved" : "estimated";
  return [
    html("span", { class: `badge ${kind}` }, say(`review.${kind}`)),
    " ",
    html("strong", {}, read(node.move?.written), node.mark),
    " ",
    read(node.judgement.reason),
  ];
}

/** @type {(state: RecordState, telling: Telling) => Child} */
function reviewProgress({ progress }, { say }) {
  const [label, { done, total }] = [say("review.running"), progress ?? { done: 0, total: null }];
  return [label, " ", html("progress", { value: total ? done : null, max: total, "aria-label": label })];
}

/** @type {(state: RecordState, telling: Telling, makeButton: MakeButton) => Child} */
function puzzleActions(state, { say }, makeButton) {
  const [kind, next] = [verdictOf(state)?.kind, state.page?.info.nextPuzzle];
  const isUnsolvable = isSolving(state) && state.soundness?.isUnsolvable;
  const isOpen = isSolving(state) && !state.exported && !isUnsolvable && kind !== "solved";
  const isOver = kind === "solved" || !isOpen;
  return [
    kind === "wrong" && makeButton("try-again", "puzzle.again", { type: "tryAgain" }, "primary"),
    next &&
      html("a", { id: "next-puzzle", class: isOver ? "button primary" : "button", href: next }, say("puzzle.next")),
    !isUnsolvable &&
      makeButton("solution", state.place.solution ? "puzzle.hide" : "puzzle.show", { type: "toggleSolution" }),
    isOpen && makeButton("hint", "puzzle.hint", { type: "hint" }),
  ];
}

/** @type {(state: RecordState, replay: Replay, node: ReplayNode, makeButton: MakeButton) => Child} */
function readingActions(state, replay, node, makeButton) {
  const isMistake = replay.mistakes.includes(state.place.ply);
  const hasNext = replay.mistakes.length > Number(isMistake && state.place.lesson);
  return [
    node.better && makeButton("better", "review.better", { type: "playBetter" }),
    isMistake && !state.exported && makeButton("try-again", "review.again", { type: "tryAgain" }),
    hasNext && makeButton("mistake", "review.next", { type: "stride", stride: "mistake" }, "repeats"),
  ];
}

/** @type {(state: RecordState, telling: Telling) => Child} */
function nextRound(state, { say }) {
  const last = state.page?.info.match?.rounds.at(-1);
  const isDue = last && !last.current && isAtRoundsEnd(state);
  return isDue && html("a", { id: "next-round", class: "button", href: hrefOf(state, last) }, say("match.next"));
}

/** @type {(state: RecordState, replay: Replay, node: ReplayNode, makeButton: MakeButton) => Child} */
function signposts({ place }, replay, node, makeButton) {
  return [
    isInVariation(place.ply) && makeButton("trunk", "variation.inside", { type: "stride", stride: "trunk" }),
    !place.lesson &&
      branchAfter(replay, node) &&
      makeButton("branch", "variation.starts", { type: "stride", stride: "branch" }),
  ];
}

/** @type {(state: RecordState, telling: Telling, replay: Replay, node: ReplayNode, dispatch: Dispatch) => void} */
export function drawDock(state, telling, replay, node, dispatch) {
  const [{ say, read }, { place, table }] = [telling, state];
  /** @type {MakeButton} */
  const makeButton = (id, key, event, kind) => button(say(key), () => dispatch(event), { id, class: kind });
  const [isTrying, hasNotes] = [place.tried.length > 0, !hidesSpoilers(state)];
  const move = place.lesson ? node.move : table.snapshot?.move;
  const scene = table.snapshot?.scene;
  const remarks = [node.commentsBefore, node.comments, !place.lesson && node.commentsAfter].flatMap(
    (each) => each || [],
  );
  const comments = hasNotes && !isTrying ? remarks : [];
  const better = hasNotes && !isTrying && replay.nodes[node.better ?? ""];
  const standing = isAtRoundsEnd(state) && state.page?.info.match?.after;
  const sentence = [move?.description, !isSolving(state) && scene?.ending?.headline, scene?.caveat];

  drawTask(state, telling, replay);
  renew("review-progress", isReviewing(state) && reviewProgress(state, telling));
  renew("lesson", hasNotes && lessonOf(state, telling, replay, node));
  setText("sentence", sentence.flatMap((words) => (words ? [read(words)] : [])).join(" "));
  setText("instead", better ? `${say("review.instead")}${read(better.move?.description)}` : "");
  setText("match-standing", read(standing || null));
  setText("comment", comments.map(read).filter(Boolean).join("\n"));
  renew("signposts", hasNotes && !isTrying && signposts(state, replay, node, makeButton));
  renew(
    "actions",
    isTrying && makeButton("take-back", "try.back", { type: "stride", stride: "back" }),
    state.trial && !isSolving(state) && makeButton("leave", "try.leave", { type: "go", to: { tried: [] } }),
    replay.puzzle && puzzleActions(state, telling, makeButton),
    hasNotes && !state.trial && readingActions(state, replay, node, makeButton),
    !state.trial && nextRound(state, telling),
    mayBegin(state) && !place.lesson && makeButton("begin", "try", { type: "begin" }, "quiet"),
  );
}
