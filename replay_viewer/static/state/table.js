// The table: all that the board, the picker and the wheel show. Any page can lay one.

/** @import { RulesData, Cell, MoveAnimation, LegalMove, Snapshot, Scene } from "../schema.js" */
/** @import { Box, Room } from "./camera.js" */
/** @import { Picking } from "./picking.js" */

import { boxAround, cellsOf, framed } from "./camera.js";
import { begun, marksOf } from "./picking.js";

/** @typedef {{ animation: MoveAnimation, kind: "good" | "bad" }} Arrow */

/**
 * @typedef {object} Fields
 * @property {Snapshot | null} snapshot the scene, and the move that led to it
 * @property {RulesData | null} rulesData
 * @property {Scene | null} actedFrom the scene before, if the move is to be acted out
 * @property {Box | null} stage the cells to keep in sight while there is room, so that the cards stay put
 * @property {Picking | null} picking the move that is being chosen
 * @property {readonly Arrow[]} arrows
 * @property {readonly string[]} highlighted the apsaras that have a ring around them
 * @property {boolean} isTurned whether north is at the bottom
 * @property {Room} room
 */

/** @typedef {Readonly<Fields>} Table */

/** @type {Table} */
export const EMPTY_TABLE = {
  snapshot: null,
  rulesData: null,
  actedFrom: null,
  stage: null,
  picking: null,
  arrows: [],
  highlighted: [],
  isTurned: false,
  room: [0, 0],
};

/**
 * A new moment on the table, with the picker open if there are `legalMoves`; a `dancer` is chosen already.
 * @type {(table: Table, snapshot: Snapshot | null, how?: Partial<Table> & { legalMoves?: readonly LegalMove[], dancer?: string }) => Table}
 */
export const laid = (table, snapshot, { legalMoves, dancer, ...more } = {}) => ({
  ...table,
  snapshot,
  actedFrom: null,
  arrows: [],
  highlighted: [],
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
  const { snapshot, picking, arrows, stage, room } = table;
  const cards = snapshot ? cellsOf(snapshot.scene) : [];
  const marked = snapshot ? marksOf(picking, snapshot.scene).map((mark) => mark.cell) : [];
  const [left, top, right, bottom] = framed(
    [...cards, ...marked, ...arrows.map(({ animation }) => animation.end)],
    stage,
    room,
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
