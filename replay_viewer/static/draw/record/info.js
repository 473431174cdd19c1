// What stands around a record's story: its names, its errors, the choice of eyes, its tags and its match.

/** @import { MatchSummary, Problem, RecordPage, RoundLink } from "../../schema.js" */
/** @import { Dispatch } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Telling } from "../../i18n.js" */
/** @import { Child } from "../dom.js" */

import { hidesSpoilers, isAtRoundsEnd, isSolving } from "../../state/record/state.js";
import { button, byId, fieldById, fill, html, renew, show } from "../dom.js";
import { COLORS, sideName } from "../scene.js";

const GRADES = 5;

/** @type {(telling: Telling, kind: "error" | "warning", problem: Problem, more: Child, dispatch: Dispatch) => HTMLElement} */
function problemOf({ say, read }, kind, problem, more, dispatch) {
  const details = button(say("puzzle.details"), () => dispatch({ type: "toggleSolution" }), { class: "quiet" });
  return html(
    "div",
    { class: `notice ${kind}` },
    html(
      "p",
      {},
      html("strong", {}, say(`${kind}.at`, problem)),
      " ",
      read(problem.text),
      problem.isWithheld && details,
    ),
    problem.excerpt && html("pre", { tabindex: 0 }, problem.excerpt),
    read(problem.advice) && html("p", { class: "advice" }, read(problem.advice)),
    more && html("p", {}, more),
  );
}

/** @type {(state: RecordState, telling: Telling, page: RecordPage) => void} */
function drawNames(state, { say, read }, { info, replay, file }) {
  const { title, chapter, difficulty: grade, players } = info;
  const stars = grade && "★".repeat(grade) + "☆".repeat(GRADES - grade);
  document.title = `${read(title)} · ${say("game")}`;
  byId("title").textContent = read(title);
  fill(
    byId("players"),
    COLORS.filter((color) => !replay?.puzzle || players[color]).map((color) =>
      sideName(say, color, read(players[color])),
    ),
    chapter && html("span", {}, read(chapter)),
    stars && html("span", { class: "stars", role: "img", "aria-label": say("puzzle.difficulty", { grade }) }, stars),
    state.solved.includes(replay?.puzzle?.key ?? "") && html("span", { class: "solved" }, say("puzzle.done")),
    file && html("span", { class: "aside file" }, file.name),
  );
  const titles = state.exported ?? [];
  show("others", titles.length > 1 && titles.map((each, index) => html("option", { value: index + 1 }, read(each))));
  fieldById("others").value = String(state.place.record);
}

/** @type {(state: RecordState, telling: Telling, page: RecordPage, dispatch: Dispatch) => void} */
export function drawAbout(state, telling, page, dispatch) {
  const [{ say, read }, { info, replay }] = [telling, page];
  drawNames(state, telling, page);
  const replays = Boolean(replay?.length) && !isSolving(state) && say("error.replay");
  show(
    "problems",
    !hidesSpoilers(state) && [
      info.errors.map((problem, index) => problemOf(telling, "error", problem, index === 0 && replays, dispatch)),
      info.warnings.map((problem) => problemOf(telling, "warning", problem, null, dispatch)),
    ],
  );
  /** @param {string} as */
  const choice = (as) =>
    button(say(`viewpoint.${as}`), () => dispatch({ type: "go", to: { as, tried: [], notes: false } }), {
      id: `viewpoint-${as}`,
      "aria-pressed": String(as === replay?.viewpoint),
    });
  renew("viewpoint", replay && !isSolving(state) && info.viewpoints.map(choice));
  const tags = (hidesSpoilers(state) ? replay?.publicTags : replay?.tags) ?? [];
  fill(
    byId("tags"),
    tags.map(([name, value]) => [html("dt", {}, say(`tag.${name}`) || name), html("dd", {}, read(value))]),
  );
}

/**
 * A link to another round keeps the point of view.
 * @type {(state: RecordState, round: RoundLink) => string}
 */
export const hrefOf = ({ place: { as } }, { url }) =>
  as ? `${url}${url.startsWith("#") ? "&" : "#"}${new URLSearchParams({ as })}` : url;

/** @type {(state: RecordState, telling: Telling, match: MatchSummary | null) => void} */
export function drawMatch(state, { say, read }, match) {
  if (!match) return show("match");
  /** @param {RoundLink} round */
  const link = (round) =>
    html(
      "a",
      { class: "button", href: hrefOf(state, round), "aria-current": round.current && "page" },
      read(round.label),
    );
  renew(
    "match",
    html("h2", { id: "match-title" }, read(match.name) || say("list.match")),
    html("p", {}, read(isAtRoundsEnd(state) ? match.after : match.before)),
    html("div", { class: "buttons" }, match.rounds.map(link)),
  );
}
