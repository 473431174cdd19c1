// Which part of the table is in sight.

/** @import { Cell, Scene } from "../schema.js" */

/** @typedef {readonly [left: number, top: number, right: number, bottom: number]} Box in cells, inclusive */
/** @typedef {readonly [width: number, height: number]} Viewport in pixels */

// The size of a cell in pixels: from which on a card is easy to read, and beyond which it only looks odd.
const READABLE_CELL_SIZE = 64;
const MAX_CELL_SIZE = 132;

/** @type {Box} */
const EMPTY_BOX = [Infinity, Infinity, -Infinity, -Infinity];

/**
 * Grows a `box`, if one is given. An empty table is the cell that the first card goes on.
 * @type {(cells: readonly Cell[], box?: Box) => Box}
 */
export const boxAround = (cells, box = cells.length ? EMPTY_BOX : [0, 0, 0, 0]) =>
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

/** @type {(box: Box, viewport: Viewport) => number} */
export const cellSize = ([left, top, right, bottom], [width, height]) =>
  Math.min(MAX_CELL_SIZE, width / (right - left + 1.1), height / (bottom - top + 1.1));

/**
 * The whole stage while its cards are easy to read, since then they stay put. Otherwise only what is `needed`.
 * @type {(needed: readonly Cell[], preferredBox: Box | null, viewport: Viewport) => Box}
 */
export function chooseBox(needed, preferredBox, viewport) {
  const tight = boxAround(needed);
  const wide = boxAround(needed, preferredBox ?? tight);
  return cellSize(wide, viewport) >= Math.min(READABLE_CELL_SIZE, cellSize(tight, viewport)) ? wide : tight;
}
