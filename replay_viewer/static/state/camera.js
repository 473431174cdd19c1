// Which part of the table is in sight.

/** @import { Cell, Scene } from "../schema.js" */

/** @typedef {readonly [left: number, top: number, right: number, bottom: number]} Box in cells, inclusive */
/** @typedef {readonly [width: number, height: number]} Room in pixels */

// The size of a cell in pixels: from which on a card is easy to read, and beyond which it only looks odd.
const ROOMY = 64;
const LARGEST = 132;

/** @type {Box} */
const NOTHING = [Infinity, Infinity, -Infinity, -Infinity];

/**
 * Grows a `box`, if one is given. An empty table is the cell that the first card goes on.
 * @type {(cells: readonly Cell[], box?: Box) => Box}
 */
export const boxAround = (cells, box = cells.length ? NOTHING : [0, 0, 0, 0]) =>
  cells.reduce(
    ([left, top, right, bottom], [x, y]) => [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x),
      Math.max(bottom, y),
    ],
    box,
  );

/** @param {Scene} scene */
export const cellsOf = (scene) => scene.cards.map((card) => card.cell);

/** @type {(box: Box, room: Room) => number} */
export const cellSize = ([left, top, right, bottom], [width, height]) =>
  Math.min(LARGEST, width / (right - left + 1.1), height / (bottom - top + 1.1));

/**
 * The whole stage while its cards are easy to read, since then they stay put. Otherwise only what is `needed`.
 * @type {(needed: readonly Cell[], stage: Box | null, room: Room) => Box}
 */
export function framed(needed, stage, room) {
  const tight = boxAround(needed);
  const wide = boxAround(needed, stage ?? tight);
  return cellSize(wide, room) >= Math.min(ROOMY, cellSize(tight, room)) ? wide : tight;
}
