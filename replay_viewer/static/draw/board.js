// The board: cards, a move's animation, arrows, and the marks that can be tapped.

/** @import { Cell, MoveAnimation, Scene } from "../schema.js" */
/** @import { Dispatch } from "../state/events.js" */
/** @import { Mark } from "../state/picking.js" */
/** @import { Table } from "../state/table.js" */
/** @import { Telling } from "../i18n.js" */

import { boxAround, cellSize, cellsOf } from "../state/camera.js";
import { marksOf } from "../state/picking.js";
import { cameraOf, onScreen } from "../state/table.js";
import { arrow, CELL, cellBox, glyphOf, melody } from "./cells.js";
import { byId, fill, findAll, shape } from "./dom.js";

const BEAT = 380; // milliseconds for each of dance, range and music
const FLOOR = 9; // cells of floor around those in sight

const board = byId("board");
const [floor, range, cards, music, advice, picks] = Array.from({ length: 6 }, () => shape("g", {}));
const world = shape("g", { class: "world" }, floor, range, cards, music, advice, picks);
fill(board, world);

/** @type {number[]} */
const beatsToCome = [];

/** @type {(beats: number, callback: () => void) => void} */
const after = (beats, callback) => beatsToCome.push(window.setTimeout(callback, beats * BEAT));

/** @type {(table: Table, glides: boolean) => void} */
export function aim(table, glides) {
  const camera = cameraOf(table);
  const [left, top, right, bottom] = camera;
  const [size, [width, height]] = [cellSize(camera, table.room), table.room];
  const [x, y] = [(width - (left + right + 1) * size) / 2, (height - (top + bottom + 1) * size) / 2];
  world.classList.toggle("gliding", glides);
  world.style.transform = `translate(${x}px, ${y}px) scale(${size / CELL})`;
  let dots = "";
  for (let row = top - FLOOR; row <= bottom + FLOOR; row++) {
    dots += `M${(left - FLOOR + 0.5) * CELL} ${(row + 0.5) * CELL}H${(right + FLOOR + 1) * CELL}`;
  }
  fill(floor, shape("path", { class: "floor", d: dots }));
}

/**
 * The cell of the table under the pointer.
 * @type {(table: Table, pointer: MouseEvent) => Cell}
 */
export function cellAt(table, { clientX, clientY }) {
  const box = board.getBoundingClientRect();
  const toWorld = new DOMMatrix(getComputedStyle(world).transform).inverse();
  const { x, y } = toWorld.transformPoint({ x: clientX - box.left, y: clientY - box.top });
  return onScreen(table, [Math.floor(x / CELL), Math.floor(y / CELL)]);
}

/** @type {(telling: Telling, group: Element, key: string) => void} */
function setSprite({ sprite }, group, key) {
  // Sprites are drawn by the server, which escapes the only text in them that comes from a file.
  group.innerHTML = sprite(key);
}

/**
 * A card's elements. They last from scene to scene, so that it can glide.
 * @param {string} name
 */
function partsOf(name) {
  let card = /** @type {SVGElement | null} */ (cards.querySelector(`[data-apsara="${name}"]`));
  if (!card) {
    const body = shape("g", { class: "body", "aria-hidden": "true" }, shape("g", {}), shape("g", { class: "die" }));
    card = shape("g", { class: "card", role: "img", "data-apsara": name }, body);
    const next = [...findAll(cards, ".card")].find(({ dataset }) => (dataset.apsara ?? "") > name);
    cards.insertBefore(card, next ?? null);
  }
  const [body] = card.children;
  const [face, die] = body.children;
  return { card, body, face, die };
}

/**
 * The cards where `scene` has them, with the faces and dice that `looks` has.
 * @type {(telling: Telling, table: Table, scene: Scene, looks?: Scene) => void}
 */
function drawCards(telling, table, scene, looks = scene) {
  const [left, top] = boxAround(cellsOf(scene));
  for (const element of findAll(cards, "[data-apsara]")) {
    if (!scene.cards.some((card) => card.name === element.dataset.apsara)) element.remove();
  }
  for (const sceneCard of scene.cards) {
    const { card, face, die } = partsOf(sceneCard.name);
    const look = looks.cards.find((other) => other.name === sceneCard.name) ?? sceneCard;
    const [x, y] = onScreen(table, sceneCard.cell);
    const where = {
      label: telling.read(sceneCard.label),
      x: sceneCard.cell[0] - left + 1,
      y: sceneCard.cell[1] - top + 1,
    };
    card.style.transform = `translate(${x * CELL}px, ${y * CELL}px)`;
    card.setAttribute("aria-label", telling.say("board.cell", where));
    setSprite(telling, face, look.face);
    setSprite(telling, die, look.die);
  }
}

/** @type {(table: Table, animation: MoveAnimation) => void} */
function drawRange(table, animation) {
  fill(
    range,
    animation.range.map((cell) => cellBox(onScreen(table, cell), 0, { class: "range", rx: 14 })),
  );
}

