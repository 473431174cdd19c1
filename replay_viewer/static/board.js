// The table: cards, a move's animation, and the marks that can be clicked.

import { byId, fill, shape } from "./dom.js";
import { sprites } from "./source.js";
import { cardLabel } from "./words.js";

const CELL = 100;
const WIDEST = 10; // cells across, beyond which the cards would be too small to read
const BEAT = 380; // milliseconds for each of dance, range and music

const board = byId("board");
const layers = Object.fromEntries(["floor", "range", "cards", "music", "picks"].map((name) => [name, shape("g", {})]));
fill(board, Object.values(layers));

const drawn = new Map();
let camera = null;
let timers = [];

// A box is [left, top, right, bottom] in cells, inclusive.
const boxOf = (cells) =>
  cells.reduce(
    ([left, top, right, bottom], [x, y]) => [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)],
    [Infinity, Infinity, -Infinity, -Infinity],
  );
const cornersOf = (box) => [box.slice(0, 2), box.slice(2)];
const cellsOf = (scene) => scene.cards.map((card) => card.cell);
const isInside = ([x, y], [left, top, right, bottom]) => x >= left && x <= right && y >= top && y <= bottom;
const isReadable = ([left, top, right, bottom]) => right - left < WIDEST && bottom - top < WIDEST;
const cellBox = ([x, y], inset, more) =>
  shape("rect", { x: x * CELL + inset, y: y * CELL + inset, width: CELL - 2 * inset, height: CELL - 2 * inset, ...more });

function aim(box) {
  camera = box;
  const [left, top, right, bottom] = box;
  board.setAttribute("viewBox", [left * CELL - 6, top * CELL - 6, (right - left + 1) * CELL + 12, (bottom - top + 1) * CELL + 12]);
  const dots = [];
  for (let x = left; x <= right; x++) {
    for (let y = top; y <= bottom; y++) dots.push(shape("circle", { cx: (x + 0.5) * CELL, cy: (y + 0.5) * CELL, r: 3 }));
  }
  fill(layers.floor, shape("g", { class: "floor" }, dots));
}

// The camera moves only if it must, since that moves every card on the screen.
function keepInSight(cells, needed = cells) {
  if (cells.every((cell) => isInside(cell, camera))) return;
  const wider = boxOf([...cornersOf(camera), ...cells]);
  aim(isReadable(wider) ? wider : padded(boxOf(needed)));
}

const padded = ([left, top, right, bottom]) => [left - 1, top - 1, right + 1, bottom + 1];

// Aims at everything that these scenes will show, as far as that stays readable.
export function frameScenes(scenes, withRoomToMove) {
  let box = boxOf([[0, 0], ...cellsOf(scenes[0])]);
  for (const scene of scenes) {
    const wider = boxOf([...cornersOf(box), ...cellsOf(scene)]);
    if (!isReadable(wider)) break;
    box = wider;
  }
  aim(withRoomToMove || box[2] - box[0] + box[3] - box[1] < 4 ? padded(box) : box);
}

function setSprite(group, key) {
  // Sprites are drawn by the server, which escapes the only text in them that comes from a file.
  if (group.dataset.key !== key) group.innerHTML = sprites[key].svg;
  group.dataset.key = key;
}

function cardElement(name) {
  if (!drawn.has(name)) {
    const parts = shape("g", { class: "body", "aria-hidden": "true" }, shape("g", {}), shape("g", { class: "die" }));
    drawn.set(name, shape("g", { class: "card", role: "img", "data-apsara": name }, parts));
    layers.cards.append(drawn.get(name));
  }
  return drawn.get(name);
}

function drawCards(story, scene, looks = scene) {
  const corner = boxOf(cellsOf(scene));
  for (const [name, element] of drawn) {
    if (scene.cards.some((card) => card.name === name)) continue;
    element.remove();
    drawn.delete(name);
  }
  for (const card of scene.cards) {
    const element = cardElement(card.name);
    const look = looks.cards.find((other) => other.name === card.name) ?? card;
    element.style.transform = `translate(${card.cell[0] * CELL}px, ${card.cell[1] * CELL}px)`;
    element.setAttribute("aria-label", cardLabel(story, card, corner));
    setSprite(element.firstChild.firstChild, look.face);
    setSprite(element.firstChild.lastChild, look.die);
  }
}

