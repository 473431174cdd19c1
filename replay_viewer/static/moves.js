// The move list and the chart under it.

import { byId, fill, html, shape } from "./dom.js";
import { say } from "./language.js";

const MOST_LEAD = 4;

const noteOf = (text) => html("span", { class: "remark" }, text);

function moveButton(story, ply, onPick) {
  const { text, event } = story.nodes[ply.place];
  const attributes = { type: "button", class: `move ${event.color}`, "data-place": ply.place, tabindex: -1 };
  return html("button", { ...attributes, onclick: () => onPick(ply.place) }, text + ply.mark);
}

function variationOf(story, line, first, onPick) {
  const plies = line.plies.map((ply, index) => {
    const count = first + index;
    const number = count % 2 === 0 ? `${count / 2 + 1}.` : index === 0 && `${(count + 1) / 2}…`;
    return [number && html("span", { class: "number" }, number), moveButton(story, ply, onPick), notesOf(story, ply, count, onPick)];
  });
  return [html("div", { class: "variation" }, line.before.map(noteOf), plies), line.after.map(noteOf)];
}

const notesOf = (story, ply, count, onPick) => [
  ...ply.comments.map(noteOf),
  ...ply.variations.map((line) => variationOf(story, line, count, onPick)),
];

// Moves are numbered in pairs from whoever moves first, so that player's column comes first.
export function drawMoves(story, onPick) {
  const { plies, before, after } = story.line;
  const first = story.nodes[0].scene.mover;
  const gap = () => html("span", {});
  const wide = (notes) => notes.length > 0 && html("div", { class: "notes" }, notes);
  const heads = [first, first === "red" ? "blue" : "red"].map((color) => html("b", { class: `side ${color}` }, say(color)));
  const cells = [gap(), heads, wide(before.map(noteOf))];
  let interrupted = false;
  plies.forEach((ply, index) => {
    const isSecond = index % 2 === 1;
    if (!isSecond || interrupted) cells.push(html("span", { class: "number" }, `${Math.floor(index / 2) + 1}.`), isSecond && gap());
    const notes = wide(notesOf(story, ply, index, onPick));
    cells.push(moveButton(story, ply, onPick), notes);
    interrupted = Boolean(notes);
  });
  cells.push(html("b", { class: "notes result" }, story.result), wide(after.map(noteOf)));
  fill(byId("moves"), cells);
}

export function drawChart(story, onPick) {
  const places = ["0", ...story.line.plies.map((ply) => ply.place)];
  const bar = (x, from, to, kind) => shape("rect", { x: x + 0.1, width: 0.8, y: -Math.max(from, to), height: Math.abs(to - from), class: kind });
  const columns = places.map((place, x) => {
    const [low, mean, high] = story.nodes[place].scene.lead;
    const target = shape("rect", { x, width: 1, y: -MOST_LEAD, height: 2 * MOST_LEAD, class: "column", "data-ply": place });
    return shape("g", { onclick: () => onPick(place) }, target, bar(x, low, high, "doubt"), bar(x, 0, mean, mean > 0 ? "red" : "blue"));
  });
  byId("chart").setAttribute("viewBox", [0, -MOST_LEAD, places.length, 2 * MOST_LEAD]);
  fill(byId("chart"), columns, shape("path", { d: `M0 0H${places.length}`, class: "axis" }));
}

export function markMove(place) {
  const list = byId("moves");
  const hadFocus = list.querySelector(".move:focus");
  for (const old of list.querySelectorAll("[aria-current]")) {
    old.removeAttribute("aria-current");
    old.tabIndex = -1;
  }
  byId("chart").querySelector(".now")?.classList.remove("now");
  byId("chart").querySelector(`[data-ply="${parseInt(place)}"]`)?.classList.add("now");
  const button = list.querySelector(`[data-place="${place}"]`);
  list.scrollTop = button ? button.offsetTop - list.clientHeight / 2 : 0;
  if (!button) return;
  button.setAttribute("aria-current", "step");
  button.tabIndex = 0;
  if (hadFocus) button.focus({ preventScroll: true });
}
