// Draws the panel above the board: each player with their total, and their dice or the backs of their cards.

/** @import { Color, MatchPanel } from "../../schema.js" */
/** @import { Localizer } from "../../i18n.js" */

import { html, showIfChanged } from "../dom.js";
import { COLORS, dieCell, sideName } from "../scene.js";
import { cardPicture } from "./hand.js";

/** @type {(i18n: Localizer, panel?: MatchPanel) => void} */
export function drawMatchPanel(i18n, panel) {
  if (!panel) return showIfChanged("match-panel");
  const [{ t, localize }, { players, dice, caption, verdict }] = [i18n, panel];
  /** @param {Color} color */
  const row = (color) => {
    const { name, total, backs, isWinner } = players[color];
    const label = t("panel.backs", { count: backs.length });
    const hand =
      backs.length > 0 &&
      html(
        "span",
        { class: "backs", role: "img", "aria-label": label },
        backs.map((key) => cardPicture(i18n, key)),
      );
    return html(
      "tr",
      { class: verdict && isWinner && "winner" },
      html("th", { scope: "row" }, sideName(t, color, localize(name))),
      html("td", { class: "total" }, localize(total)),
      dice ? dice[color].map((die) => dieCell(t, color, die)) : html("td", { class: "held" }, hand),
    );
  };
  showIfChanged(
    "match-panel",
    verdict && html("h2", { id: "match-verdict" }, localize(verdict)),
    html("table", {}, html("caption", {}, localize(caption)), html("tbody", {}, COLORS.map(row))),
  );
}
