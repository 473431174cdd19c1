// Draws the buttons for choosing a move.

/** @import { Choice } from "../schema.js" */
/** @import { Dispatch } from "../state/events.js" */
/** @import { Table } from "../state/table.js" */
/** @import { Localizer } from "../i18n.js" */

import { offeredChoices } from "../state/picking.js";
import { onScreen } from "../state/table.js";
import { glyphOf } from "./cells.js";
import { button, byId, fill, setText } from "./dom.js";
import { previewing } from "./preview.js";

/** @type {(i18n: Localizer, table: Table, dispatch: Dispatch) => void} */
export function drawPicker({ t, localize }, table, dispatch) {
  const choices = table.picking ? offeredChoices(table.picking) : [];
  /** @param {Choice} choice */
  const offer = (choice) => {
    const label = [localize(choice.label), choice.direction && ` ${glyphOf(onScreen(table, choice.direction))}`];
    // A step that ends the move takes two taps, so it is repeatable.
    const more = { class: choice.preview && "repeatable" };
    return previewing(
      button(label, () => dispatch({ type: "choose", choice }), more),
      choice,
      dispatch,
    );
  };
  const cancel = button(t("pick.cancel"), () => dispatch({ type: "restart" }), { class: "quiet" });
  byId("picker").hidden = !choices.length;
  setText("prompt", choices.length ? t(`pick.${choices[0].kind}`) : "");
  fill(byId("choices"), choices.map(offer), Boolean(table.picking?.chosen.length) && cancel);
}
