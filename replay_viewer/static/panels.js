// The panels around the board.

import { byId, fill, html } from "./dom.js";
import { say, translate } from "./language.js";
import { sprites } from "./source.js";
import { cardName, outcomeWords, stepNames } from "./words.js";

const COLORS = ["red", "blue"];

const sideName = (color, name) => html("span", { class: `side ${color}` }, name || say(color));

function showPanel(id, ...children) {
  byId(id).hidden = !children[0];
  fill(byId(id), children);
}

function problemOf(kind, problem, more) {
  const words = [html("strong", {}, say(`${kind}.at`, problem)), " ", say(`code.${problem.code}`)];
  return html(
    "div",
    { class: `notice ${kind}` },
    html("p", {}, words, html("span", { lang: "en" }, problem.message)),
    problem.excerpt && html("pre", { tabindex: 0 }, problem.excerpt),
    more && html("p", {}, more),
  );
}

function drawMatch(match) {
  if (!match) return showPanel("match");
  const link = (round) => html("a", { class: "button", href: round.url, "aria-current": round.current && "page" }, say("match.round", round));
  const standing = say("match.standing", { points: match.points.join("-"), won: match.won.join("-") });
  showPanel(
    "match",
    html("h2", { id: "match-title" }, match.name || say("list.match")),
    html("p", {}, html("strong", {}, say(match.winner ? "match.wins" : "match.open", { color: say(match.winner) })), " ", standing),
    html("div", { class: "buttons" }, match.rounds.map(link)),
  );
}

// What stays the same while stepping through a record.
export function drawRecordPanels(record, onEyes) {
  const { story, players } = record;
  document.title = `${record.title} · ${say("game")}`;
  byId("title").textContent = record.title;
  fill(byId("players"), COLORS.map((color) => sideName(color, players[color])), record.file && html("span", { class: "aside" }, record.file));
  fill(
    byId("problems"),
    record.errors.map((problem, index) => problemOf("error", problem, story && index === 0 && say("error.replay"))),
    record.warnings.map((problem) => problemOf("warning", problem)),
  );
  const focused = byId("eyes").querySelector(":focus")?.value;
  const choice = (eyes) =>
    html("button", { type: "button", value: eyes, "aria-pressed": String(eyes === story.eyes), onclick: () => onEyes(eyes) }, say(`eyes.${eyes}`));
  showPanel("eyes", story && onEyes && record.allEyes.map(choice));
  byId("eyes").querySelector(`[value="${focused}"]`)?.focus();
  fill(byId("tags"), (story?.tags ?? []).map(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]));
  drawMatch(record.match);
}

function drawTurn(story, scene) {
  byId("wheel").innerHTML = sprites[story.wheel].svg + sprites[scene.marks].svg;
  translate(byId("wheel"));
  const standing = (color) => {
    const hand = scene.hands[color].map((name) => (name ? cardName(story, name) : "?"));
    if (hand.length) return say("turn.hand", { cards: hand.join(say("comma")) });
    return scene.markers[color] ? say("turn.marker", { step: stepNames([scene.markers[color]]) }) : say("turn.none");
  };
  const [low, , high] = scene.lead;
  const scores = scene.scores.length > 3 ? say("turn.range", { low, high }) : scene.scores.join(say("or"));
  const now = say(scene.phase === "over" ? "over" : `turn.${scene.phase}`, { color: say(scene.mover), steps: stepNames(scene.open) });
  fill(
    byId("turn"),
    html("p", {}, html("strong", {}, now)),
    COLORS.map((color) => html("p", { class: "aside" }, sideName(color), " ", standing(color))),
    scene.phase === "dance" && html("p", { class: "aside" }, say("turn.score", { scores })),
  );
}

function drawCandidates(story, scene) {
  const unknown = scene.cards.filter((card) => card.candidates);
  const chip = (name) => html("span", { class: "badge" }, `${cardName(story, name)} ${story.deck[name].sign} ${story.deck[name].lotus.join("/")}`);
  byId("unknown").hidden = !unknown.length;
  fill(
    byId("candidates"),
    unknown.map((card) => [html("dt", {}, sideName(sprites[card.face].color, card.name)), html("dd", {}, card.candidates.map((name) => [chip(name), " "]))]),
  );
}

function columnsOf(outcome) {
  const row = (color) => {
    const dice = outcome.dice[color].map((value, column) => {
      const wins = outcome.columns[column] === color;
      const point = wins && html("small", { title: say("over.point") }, "+1");
      return html("td", { class: wins && "wins" }, html("span", { class: `pips ${color}` }, value), point);
    });
    return html("tr", {}, html("th", { scope: "row" }, sideName(color)), dice);
  };
  return html("table", { class: "columns", "aria-label": say("over.columns") }, html("tbody", {}, COLORS.map(row)));
}

function drawEnding(story, scene) {
  if (scene.phase !== "over") return showPanel("ending");
  const { outcome, cards } = scene;
  const revealed = cards.filter((card) => sprites[card.face].faceDown && sprites[card.face].card);
  const sixes = cards.filter((card) => sprites[card.die].lotusSix);
  const named = (card) => `${card.name} ${cardName(story, sprites[card.face].card)}`;
  const facts = [
    outcome && say(`over.${outcome.reason}`),
    revealed.length > 0 && say("over.reveal", { cards: revealed.map(named).join(say("comma")) }),
    sixes.length > 0 && say("over.lotus", { names: sixes.map((card) => card.name).join(say("comma")) }),
  ];
  showPanel(
    "ending",
    html("h2", { id: "outcome" }, outcomeWords(scene)),
    outcome?.columns.length > 0 && columnsOf(outcome),
    html("p", { class: "aside" }, facts.filter(Boolean).join(" ")),
  );
}

// What changes with every move.
export function drawScenePanels(story, scene) {
  drawTurn(story, scene);
  drawCandidates(story, scene);
  drawEnding(story, scene);
  byId("position").textContent = scene.text;
}
