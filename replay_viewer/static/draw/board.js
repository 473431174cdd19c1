// Draws the board: the cards, a move's animation, arrows and tap targets.

/** @import { Cell, MoveAnimation, Scene } from "../schema.js" */
/** @import { Dispatch } from "../state/events.js" */
/** @import { TapTarget } from "../state/picking.js" */
/** @import { Table } from "../state/table.js" */
/** @import { Localizer } from "../i18n.js" */

import { boxAround, cellSize, cellsOf } from "../state/camera.js";
import { chosenStep, tapTargets } from "../state/picking.js";
import { cameraOf, onScreen } from "../state/table.js";
import { arrow, CELL, cellBox, glyphOf, musicCurve } from "./cells.js";
import { byId, fill, findAll, svg } from "./dom.js";
import { previewing } from "./preview.js";

const PHASE_DURATION = 380; // milliseconds for each phase of a move: dance, range and music
const FLOOR_MARGIN = 9; // cells of dotted floor drawn around the visible ones

const board = byId("board");
const [floor, range, reach, cards, music, arrowLayer, tapLayer] = Array.from({ length: 7 }, () => svg("g", {}));
const world = svg("g", { class: "world" }, floor, range, reach, cards, music, arrowLayer, tapLayer);
fill(board, world);

/** @type {number[]} */
const timers = [];

/** @type {(phases: number, callback: () => void) => void} */
const afterPhases = (phases, callback) => timers.push(window.setTimeout(callback, phases * PHASE_DURATION));

/** @type {(table: Table, isSmooth: boolean) => void} */
export function aimCamera(table, isSmooth) {
  const camera = cameraOf(table);
  const [left, top, right, bottom] = camera;
  const [size, [width, height]] = [cellSize(camera, table.viewport), table.viewport];
  const [x, y] = [(width - (left + right + 1) * size) / 2, (height - (top + bottom + 1) * size) / 2];
  world.classList.toggle("smooth", isSmooth);
  world.style.transform = `translate(${x}px, ${y}px) scale(${size / CELL})`;
  let dots = "";
  for (let row = top - FLOOR_MARGIN; row <= bottom + FLOOR_MARGIN; row++) {
    dots += `M${(left - FLOOR_MARGIN + 0.5) * CELL} ${(row + 0.5) * CELL}H${(right + FLOOR_MARGIN + 1) * CELL}`;
  }
  fill(floor, svg("path", { class: "floor", d: dots }));
}

/**
 * Returns the cell of the table under the pointer.
 * @type {(table: Table, pointer: MouseEvent) => Cell}
 */
export function cellAt(table, { clientX, clientY }) {
  const box = board.getBoundingClientRect();
  const toWorld = new DOMMatrix(getComputedStyle(world).transform).inverse();
  const { x, y } = toWorld.transformPoint({ x: clientX - box.left, y: clientY - box.top });
  return onScreen(table, [Math.floor(x / CELL), Math.floor(y / CELL)]);
}

/** @type {(i18n: Localizer, group: Element, key: string) => void} */
function setSprite({ sprite }, group, key) {
  // Sprites are drawn by the server, which escapes the only text in them that comes from a file.
  group.innerHTML = sprite(key);
}

/**
 * Returns a card's elements, creating them if needed. They are reused across scenes so that the card can slide.
 * @param {string} name
 */
function partsOf(name) {
  let card = /** @type {SVGElement | null} */ (cards.querySelector(`[data-apsara="${name}"]`));
  if (!card) {
    const body = svg("g", { class: "body", "aria-hidden": "true" }, svg("g", {}), svg("g", { class: "die" }));
    card = svg("g", { class: "card", role: "img", "data-apsara": name }, body);
    const next = [...findAll(cards, ".card")].find(({ dataset }) => (dataset.apsara ?? "") > name);
    cards.insertBefore(card, next ?? null);
  }
  const [body] = card.children;
  const [face, die] = body.children;
  return { card, body, face, die };
}

/**
 * Draws the cards at their cells in `scene`, with the faces and dice that they have in `appearance`.
 * @type {(i18n: Localizer, table: Table, scene: Scene, appearance?: Scene) => void}
 */
