// Fills templates/table.html from the state's `table`. Only changed parts are redrawn, so animations are not restarted.

/** @import { Dispatch } from "../state/events.js" */
/** @import { State } from "../state/state.js" */
/** @import { Table } from "../state/table.js" */

import { afterChosenStep, chosenStep } from "../state/picking.js";
import { aimCamera, drawArrows, drawBoard, drawCards, drawReach, drawTapTargets } from "./board.js";
import { localizerFor } from "./common.js";
import { byId, setText } from "./dom.js";
import { drawPicker } from "./picker.js";
import { drawScenePanels } from "./scene.js";

/** @type {(state: State, before: State | null, dispatch: Dispatch) => void} */
export function drawTable(state, before, dispatch) {
  const { table } = state;
  const { snapshot, rulesData } = table;
  const isNew = state.language !== before?.language || table.isFlipped !== before.table.isFlipped;
  byId("table").hidden = !snapshot;
  if (!snapshot || !rulesData || (!isNew && table === before.table)) return;
  const [i18n, { scene }] = [localizerFor(state), snapshot];
  /** @type {(...fields: (keyof Table)[]) => boolean} */
  const changed = (...fields) => isNew || fields.some((field) => table[field] !== before?.table[field]);

  aimCamera(table, !changed("viewport", "rulesData"));
  if (changed("snapshot", "rulesData")) {
    drawBoard(i18n, table);
    drawScenePanels(i18n, scene, rulesData);
    setText("status", i18n.localize(scene.ending?.headline ?? scene.status));
    byId("north").hidden = !table.isFlipped;
  }
  if (changed("snapshot", "arrows", "highlighted")) drawArrows(table, scene);
  if (changed("snapshot", "picking")) {
    const stepped = afterChosenStep(table.picking, scene);
    // Once a move is complete, its cards stay where they are until the answer comes.
    if (table.picking && (chosenStep(table.picking) || chosenStep(before?.table.picking ?? null))) {
      drawCards(i18n, table, stepped);
    }
    drawTapTargets(i18n, table, stepped, dispatch);
    drawPicker(i18n, table, dispatch);
  }
  if (changed("snapshot", "picking", "previewed")) drawReach(table);
}
