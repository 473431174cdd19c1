// The table is the part of the state that the board, the picker and the wheel show. Any page can have one.

/** @import { Arrow, Cell, Choice, LegalMove, RulesData, Scene, Snapshot } from "../schema.js" */
/** @import { Box, Viewport } from "./camera.js" */
/** @import { Picking } from "./picking.js" */

import { boxAround, cellsOf, chooseBox } from "./camera.js";
import { afterChosenStep, startPicking, tapTargets } from "./picking.js";

/**
 * @typedef {object} Fields
 * @property {Snapshot | null} snapshot the scene, and the move that led to it
 * @property {RulesData | null} rulesData
 * @property {Scene | null} animateFrom the previous scene, if the move is to be animated
 * @property {Box | null} preferredBox the cells to keep visible if they fit, so that the cards do not shift
 * @property {Picking | null} picking the move that is being chosen
 * @property {Choice | null} previewed an offered step whose music's range is shown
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
  previewed: null,
  arrows: [],
  highlighted: [],
  isFlipped: false,
  viewport: [0, 0],
};

/**
 * Puts a new snapshot on the table. The picker opens if there are `legalMoves`, with `dancer` already chosen if given.
 * @type {(table: Table, snapshot: Snapshot | null, options?: Partial<Table> & { legalMoves?: readonly LegalMove[], dancer?: string }) => Table}
 */
export const withSnapshot = (table, snapshot, { legalMoves, dancer, ...more } = {}) => ({
  ...table,
  snapshot,
  animateFrom: null,
  previewed: null,
  arrows: [],
  highlighted: [],
  picking: legalMoves?.length ? startPicking(legalMoves, dancer) : null,
  ...more,
});

/**
 * Converts a cell or a direction between table and screen coordinates, which differ when the board is flipped.
 * @type {(table: Pick<Table, "isFlipped">, cell: Cell) => Cell}
 */
export const onScreen = ({ isFlipped }, [x, y]) => (isFlipped ? [0 - x, 0 - y] : [x, y]);

/**
 * Returns the box of visible cells, in screen coordinates.
 * @type {(table: Table) => Box}
 */
export function cameraOf(table) {
  const { snapshot, picking, arrows, preferredBox, viewport } = table;
  const scene = snapshot && afterChosenStep(picking, snapshot.scene);
  const cards = scene ? cellsOf(scene) : [];
  const marked = scene ? tapTargets(picking, scene).map((target) => target.cell) : [];
  const [left, top, right, bottom] = chooseBox(
    [...cards, ...marked, ...arrows.map(({ animation }) => animation.end)],
    preferredBox,
    viewport,
  );
  return boxAround([onScreen(table, [left, top]), onScreen(table, [right, bottom])]);
}

/**
 * Returns the table's position as text, with its rule tags unless the rules are the standard ones.
 * @param {Table} table
 */
export function positionText({ snapshot, rulesData }) {
  const text = snapshot?.scene.text ?? "";
  return rulesData?.rulesTags ? `${rulesData.rulesTags}[Position "${text}"]\n` : text;
}
