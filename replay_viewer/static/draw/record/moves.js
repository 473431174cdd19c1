// The move list, with the review's button and the veil above it.

/** @import { Replay, Localized } from "../../schema.js" */
/** @import { Dispatch } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Telling } from "../../i18n.js" */
/** @import { Child } from "../dom.js" */

import { mainLine } from "../../state/record/display.js";
import { atPly, isInVariation, mainPly } from "../../state/record/route.js";
import { hidesSpoilers, isReviewing } from "../../state/record/state.js";
import { button, byId, fill, find, findAll, html, renew } from "../dom.js";
import { COLORS } from "../scene.js";

/**
 * The line that a ply is in: `12.1` for `12.1.3`, and nothing for a move of the main line.
 * @param {string} ply
 */
const lineOf = (ply) => ply.replace(/\.?\d+$/, "");

/** @type {(text: string) => HTMLElement} */
const numbered = (text) => html("span", { class: "number" }, text);

/** @type {(parent: Element, ...children: Child[]) => void} */
const add = (parent, ...children) => parent.append(...html("div", {}, children).childNodes);

/**
 * Moves are numbered in pairs from whoever moves first, so that player's column comes first.
 * @type {(state: RecordState, telling: Telling, replay: Replay, dispatch: Dispatch) => void}
 */
export function drawMoves(state, { say, read }, replay, dispatch) {
  const [hasNotes, main] = [!hidesSpoilers(state), mainLine(state, replay)];
  const [list, opener] = [byId("moves"), replay.nodes[replay.order[0]]];
  const hadFocus = find(list, ".move:focus");
  const colors = (opener.scene.mover === "red") === (opener.depth % 2 === 0) ? COLORS : [...COLORS].reverse();
  /** @type {(comments?: readonly Localized[]) => HTMLElement[]} */
  const remarks = (comments = []) =>
    (hasNotes ? comments.map(read).filter(Boolean) : []).map((text) => html("span", { class: "remark notes" }, text));
  /** @type {(label: Child, ply: string, more: Record<string, string | number>) => HTMLElement} */
  const link = (label, ply, more) => button(label, () => dispatch({ type: "go", to: atPly(ply) }), more);

  fill(
    list,
    html("span", {}),
    colors.map((color) => html("b", { class: `side ${color}` }, say(color))),
    opener.parent && link(say("moves.earlier"), opener.parent, { class: "notes quiet" }),
  );
  const lines = new Map([["", list]]);
  for (const ply of hasNotes ? replay.order : main) {
    const { move, depth, mark, judgement, comments, commentsBefore, commentsAfter, next } = replay.nodes[ply];
    const [name, isSecond, turn] = [lineOf(ply), depth % 2 === 0, Math.ceil(depth / 2)];
    const line = lines.get(name) ?? html("div", { class: "variation notes" });
    if (!lines.has(name)) (lines.get(lineOf(lineOf(name))) ?? list).append(line);
    lines.set(name, line);
    add(line, remarks(commentsBefore));
    if (move) {
      const isNumbered = !isSecond || !line.lastElementChild?.matches(".move");
      if (isNumbered)
        add(
          line,
          name ? numbered(turn + (isSecond ? "…" : ".")) : [numbered(`${turn}.`), isSecond && html("span", {})],
        );
      const kind = hasNotes && judgement ? (judgement.proved ? "proved" : "estimated") : "";
      const attributes = { class: `move ${move.color} ${kind}`, "data-place": ply, tabindex: -1 };
      add(line, link([read(move.written), hasNotes && mark], ply, attributes));
    }
    add(line, remarks(comments), isInVariation(ply) && remarks(commentsAfter));
    if (next && hasNotes && !replay.nodes[next]) add(line, link(say("moves.later"), next, { class: "notes quiet" }));
  }
  const last = replay.nodes[main[main.length - 1]];
  if (last && !last.next && (hasNotes || last.scene.ending)) {
    add(list, html("b", { class: "notes result" }, read(replay.result)), remarks(last.commentsAfter));
  }
  if (hadFocus) (find(list, `[data-place="${state.place.ply}"]`) ?? list).focus({ preventScroll: true });
}

/** @type {(state: RecordState, telling: Telling, replay: Replay, dispatch: Dispatch) => Child} */
function reviewControls(state, { say }, replay, dispatch) {
  if (state.exported || replay.puzzle || hidesSpoilers(state) || !replay.length) return null;
  if (replay.isReviewed) return !replay.mistakes.length && html("span", { class: "aside" }, say("review.clean"));
  const isOn = isReviewing(state);
  return button(say(isOn ? "review.stop" : "review"), () => dispatch({ type: "setReview", isOn: !isOn }), {
    id: "reviewing",
  });
}

/** @type {(state: RecordState, telling: Telling, replay: Replay, dispatch: Dispatch) => void} */
export function drawMovesHead(state, telling, replay, dispatch) {
  const [{ say }, { notes }] = [telling, state.place];
  const toggle = () => dispatch({ type: "go", to: { notes: !notes } });
  renew("review", reviewControls(state, telling, replay, dispatch));
  renew(
    "veil",
    replay.hidesSpoilers && [
      html("p", { class: notes ? "warned" : "aside" }, say(notes ? "veil.warning" : "veil")),
      button(say(notes ? "veil.lower" : "veil.lift"), toggle, { id: "notes", class: "quiet" }),
    ],
  );
}

/** @param {string} place */
export function markMove(place) {
  const [list, chart] = [byId("moves"), byId("chart")];
  const hadFocus = find(list, ".move:focus");
  for (const old of findAll(list, "[aria-current]")) {
    old.removeAttribute("aria-current");
    old.tabIndex = -1;
  }
  find(chart, ".now")?.classList.remove("now");
  find(chart, `[data-ply="${mainPly(place)}"]`)?.classList.add("now");
  const current = find(list, `[data-place="${place}"]`);
  list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  if (!current) return;
  current.setAttribute("aria-current", "step");
  current.tabIndex = 0;
  if (hadFocus) current.focus({ preventScroll: true });
}
