// Draws the user's hand as cards. Each button has its tap in `data-tap`, where the page's click listener reads it.

/** @import { HandCard, Lying } from "../../schema.js" */
/** @import { Picking } from "../../state/picking.js" */
/** @import { Localizer } from "../../i18n.js" */
/** @import { Attributes, Child } from "../dom.js" */

import { movesWith } from "../../state/picking.js";
import { CELL } from "../cells.js";
import { html, showIfChanged, svg } from "../dom.js";

/** @type {Record<Lying, Lying>} */
const TURNED = { up: "up-turned", "up-turned": "up", down: "down-turned", "down-turned": "down" };
/** @type {Record<Lying, Lying>} */
const FLIPPED = { up: "down", down: "up", "up-turned": "down-turned", "down-turned": "up-turned" };

/** @type {(i18n: Localizer, key: string) => SVGElement} */
export function cardPicture({ sprite }, key) {
  const picture = svg("svg", { viewBox: `0 0 ${CELL} ${CELL}`, "aria-hidden": "true" });
  picture.innerHTML = sprite(key);
  return picture;
}

/** @type {(i18n: Localizer, hand: readonly HandCard[], picking: Picking | null) => void} */
export function drawHand(i18n, hand, picking) {
  const [held, lying] = [picking?.chosen[0]?.card, picking?.chosen[1]?.lying ?? "up"];
  /** @type {(card: string | undefined, lying: Lying, content: Child, more: Attributes) => HTMLElement} */
  const holdButton = (card, lying, content, more) => {
    const isLegal = picking && card && movesWith(picking, card, lying).length;
    const tap = JSON.stringify({ type: "hold", card, lying });
    return html(
      "button",
      { type: "button", class: "repeatable", "data-tap": tap, disabled: !isLegal && "", ...more },
      content,
    );
  };
  /** @type {(card: HandCard, index: number) => HTMLElement} */
  const cardButton = ({ name, faces, labels }, index) => {
    const isHeld = name === held;
    const shown = isHeld ? lying : "up";
    return holdButton(name, isHeld ? TURNED[lying] : "up", cardPicture(i18n, faces[shown]), {
      id: `hand-${index}`,
      class: isHeld ? "hand-card repeatable" : "hand-card",
      "aria-label": i18n.localize(labels[shown]),
      "aria-pressed": String(isHeld),
    });
  };
  showIfChanged(
    "hand",
    hand.map(cardButton),
    hand.length > 0 &&
      html(
        "span",
        { class: "hand-buttons" },
        holdButton(held, TURNED[lying], i18n.t("hand.turn"), { id: "turn-card" }),
        holdButton(held, FLIPPED[lying], i18n.t("hand.flip"), { id: "flip-card" }),
      ),
  );
}