/** @type {(table: Table, animation: MoveAnimation) => SVGElement[] | null} */
const melodyOf = (table, { end, target }) => target && melody(onScreen(table, end), onScreen(table, target));

/** @type {(table: Table, animation: MoveAnimation) => void} */
function drawMusic(table, animation) {
  fill(music, cellBox(onScreen(table, animation.end), 1, { class: "dancer", rx: 14 }), melodyOf(table, animation));
}

/** @type {(element: Element, motion: string) => void} */
function stir(element, motion) {
  element.classList.add(motion);
  after(1, () => element.classList.remove(motion));
}

/** @type {(telling: Telling, table: Table, scene: Scene, animation: MoveAnimation, previous: Scene) => void} */
function animate(telling, table, scene, animation, previous) {
  drawCards(telling, table, scene, previous);
  stir(partsOf(animation.apsara).body, animation.step ?? "arrive");
  /** @param {boolean} byMusic */
  const changeDice = (byMusic) => {
    for (const change of animation.dice.filter((each) => each.byMusic === byMusic)) {
      const { die } = partsOf(change.name);
      setSprite(telling, die, change.die);
      stir(die, "roll");
    }
  };
  after(1, () => {
    changeDice(false);
    drawRange(table, animation);
  });
  after(animation.range.length ? 2 : 1, () => {
    changeDice(true);
    drawMusic(table, animation);
    drawCards(telling, table, scene);
  });
}

/** @type {(telling: Telling, table: Table) => void} */
export function drawBoard(telling, table) {
  for (const timer of beatsToCome.splice(0)) clearTimeout(timer);
  for (const body of findAll(board, ".body")) body.setAttribute("class", "body");
  for (const die of findAll(board, ".die")) die.setAttribute("class", "die");
  fill(range);
  fill(music);
  if (!table.snapshot) return;
  const [{ scene }, animation] = [table.snapshot, table.snapshot.move?.animation];
  const previous = matchMedia("(prefers-reduced-motion: reduce)").matches ? null : table.actedFrom;
  board.classList.toggle("acting", Boolean(previous && animation));
  if (previous && animation) return animate(telling, table, scene, animation, previous);
  drawCards(telling, table, scene);
  if (!animation) return;
  drawRange(table, animation);
  drawMusic(table, animation);
}

/** @type {(table: Table, scene: Scene) => void} */
export function drawAdvice(table, scene) {
  const rings = scene.cards
    .filter(({ name }) => table.highlighted.includes(name))
    .map(({ cell }) => cellBox(onScreen(table, cell), -2, { class: "pointed", rx: 16 }));
  const arrows = table.arrows.map(({ animation, kind }) =>
    shape(
      "g",
      { class: `arrow ${kind}` },
      melodyOf(table, animation),
      arrow(onScreen(table, animation.start), onScreen(table, animation.end), animation.step === "spin"),
    ),
  );
  fill(advice, rings, arrows);
}

/**
 * What a mark shows. Steps that stay on the card share it: each is a band across it, with its name.
 * @type {(telling: Telling, table: Table, mark: Mark, onCard: Mark[]) => (SVGElement | false)[]}
 */
function lookOf({ read }, table, mark, onCard) {
  const [{ choice, role }, cell] = [mark, onScreen(table, mark.cell)];
  const [x, y] = cell.map((at) => at * CELL);
  if (onCard.includes(mark)) {
    const top = y + (onCard.length === 1 ? 27 : 2 + 49 * onCard.indexOf(mark));
    const words = read(choice.label);
    return [
      shape("rect", { class: "face", x: x + 3, y: top, width: CELL - 6, height: 47, rx: 16 }),
      shape("text", { class: "word", x: x + CELL / 2, y: top + 31 }, words),
    ];
  }
  const sign =
    role === "offered" && (choice.direction ? glyphOf(onScreen(table, choice.direction)) : choice.cell && "+");
  return [
    cellBox(cell, 2, { class: sign ? "reach" : "ring", rx: 14 }),
    Boolean(sign) && cellBox(cell, 22, { class: "face", rx: 28 }),
    Boolean(sign) && shape("text", { x: x + CELL / 2, y: y + CELL / 2 + 11 }, sign),
  ];
}

/**
 * Marks are for the finger and the mouse; the same choices are buttons too.
 * @type {(telling: Telling, table: Table, scene: Scene, dispatch: Dispatch) => void}
 */
export function drawMarks(telling, table, scene, dispatch) {
  const targets = marksOf(table.picking, scene);
  const onCard = targets.filter(({ role, choice }) => role === "offered" && choice.kind === "step" && !choice.cell);
  /** @param {Mark} mark */
  const drawMark = (mark) => {
    const kind = mark.role === "offered" ? mark.choice.kind : mark.role;
    const attributes = { class: `pick ${kind}`, "aria-hidden": "true", onclick: () => dispatch(mark.tap) };
    return shape("g", attributes, lookOf(telling, table, mark, onCard));
  };
  fill(picks, targets.map(drawMark));
  board.classList.toggle("picking", Boolean(table.picking?.chosen.length));
}
