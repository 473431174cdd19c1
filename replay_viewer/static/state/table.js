// The table: all that the board, the picker and the wheel show. Any page can lay one.

/** @import { Backdrop, Cell, Deed, LegalMove, Moment, Scene } from "../schema.js" */
/** @import { Box, Room } from "./camera.js" */
/** @import { Picking } from "./picking.js" */

import { boxAround, cellsOf, framed } from "./camera.js";
import { begun, marksOf } from "./picking.js";

/** @typedef {{ deed: Deed, kind: "good" | "bad" }} Arrow */

/**
 * @typedef {object} Fields
 * @property {Moment | null} moment the scene, and the move that led to it
 * @property {Backdrop | null} backdrop
 * @property {Scene | null} actedFrom the scene before, if the move is to be acted out
 * @property {Box | null} stage the cells to keep in sight while there is room, so that the cards stay put
 * @property {Picking | null} picking the move that is being chosen
 * @property {readonly Arrow[]} arrows
 * @property {readonly string[]} pointed the apsaras that have a ring around them
 * @property {boolean} isTurned whether north is at the bottom
 * @property {Room} room
 */

/** @typedef {Readonly<Fields>} Table */

/** @type {Table} */
export const EMPTY_TABLE = {
  moment: null,
  backdrop: null,
  actedFrom: null,
  stage: null,
  picking: null,
  arrows: [],
  pointed: [],
  isTurned: false,
  room: [0, 0],
};

/**
 * A new moment on the table, with the picker open if there are `legalMoves`; a `dancer` is chosen already.
 * @type {(table: Table, moment: Moment | null, how?: Partial<Table> & { legalMoves?: readonly LegalMove[], dancer?: string }) => Table}
 */
export const laid = (table, moment, { legalMoves, dancer, ...more } = {}) => ({
  ...table,
  moment,
  actedFrom: null,
  arrows: [],
  pointed: [],
  picking: legalMoves?.length ? begun(legalMoves, dancer) : null,
  ...more,
});

/**
 * Where a cell is drawn, or which way a step points on the screen.
 * @type {(table: Pick<Table, "isTurned">, cell: Cell) => Cell}
 */
export const onScreen = ({ isTurned }, [x, y]) => (isTurned ? [0 - x, 0 - y] : [x, y]);

/**
 * The cells in sight, as they are drawn.
 * @type {(table: Table) => Box}
 */
export function cameraOf(table) {
  const { moment, picking, arrows, stage, room } = table;
  const cards = moment ? cellsOf(moment.scene) : [];
  const marked = moment ? marksOf(picking, moment.scene).map((mark) => mark.cell) : [];
  const [left, top, right, bottom] = framed([...cards, ...marked, ...arrows.map(({ deed }) => deed.end)], stage, room);
  return boxAround([onScreen(table, [left, top]), onScreen(table, [right, bottom])]);
}

/**
 * The position on the table as text, with its rules unless they are the standard ones.
 * @param {Table} table
 */
export function positionText({ moment, backdrop }) {
  const text = moment?.scene.text ?? "";
  return backdrop?.rulesTags ? `${backdrop.rulesTags}[Position "${text}"]\n` : text;
}
