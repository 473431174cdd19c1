// Builds the SVG shapes on the board. A cell is CELL units wide, and all cells here are in screen coordinates.

/** @import { Cell } from "../schema.js" */
/** @import { Attributes } from "./dom.js" */

import { svg } from "./dom.js";

export const CELL = 100;

const GLYPHS = ["↖↑↗", "←·→", "↙↓↘"];

/** @type {(direction: Cell) => string} */
export const glyphOf = ([x, y]) => GLYPHS[y + 1][x + 1];

/** @type {(cell: Cell, inset: number, more: Attributes) => SVGElement} */
export const cellBox = ([x, y], inset, more) =>
  svg("rect", {
    x: x * CELL + inset,
    y: y * CELL + inset,
    width: CELL - 2 * inset,
    height: CELL - 2 * inset,
    ...more,
  });

/**
 * Returns a path with an outline, so that it is visible on a card of any colour.
 * @type {(path: string, kind: string) => SVGElement[]}
 */
const outlinedPath = (path, kind) => [
  svg("path", { class: `${kind}-edge`, d: path }),
  svg("path", { class: kind, d: path }),
];

/** @type {(player: Cell, target: Cell) => SVGElement[]} */
export function musicCurve(player, target) {
  const [x1, y1, x2, y2] = [...player, ...target].map((at) => at * CELL);
  const [from, to] = [`${x1 + 88} ${y1 + 8}`, `${x2 + 72} ${y2 + 33}`];
  const path = `M${from}Q${(x1 + x2) / 2 + 112} ${Math.min(y1, y2 + 31) + Math.abs(y2 + 31 - y1) / 4 - 14} ${to}`;
  return [...outlinedPath(path, "melody"), svg("circle", { class: "note", cx: x2 + 72, cy: y2 + 33, r: 4 })];
}

/**
 * Returns an arrow from `start` to `end`. A spin is a circular arrow, and any other move in place is a ring.
 * @type {(start: Cell, end: Cell, spins: boolean) => SVGElement[]}
 */
export function arrow(start, end, spins) {
  const [x1, y1, x2, y2] = [...start, ...end].map((at) => (at + 0.5) * CELL);
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (spins) return outlinedPath(`M${x1 - 20} ${y1 - 18}a22 22 0 1 0 22 22m-12 9l12-13l10 14`, "shaft");
  if (!length) return outlinedPath(`M${x1 - 20} ${y1 - 18}a22 22 0 1 0 .1 0`, "shaft");
  const [dx, dy] = [(x2 - x1) / length, (y2 - y1) / length];
  const [x, y] = [x2 - 12 * dx, y2 - 12 * dy];
  /** @param {number} side */
  const barb = (side) => `${x - 20 * dx + 14 * side * dy} ${y - 20 * dy - 14 * side * dx}`;
  return outlinedPath(`M${x1 + 15 * dx} ${y1 + 15 * dy}L${x} ${y}M${barb(1)}L${x} ${y}L${barb(-1)}`, "shaft");
}
