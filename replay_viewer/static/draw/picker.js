// The buttons that make a move.

/** @import { Choice } from "../schema.js" */
/** @import { Dispatch } from "../state/events.js" */
/** @import { Table } from "../state/table.js" */
/** @import { Telling } from "../i18n.js" */

import { onOffer } from "../state/picking.js";
import { onScreen } from "../state/table.js";
import { glyphOf } from "./cells.js";
import { button, byId, fill, setText } from "./dom.js";

/** @type {(telling: Telling, table: Table, dispatch: Dispatch) => void} */
export function drawPicker({ say, read }, table, dispatch) {
  const choices = table.picking ? onOffer(table.picking) : [];
  /** @param {Choice} choice */
  const offer = (choice) =>
    button([read(choice.label), choice.direction && ` ${glyphOf(onScreen(table, choice.direction))}`], () =>
      dispatch({ type: "choose", choice }),
    );
  const cancel = button(say("pick.cancel"), () => dispatch({ type: "restart" }), { class: "quiet" });
  byId("picker").hidden = !choices.length;
  setText("prompt", choices.length ? say(`pick.${choices[0].kind}`) : "");
  fill(byId("choices"), choices.map(offer), Boolean(table.picking?.chosen.length) && cancel);
}