function drawRange(story, event) {
  const offsets = event.plays ? sprites[story.ranges].cells[event.step] : [];
  const cells = offsets.map(([x, y]) => [event.cell[0] + x, event.cell[1] + y]).filter((cell) => isInside(cell, camera));
  fill(layers.range, cells.map((cell) => cellBox(cell, 1, { class: "range", rx: 12 })));
}

function drawMusic(scene, event) {
  const cellOf = (name) => scene.cards.find((card) => card.name === name).cell;
  const marks = [cellBox(cellOf(event.apsara), 1, { class: "dancer", rx: 14 })];
  if (event.target) {
    const [[x1, y1], [x2, y2]] = [event.apsara, event.target].map((name) => cellOf(name).map((at) => at * CELL));
    const [from, to] = [`${x1 + 88} ${y1 + 8}`, `${x2 + 72} ${y2 + 33}`];
    const path = `M${from}Q${(x1 + x2) / 2 + 112} ${Math.min(y1, y2 + 31) + Math.abs(y2 + 31 - y1) / 4 - 14} ${to}`;
    marks.push(shape("path", { class: "melody-edge", d: path }), shape("path", { class: "melody", d: path }));
    marks.push(shape("circle", { class: "note", cx: x2 + 72, cy: y2 + 33, r: 4 }));
  }
  fill(layers.music, marks);
}

function stir(element, motion) {
  element.classList.add(motion);
  timers.push(setTimeout(() => element.classList.remove(motion), BEAT));
}

function animate(story, { scene, event }, previous) {
  drawCards(story, scene, previous);
  if (event.kind !== "dance" || !event.direction) stir(cardElement(event.apsara).firstChild, event.step ?? "arrive");
  else if (event.step === "leap") stir(cardElement(event.apsara).firstChild, "leap");
  const changeDice = (byMusic) => {
    for (const change of (event.dice ?? []).filter((each) => each.byMusic === byMusic)) {
      const die = cardElement(change.name).firstChild.lastChild;
      setSprite(die, change.die);
      stir(die, "roll");
    }
  };
  const afterDance = () => {
    changeDice(false);
    drawRange(story, event);
  };
  const afterRange = () => {
    changeDice(true);
    drawMusic(scene, event);
    drawCards(story, scene);
  };
  timers.push(setTimeout(afterDance, BEAT), setTimeout(afterRange, event.plays ? 2 * BEAT : BEAT));
}

// Shows a node. Given the `previous` scene, the move between them is acted out.
export function drawBoard(story, node, previous) {
  timers.forEach(clearTimeout);
  timers = [];
  for (const part of board.querySelectorAll(".body, .die")) part.classList.remove("spin", "rest", "leap", "arrive", "roll");
  fill(layers.range);
  fill(layers.music);
  keepInSight(cellsOf(node.scene));
  const acted = previous && node.event?.apsara && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  board.classList.toggle("acting", Boolean(acted));
  if (acted) return animate(story, node, previous);
  drawCards(story, node.scene);
  if (!node.event?.apsara) return;
  drawRange(story, node.event);
  drawMusic(node.scene, node.event);
}

// Each mark is {cell, label, kind, onClick}. They are for the mouse; the same choices are buttons too.
export function drawPicks(scene, marks) {
  keepInSight(marks.map((mark) => mark.cell), cellsOf(scene));
  const drawMark = ({ cell, label, kind, onClick }) =>
    shape(
      "g",
      { class: `pick ${kind}`, "aria-hidden": "true", onclick: onClick },
      cellBox(cell, label ? 22 : 2, { rx: label ? 28 : 14 }),
      label && shape("text", { x: (cell[0] + 0.5) * CELL, y: (cell[1] + 0.5) * CELL + 10 }, label),
    );
  fill(layers.picks, marks.map(drawMark));
  board.classList.toggle("picking", marks.some((mark) => mark.kind === "chosen"));
}

export const onCardClick = (handler) =>
  layers.cards.addEventListener("click", (event) => handler(event.target.closest(".card").dataset.apsara));
