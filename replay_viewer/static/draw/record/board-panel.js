// Under the board: what is said of the move on show, and what can be done next.

/** @import { Stop, Story, Task } from "../../schema.js" */
/** @import { Dispatch, RecordEvent } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Telling } from "../../i18n.js" */
/** @import { Child } from "../dom.js" */

import { branchAfter } from "../../state/record/navigation.js";
import { isInVariation } from "../../state/record/route.js";
import {
  hintOf,
  isAtRoundsEnd,
  isReviewing,
  isSolving,
  isVeiled,
  mayBegin,
  verdictOf,
} from "../../state/record/state.js";
import { button, byId, html, renew, setText } from "../dom.js";
import { hrefOf } from "./info.js";

/** @typedef {(id: string, key: string, event: RecordEvent, kind?: string) => HTMLElement} Action */

/** @type {(state: RecordState, telling: Telling, story: Story, task: Task) => [kind: string, text: string]} */
function verdictLine(state, { say, read }, story, task) {
  const [verdict, hint, { soundness, waiting, hints }] = [verdictOf(state), hintOf(state), state];
  if (!isSolving(state)) return ["finding", read(story.finding)];
  if (soundness?.isHopeless || story.finding) return ["finding", read(soundness?.finding ?? story.finding)];
  const isJudging = waiting?.for === "defence" || (waiting?.for === "line" && !waiting.journey.isReturn);
  if (isJudging || (hints && !hint)) return ["thinking", say("puzzle.thinking")];
  if (hint) return ["hint", read(hint.text)];
  if (verdict && verdict.kind !== "ask") return [verdict.kind, read(verdict.text)];
  return ["ask", [task.instruction, soundness?.finding].map(read).join(" ").trim()];
}

/** @type {(state: RecordState, telling: Telling, story: Story) => void} */
function drawTask(state, telling, story) {
  const { task } = story;
  const [kind, text] = task ? verdictLine(state, telling, story, task) : ["", ""];
  byId("puzzle").hidden = !task;
  byId("verdict").className = `puzzle-${kind}`;
  setText("verdict", text);
  setText("goal", telling.read(task?.goal));
  setText("turns-left", kind === "finding" ? "" : telling.read(state.trial?.verdict?.turnsLeft));
}

/** @type {(state: RecordState, telling: Telling, story: Story, stop: Stop) => Child} */
function lessonOf({ place }, { say, read }, story, stop) {
  if (place.tried.length) {
    const mistake = story.nodes[stop.next ?? ""];
    const better = place.tried.length === 1 && story.nodes[mistake?.better ?? ""];
    if (better && better.move?.text === place.tried[0]) return say("review.found");
    return better && mistake.move?.text === place.tried[0] && say("review.same");
  }
  if (!stop.judgement) return null;
  const kind = stop.judgement.proved ? "proved" : "estimated";
  return [
    html("span", { class: `badge ${kind}` }, say(`review.${kind}`)),
    " ",
    html("strong", {}, read(stop.move?.written), stop.mark),
    " ",
    read(stop.judgement.reason),
  ];
}

/** @type {(state: RecordState, telling: Telling) => Child} */
function reviewProgress({ progress }, { say }) {
  const [label, { done, total }] = [say("review.running"), progress ?? { done: 0, total: null }];
  return [label, " ", html("progress", { value: total ? done : null, max: total, "aria-label": label })];
}

/** @type {(state: RecordState, telling: Telling, action: Action) => Child} */
function puzzleActions(state, { say }, action) {
  const [kind, next] = [verdictOf(state)?.kind, state.page?.about.nextPuzzle];
  const isHopeless = isSolving(state) && state.soundness?.isHopeless;
  const isOpen = isSolving(state) && !state.exported && !isHopeless && kind !== "solved";
  const isOver = kind === "solved" || !isOpen;
  return [
    kind === "wrong" && action("try-again", "puzzle.again", { type: "tryAgain" }, "primary"),
    next &&
      html("a", { id: "next-puzzle", class: isOver ? "button primary" : "button", href: next }, say("puzzle.next")),
    !isHopeless && action("solution", state.place.solution ? "puzzle.hide" : "puzzle.show", { type: "toggleSolution" }),
    isOpen && action("hint", "puzzle.hint", { type: "hint" }),
  ];
}

/** @type {(state: RecordState, story: Story, stop: Stop, action: Action) => Child} */
function readingActions(state, story, stop, action) {
  const isMistake = story.mistakes.includes(state.place.ply);
  const hasNext = story.mistakes.length > Number(isMistake && state.place.lesson);
  return [
    stop.better && action("better", "review.better", { type: "playBetter" }),
    isMistake && !state.exported && action("try-again", "review.again", { type: "tryAgain" }),
    hasNext && action("mistake", "review.next", { type: "stride", stride: "mistake" }, "repeats"),
  ];
}

/** @type {(state: RecordState, telling: Telling) => Child} */
function nextRound(state, { say }) {
  const last = state.page?.about.match?.rounds.at(-1);
  const isDue = last && !last.current && isAtRoundsEnd(state);
  return isDue && html("a", { id: "next-round", class: "button", href: hrefOf(state, last) }, say("match.next"));
}

/** @type {(state: RecordState, story: Story, stop: Stop, action: Action) => Child} */
function signposts({ place }, story, stop, action) {
  return [
    isInVariation(place.ply) && action("trunk", "variation.inside", { type: "stride", stride: "trunk" }),
    !place.lesson &&
      branchAfter(story, stop) &&
      action("branch", "variation.starts", { type: "stride", stride: "branch" }),
  ];
}

/** @type {(state: RecordState, telling: Telling, story: Story, stop: Stop, dispatch: Dispatch) => void} */
export function drawDock(state, telling, story, stop, dispatch) {
  const [{ say, read }, { place, table }] = [telling, state];
  /** @type {Action} */
  const action = (id, key, event, kind) => button(say(key), () => dispatch(event), { id, class: kind });
  const [isTrying, hasNotes] = [place.tried.length > 0, !isVeiled(state)];
  const move = place.lesson ? stop.move : table.moment?.move;
  const scene = table.moment?.scene;
  const remarks = [stop.before, stop.comments, !place.lesson && stop.after].flatMap((each) => each || []);
  const comments = hasNotes && !isTrying ? remarks : [];
  const better = hasNotes && !isTrying && story.nodes[stop.better ?? ""];
  const standing = isAtRoundsEnd(state) && state.page?.about.match?.after;
  const sentence = [move?.said, !isSolving(state) && scene?.ending?.headline, scene?.caveat];

  drawTask(state, telling, story);
  renew("review-progress", isReviewing(state) && reviewProgress(state, telling));
  renew("lesson", hasNotes && lessonOf(state, telling, story, stop));
  setText("sentence", sentence.flatMap((words) => (words ? [read(words)] : [])).join(" "));
  setText("instead", better ? `${say("review.instead")}${read(better.move?.said)}` : "");
  setText("match-standing", read(standing || null));
  setText("comment", comments.map(read).filter(Boolean).join("\n"));
  renew("signposts", hasNotes && !isTrying && signposts(state, story, stop, action));
  renew(
    "actions",
    isTrying && action("take-back", "try.back", { type: "stride", stride: "back" }),
    state.trial && !isSolving(state) && action("leave", "try.leave", { type: "go", to: { tried: [] } }),
    story.task && puzzleActions(state, telling, action),
    hasNotes && !state.trial && readingActions(state, story, stop, action),
    !state.trial && nextRound(state, telling),
    mayBegin(state) && !place.lesson && action("begin", "try", { type: "begin" }, "quiet"),
  );
}