export function drawCards(i18n, table, scene, appearance = scene) {
  const [left, top] = boxAround(cellsOf(scene));
  for (const element of findAll(cards, "[data-apsara]")) {
    if (!scene.cards.some((card) => card.name === element.dataset.apsara)) element.remove();
  }
  for (const sceneCard of scene.cards) {
    const { card, face, die } = partsOf(sceneCard.name);
    const source = appearance.cards.find((other) => other.name === sceneCard.name) ?? sceneCard;
    const [x, y] = onScreen(table, sceneCard.cell);
    const where = {
      label: i18n.localize(sceneCard.label),
      x: sceneCard.cell[0] - left + 1,
      y: sceneCard.cell[1] - top + 1,
    };
    card.style.transform = `translate(${x * CELL}px, ${y * CELL}px)`;
    card.setAttribute("aria-label", i18n.t("board.cell", where));
    setSprite(i18n, face, source.face);
    setSprite(i18n, die, source.die);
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
const musicCurveOf = (table, { end, target }) => target && musicCurve(onScreen(table, end), onScreen(table, target));

/** @type {(table: Table, animation: MoveAnimation) => void} */
function drawMusic(table, animation) {
  fill(music, cellBox(onScreen(table, animation.end), 1, { class: "dancer", rx: 14 }), musicCurveOf(table, animation));
}

/** @type {(element: Element, className: string) => void} */
function playAnimation(element, className) {
  element.classList.add(className);
  afterPhases(1, () => element.classList.remove(className));
}

/** @type {(i18n: Localizer, table: Table, scene: Scene, animation: MoveAnimation, previous: Scene) => void} */
function animate(i18n, table, scene, animation, previous) {
  drawCards(i18n, table, scene, previous);
  playAnimation(partsOf(animation.apsara).body, animation.step ?? "arrive");
  /** @param {boolean} byMusic */
  const changeDice = (byMusic) => {
    for (const change of animation.dice.filter((each) => each.byMusic === byMusic)) {
      const { die } = partsOf(change.name);
      setSprite(i18n, die, change.die);
      playAnimation(die, "roll");
    }
  };
  afterPhases(1, () => {
    changeDice(false);
    drawRange(table, animation);
  });
  afterPhases(animation.range.length ? 2 : 1, () => {
    changeDice(true);
    drawMusic(table, animation);
    drawCards(i18n, table, scene);
  });
}

/** @type {(i18n: Localizer, table: Table) => void} */
export function drawBoard(i18n, table) {
  for (const timer of timers.splice(0)) clearTimeout(timer);
  for (const body of findAll(board, ".body")) body.setAttribute("class", "body");
  for (const die of findAll(board, ".die")) die.setAttribute("class", "die");
  fill(range);
  fill(music);
  if (!table.snapshot) return;
  const [{ scene }, animation] = [table.snapshot, table.snapshot.move?.animation];
  const previous = matchMedia("(prefers-reduced-motion: reduce)").matches ? null : table.animateFrom;
  board.classList.toggle("animating", Boolean(previous && animation));
  if (previous && animation) return animate(i18n, table, scene, animation, previous);
  drawCards(i18n, table, scene);
  if (!animation) return;
  drawRange(table, animation);
  drawMusic(table, animation);
}

/** @type {(table: Table, scene: Scene) => void} */
export function drawArrows(table, scene) {
  const rings = scene.cards
    .filter(({ name }) => table.highlighted.includes(name))
    .map(({ cell }) => cellBox(onScreen(table, cell), -2, { class: "pointed", rx: 16 }));
  const arrows = table.arrows.map(({ animation, kind }) =>
    svg(
      "g",
      { class: `arrow ${kind}` },
      musicCurveOf(table, animation),
      arrow(onScreen(table, animation.start), onScreen(table, animation.end), animation.step === "spin"),
    ),
  );
  fill(arrowLayer, rings, arrows);
}

/**
 * Draws where the music reaches after the previewed step, or else after the chosen one.
 * @param {Table} table
 */
export function drawReach(table) {
  const previewed = table.previewed?.preview?.animation;
  const { range: cells = [] } = previewed ?? chosenStep(table.picking)?.animation ?? {};
  fill(
    reach,
    cells.map((cell) => cellBox(onScreen(table, cell), 0, { class: "reach", rx: 14 })),
    previewed && cellBox(onScreen(table, previewed.end), 0, { class: "landing", rx: 14 }),
  );
}

/**
 * Returns the shapes of a tap target. Steps that stay on the card's cell share it, each as a labelled band.
 * @type {(i18n: Localizer, table: Table, target: TapTarget, onCard: TapTarget[]) => (SVGElement | false)[]}
 */
function targetShapes({ localize }, table, target, onCard) {
  const [{ choice, role }, cell] = [target, onScreen(table, target.cell)];
  const [x, y] = cell.map((at) => at * CELL);
  if (onCard.includes(target)) {
    const top = y + (onCard.length === 1 ? 27 : 2 + 49 * onCard.indexOf(target));
    const label = localize(choice.label);
    return [
      svg("rect", { class: "face", x: x + 3, y: top, width: CELL - 6, height: 47, rx: 16 }),
      svg("text", { class: "word", x: x + CELL / 2, y: top + 31 }, label),
    ];
  }
  const sign =
    role === "offered" && (choice.direction ? glyphOf(onScreen(table, choice.direction)) : choice.cell && "+");
  return [
    cellBox(cell, 2, { class: sign ? "hit-area" : "ring", rx: 14 }),
    Boolean(sign) && cellBox(cell, 22, { class: "face", rx: 28 }),
    Boolean(sign) && svg("text", { x: x + CELL / 2, y: y + CELL / 2 + 11 }, sign),
  ];
}

/**
 * Draws the tap targets. They serve only touch and mouse, since the same choices are also buttons.
 * @type {(i18n: Localizer, table: Table, scene: Scene, dispatch: Dispatch) => void}
 */
export function drawTapTargets(i18n, table, scene, dispatch) {
  const targets = tapTargets(table.picking, scene);
  const onCard = targets.filter(({ role, choice }) => role === "offered" && choice.kind === "step" && !choice.cell);
  /** @param {TapTarget} target */
  const drawTarget = (target) => {
    const kind = target.role === "offered" ? target.choice.kind : target.role;
    const hasPreview = target.role === "offered" && target.choice.preview;
    const classes = `pick ${kind}${hasPreview ? " repeatable" : ""}`;
    const attributes = { class: classes, "aria-hidden": "true", onclick: () => dispatch(target.tap) };
    const element = svg("g", attributes, targetShapes(i18n, table, target, onCard));
    return hasPreview ? previewing(element, target.choice, dispatch) : element;
  };
  fill(tapLayer, targets.map(drawTarget));
  board.classList.toggle("picking", Boolean(table.picking?.chosen.length));
}
