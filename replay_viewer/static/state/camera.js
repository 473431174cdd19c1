// Decides which part of the table is visible.

/** @import { Cell, Scene } from "../schema.js" */

/** @typedef {readonly [left: number, top: number, right: number, bottom: number]} Box in cells, inclusive */
/** @typedef {readonly [width: number, height: number]} Viewport in pixels */

// Cell sizes in pixels. A card is easy to read from the first size up, and looks too large beyond the second.
const READABLE_CELL_SIZE = 64;
const MAX_CELL_SIZE = 132;

/** @type {Box} */
const EMPTY_BOX = [Infinity, Infinity, -Infinity, -Infinity];

/**
 * Returns the smallest box that contains `cells` and `box`. An empty table gets the cell where the first card goes.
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
 * Returns the box to show. It includes `preferredBox`, so that the cards do not shift between moves, unless that makes
 * them too small to read. In that case it contains only the `needed` cells.
 * @type {(needed: readonly Cell[], preferredBox: Box | null, viewport: Viewport) => Box}
 */
export function chooseBox(needed, preferredBox, viewport) {
  const tight = boxAround(needed);
  const wide = boxAround(needed, preferredBox ?? tight);
  return cellSize(wide, viewport) >= Math.min(READABLE_CELL_SIZE, cellSize(tight, viewport)) ? wide : tight;
}
