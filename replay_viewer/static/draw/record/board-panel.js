// Draws the panel beside the board: the commentary on the current move, and the buttons for what to do next.

/** @import { PuzzleInfo, Replay, ReplayNode } from "../../schema.js" */
/** @import { Dispatch, RecordEvent } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Localizer } from "../../i18n.js" */
/** @import { Child } from "../dom.js" */

import { variationAfter } from "../../state/record/navigation.js";
import { isInVariation } from "../../state/record/route.js";
import {
  canTryMove,
  hidesSpoilers,
  hintOf,
  isAtRoundsEnd,
  isPlayingPuzzle,
  isReviewing,
  isSolving,
  verdictOf,
} from "../../state/record/state.js";
import { announce, button, byId, html, setText, showIfChanged } from "../dom.js";
import { hrefOf } from "./info.js";

/** @typedef {(id: string, key: string, event: RecordEvent, kind?: string) => HTMLElement} MakeButton */

/** @type {(state: RecordState, i18n: Localizer, puzzle: PuzzleInfo) => [kind: string, text: string]} */
function verdictLine(state, { t, localize }, puzzle) {
  const [verdict, hint, { soundness, pending, hints }] = [verdictOf(state), hintOf(state), state];
  if (!isSolving(state) || soundness?.isUnsolvable) return ["closed", ""];
  if (!isPlayingPuzzle(state)) return ["ask", `${localize(puzzle.instruction)} ${t("puzzle.too-large")}`];
  const isJudging = pending?.for === "defence" || (pending?.for === "line" && !pending.transition.isReload);
  if (isJudging || (hints && !hint)) return ["thinking", t(state.isOffline ? "puzzle.waiting" : "puzzle.thinking")];
  if (hint) return ["hint", localize(hint.text)];
  if (verdict && verdict.kind !== "ask") return [verdict.kind, localize(verdict.text)];
  return ["ask", localize(puzzle.instruction)];
}

/** @type {(state: RecordState, i18n: Localizer, replay: Replay) => void} */
function drawPuzzleStatus(state, i18n, replay) {
  const { puzzle } = replay;
  const [kind, text] = puzzle ? verdictLine(state, i18n, puzzle) : ["", ""];
  const flaw = i18n.localize(replay.solverNote ?? state.soundness?.solverNote);
  byId("verdict").className = `puzzle-${kind}`;
  announce("verdict", text, text && flaw && " ", flaw && html("span", { class: "warning-text" }, flaw));
  setText("goal", i18n.localize(puzzle?.goal));
  // An export has no answers for playing on after a wrong move.
  const isLineOver = state.exported && kind === "wrong";
  const turnsLeft = isLineOver ? i18n.t("puzzle.line-ends") : i18n.localize(state.triedLine?.verdict?.turnsLeft);
  setText("turns-left", kind === "closed" || kind === "solved" ? "" : turnsLeft);
  byId("other-rules").hidden = !replay.rulesData.rulesTags;
}

/** @type {(state: RecordState, i18n: Localizer, replay: Replay, node: ReplayNode) => Child} */
function reviewFeedback({ route }, { t, localize }, replay, node) {
  if (route.tried.length) {
    const mistake = replay.nodes[node.next ?? ""];
    const better = route.tried.length === 1 && replay.nodes[mistake?.better ?? ""];
    if (better && better.move?.text === route.tried[0]) return t("review.found");
    return better && mistake.move?.text === route.tried[0] && t("review.same");
  }
  if (!node.judgement) return null;
  const kind = node.judgement.proved ? "proved" : "estimated";
  return [
    route.ply === replay.review?.turningPoint && [html("strong", {}, t("review.turning-point")), " "],
    html("span", { class: `badge ${kind}` }, t(`review.${kind}`)),
    " ",
    html("strong", {}, localize(node.move?.written), node.mark),
    " ",
    localize(node.judgement.reason),
  ];
}

/** @type {(state: RecordState, i18n: Localizer) => Child} */
function reviewProgress({ progress }, { t }) {
  const [label, { done, total }] = [t("review.running"), progress ?? { done: 0, total: null }];
  return [label, " ", html("progress", { value: total ? done : null, max: total, "aria-label": label })];
}

