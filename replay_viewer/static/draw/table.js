// The parts in templates/table.html, from the state's `table`. Only what has changed is drawn, which spares motion.

/** @import { Dispatch } from "../state/events.js" */
/** @import { State } from "../state/state.js" */
/** @import { Table } from "../state/table.js" */

import { aim, drawAdvice, drawBoard, drawMarks } from "./board.js";
import { tellingIn } from "./common.js";
import { byId, setText } from "./dom.js";
import { drawPicker } from "./picker.js";
import { drawScenePanels } from "./scene.js";

/** @type {(state: State, before: State | null, dispatch: Dispatch) => void} */
export function drawTable(state, before, dispatch) {
  const { table } = state;
  const { snapshot, rulesData } = table;
  const isNew = state.language !== before?.language || table.isTurned !== before.table.isTurned;
  byId("table").hidden = !snapshot;
  if (!snapshot || !rulesData || (!isNew && table === before.table)) return;
  const [telling, { scene }] = [tellingIn(state), snapshot];
  /** @type {(...fields: (keyof Table)[]) => boolean} */
  const changed = (...fields) => isNew || fields.some((field) => table[field] !== before?.table[field]);

  aim(table, !changed("room", "rulesData"));
  if (changed("snapshot", "rulesData")) {
    drawBoard(telling, table);
    drawScenePanels(telling, scene, rulesData);
    setText("status", telling.read(scene.ending?.headline ?? scene.status));
    byId("north").hidden = !table.isTurned;
  }
  if (changed("snapshot", "arrows", "highlighted")) drawAdvice(table, scene);
  if (changed("snapshot", "picking")) {
    drawMarks(telling, table, scene, dispatch);
    drawPicker(telling, table, dispatch);
  }
}
