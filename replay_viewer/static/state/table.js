// The table: all that the board, the picker and the wheel show. Any page can lay one.

/** @import { Arrow, Cell, LegalMove, RulesData, Scene, Snapshot } from "../schema.js" */
/** @import { Box, Viewport } from "./camera.js" */
/** @import { Picking } from "./picking.js" */

import { boxAround, cellsOf, chooseBox } from "./camera.js";
import { startPicking, tapTargets } from "./picking.js";

/**
 * @typedef {object} Fields
 * @property {Snapshot | null} snapshot the scene, and the move that led to it
 * @property {RulesData | null} rulesData
 * @property {Scene | null} animateFrom the scene before, if the move is to be acted out
 * @property {Box | null} preferredBox the cells to keep in sight while there is room, so that the cards stay put
 * @property {Picking | null} picking the move that is being chosen
 * @property {readonly Arrow[]} arrows
 * @property {readonly string[]} highlighted the apsaras that have a ring around them
 * @property {boolean} isFlipped whether north is at the bottom
 * @property {Viewport} viewport
 */

/** @typedef {Readonly<Fields>} Table */

/** @type {Table} */
export const EMPTY_TABLE = {
  snapshot: null,
  rulesData: null,
  animateFrom: null,
  preferredBox: null,
  picking: null,
  arrows: [],
  highlighted: [],
  isFlipped: false,
  viewport: [0, 0],
};

/**
 * A new moment on the table, with the picker open if there are `legalMoves`; a `dancer` is chosen already.
 * @type {(table: Table, snapshot: Snapshot | null, options?: Partial<Table> & { legalMoves?: readonly LegalMove[], dancer?: string }) => Table}
 */
export const withSnapshot = (table, snapshot, { legalMoves, dancer, ...more } = {}) => ({
  ...table,
  snapshot,
  animateFrom: null,
  arrows: [],
  highlighted: [],
  picking: legalMoves?.length ? startPicking(legalMoves, dancer) : null,
  ...more,
});

/**
 * Where a cell is drawn, or which way a step points on the screen.
 * @type {(table: Pick<Table, "isFlipped">, cell: Cell) => Cell}
 */
export const onScreen = ({ isFlipped }, [x, y]) => (isFlipped ? [0 - x, 0 - y] : [x, y]);

/**
 * The cells in sight, as they are drawn.
 * @type {(table: Table) => Box}
 */
export function cameraOf(table) {
  const { snapshot, picking, arrows, preferredBox, viewport } = table;
  const cards = snapshot ? cellsOf(snapshot.scene) : [];
  const marked = snapshot ? tapTargets(picking, snapshot.scene).map((target) => target.cell) : [];
  const [left, top, right, bottom] = chooseBox(
    [...cards, ...marked, ...arrows.map(({ animation }) => animation.end)],
    preferredBox,
    viewport,
  );
  return boxAround([onScreen(table, [left, top]), onScreen(table, [right, bottom])]);
}

/**
 * The position on the table as text, with its rules unless they are the standard ones.
 * @param {Table} table
 */
export function positionText({ snapshot, rulesData }) {
  const text = snapshot?.scene.text ?? "";
  return rulesData?.rulesTags ? `${rulesData.rulesTags}[Position "${text}"]\n` : text;
}