/** @type {(state: RecordState, i18n: Localizer, makeButton: MakeButton) => Child} */
function puzzleButtons(state, { t }, makeButton) {
  const [kind, next] = [verdictOf(state)?.kind, state.page?.info.nextPuzzle];
  const isUnsolvable = isSolving(state) && state.soundness?.isUnsolvable;
  const isOpen = isPlayingPuzzle(state) && !isUnsolvable && kind !== "solved";
  const isOver = kind === "solved" || !isOpen;
  return [
    kind === "wrong" && makeButton("try-again", "puzzle.again", { type: "tryAgain" }, "primary"),
    next && html("a", { id: "next-puzzle", class: isOver ? "button primary" : "button", href: next }, t("puzzle.next")),
    !isUnsolvable &&
      makeButton("solution", state.route.solution ? "puzzle.hide" : "puzzle.show", { type: "toggleSolution" }),
    isOpen && makeButton("hint", "puzzle.hint", { type: "hint" }),
  ];
}

/** @type {(state: RecordState, replay: Replay, node: ReplayNode, makeButton: MakeButton) => Child} */
function reviewButtons(state, replay, node, makeButton) {
  const isMistake = replay.mistakes.includes(state.route.ply);
  const hasNext = replay.mistakes.length > Number(isMistake && state.route.lesson);
  return [
    node.better && makeButton("better", "review.better", { type: "playLine", line: "better" }),
    node.refutation && makeButton("refutation", "review.win", { type: "playLine", line: "refutation" }),
    isMistake && !state.exported && makeButton("try-again", "review.again", { type: "tryAgain" }),
    hasNext && makeButton("mistake", "review.next", { type: "navigate", command: "mistake" }, "repeatable"),
  ];
}

/** @type {(state: RecordState, i18n: Localizer) => Child} */
function nextRound(state, { t }) {
  const last = state.page?.info.match?.rounds.at(-1);
  const isDue = last && !last.current && isAtRoundsEnd(state);
  return isDue && html("a", { id: "next-round", class: "button", href: hrefOf(state, last) }, t("match.next"));
}

/** @type {(state: RecordState, replay: Replay, node: ReplayNode, makeButton: MakeButton) => Child} */
function variationButtons({ route }, replay, node, makeButton) {
  return [
    isInVariation(route.ply) &&
      makeButton("leave-variation", "variation.inside", { type: "navigate", command: "leaveVariation" }),
    !route.lesson &&
      variationAfter(replay, node) &&
      makeButton("enter-variation", "variation.starts", { type: "navigate", command: "enterVariation" }),
  ];
}

/** @type {(state: RecordState, i18n: Localizer, replay: Replay, node: ReplayNode, dispatch: Dispatch) => void} */
export function drawBoardPanel(state, i18n, replay, node, dispatch) {
  const [{ t, localize }, { route, table }] = [i18n, state];
  /** @type {MakeButton} */
  const makeButton = (id, key, event, kind) => button(t(key), () => dispatch(event), { id, class: kind });
  const [isTrying, hasNotes] = [route.tried.length > 0, !hidesSpoilers(state)];
  const move = route.lesson ? node.move : table.snapshot?.move;
  const scene = table.snapshot?.scene;
  const allComments = [node.commentsBefore, node.comments, !route.lesson && node.commentsAfter].flatMap(
    (each) => each || [],
  );
  const comments = hasNotes && !isTrying ? allComments : [];
  const better = hasNotes && !isTrying && replay.nodes[node.better ?? ""];
  const standing = isAtRoundsEnd(state) && state.page?.info.match?.after;
  const sentence = [move?.description, !isSolving(state) && scene?.ending?.headline, scene?.caveat];

  drawPuzzleStatus(state, i18n, replay);
  showIfChanged("review-progress", isReviewing(state) && reviewProgress(state, i18n));
  showIfChanged("lesson", hasNotes && reviewFeedback(state, i18n, replay, node));
  setText("sentence", sentence.flatMap((localized) => (localized ? [localize(localized)] : [])).join(" "));
  setText("instead", better ? `${t("review.instead")}${localize(better.move?.description)}` : "");
  setText("match-standing", localize(standing || null));
  setText("comment", comments.map(localize).filter(Boolean).join("\n"));
  showIfChanged("signposts", hasNotes && !isTrying && variationButtons(state, replay, node, makeButton));
  showIfChanged(
    "actions",
    isTrying && makeButton("take-back", "try.back", { type: "navigate", command: "back" }),
    state.triedLine && !isSolving(state) && makeButton("leave", "try.leave", { type: "go", to: { tried: [] } }),
    replay.puzzle && puzzleButtons(state, i18n, makeButton),
    hasNotes && !state.triedLine && reviewButtons(state, replay, node, makeButton),
    !state.triedLine && nextRound(state, i18n),
    canTryMove(state) && !route.lesson && makeButton("begin", "try", { type: "tryMove" }, "quiet"),
  );
}
