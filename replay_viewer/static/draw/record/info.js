// Draws what surrounds a replay: the title and players, errors, the viewpoint buttons, tags and the match.

/** @import { MatchSummary, Problem, RecordPage, RoundLink } from "../../schema.js" */
/** @import { Dispatch } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Localizer } from "../../i18n.js" */
/** @import { Child } from "../dom.js" */

import { hidesSpoilers, isAtRoundsEnd, isSolving } from "../../state/record/state.js";
import { button, byId, fieldById, fill, find, html, show, showIfChanged } from "../dom.js";
import { COLORS, sideName } from "../scene.js";

const GRADES = 5;

/** @type {(i18n: Localizer, kind: "error" | "warning", problem: Problem, more: Child, dispatch: Dispatch) => HTMLElement} */
function problemOf({ t, localize }, kind, problem, more, dispatch) {
  const details = button(t("puzzle.details"), () => dispatch({ type: "toggleSolution" }), { class: "quiet" });
  return html(
    "div",
    { class: `notice ${kind}` },
    html(
      "p",
      {},
      html("strong", {}, t(`${kind}.at`, problem)),
      " ",
      localize(problem.text),
      problem.isWithheld && details,
    ),
    problem.excerpt && html("pre", { tabindex: 0 }, problem.excerpt),
    localize(problem.advice) && html("p", { class: "advice" }, localize(problem.advice)),
    more && html("p", {}, more),
  );
}

/** @type {(state: RecordState, i18n: Localizer, page: RecordPage) => void} */
function drawNames(state, { t, localize }, { info, replay, file }) {
  const { title, chapter, difficulty: grade, players } = info;
  const stars = grade && "★".repeat(grade) + "☆".repeat(GRADES - grade);
  document.title = `${localize(title)} · ${t("game")}`;
  byId("title").textContent = localize(title);
  fill(
    byId("players"),
    COLORS.filter((color) => !replay?.puzzle || players[color]).map((color) =>
      sideName(t, color, localize(players[color])),
    ),
    chapter && html("span", {}, localize(chapter)),
    stars && html("span", { class: "stars", role: "img", "aria-label": t("puzzle.difficulty", { grade }) }, stars),
    replay?.puzzle?.keys.some((key) => state.solved.includes(key)) &&
      html("span", { class: "solved" }, t("puzzle.done")),
    file && html("span", { class: "muted file" }, file.name),
  );
  find(document, "#copy-link")?.toggleAttribute("hidden", Boolean(file?.isUpload));
  const titles = state.exported ?? [];
  show(
    "record-menu",
    titles.length > 1 && titles.map((each, index) => html("option", { value: index + 1 }, localize(each))),
  );
  fieldById("record-menu").value = String(state.route.record);
}

/** @type {(state: RecordState, i18n: Localizer, page: RecordPage, dispatch: Dispatch) => void} */
export function drawInfo(state, i18n, page, dispatch) {
  const [{ t, localize }, { info, replay }] = [i18n, page];
  drawNames(state, i18n, page);
  const replayNote = Boolean(replay?.length) && !isSolving(state) && t("error.replay");
  show(
    "problems",
    !hidesSpoilers(state) && [
      info.errors.map((problem, index) => problemOf(i18n, "error", problem, index === 0 && replayNote, dispatch)),
      info.warnings.map((problem) => problemOf(i18n, "warning", problem, null, dispatch)),
    ],
  );
  /** @param {string} as */
  const choice = (as) =>
    button(t(`viewpoint.${as}`), () => dispatch({ type: "go", to: { as, tried: [], notes: false } }), {
      id: `viewpoint-${as}`,
      "aria-pressed": String(as === replay?.viewpoint),
    });
  showIfChanged("viewpoint", replay && !isSolving(state) && info.viewpoints.map(choice));
  const tags = (hidesSpoilers(state) ? replay?.publicTags : replay?.tags) ?? [];
  fill(
    byId("tags"),
    tags.map(([name, value]) => [html("dt", {}, t(`tag.${name}`) || name), html("dd", {}, localize(value))]),
  );
}

/**
 * Returns a link to another round that keeps the current viewpoint.
 * @type {(state: RecordState, round: RoundLink) => string}
 */
export const hrefOf = ({ route: { as } }, { url }) =>
  as ? `${url}${url.startsWith("#") ? "&" : "#"}${new URLSearchParams({ as })}` : url;

/** @type {(state: RecordState, i18n: Localizer, match: MatchSummary | null) => void} */
export function drawMatch(state, { t, localize }, match) {
  if (!match) return show("match");
  /** @param {RoundLink} round */
  const link = (round) =>
    html(
      "a",
      { class: "button", href: hrefOf(state, round), "aria-current": round.current && "page" },
      localize(round.label),
    );
  showIfChanged(
    "match",
    html("h2", { id: "match-title" }, localize(match.name) || t("list.match")),
    html("p", {}, localize(isAtRoundsEnd(state) ? match.after : match.before)),
    html("div", { class: "buttons" }, match.rounds.map(link)),
  );
}
