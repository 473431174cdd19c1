// Draws the table as a standalone picture: the cards as the user sees them, the wheel and the status line.

/** @import { RulesData, Scene } from "../schema.js" */
/** @import { Table } from "../state/table.js" */
/** @import { Localizer } from "../i18n.js" */

import { boxAround } from "../state/camera.js";
import { onScreen } from "../state/table.js";
import { CELL } from "./cells.js";
import { svg } from "./dom.js";

const [MARGIN, WHEEL, CAPTION] = [16, 256, 34];

/** @type {(i18n: Localizer, table: Table, scene: Scene, rulesData: RulesData) => SVGElement} */
export function pictureOf({ localize, t, sprite }, table, scene, rulesData) {
  const cells = scene.cards.map(({ cell }) => onScreen(table, cell));
  const [left, top, right, bottom] = boxAround(cells);
  const across = Math.max(2, right - left + 1) * CELL + 2 * MARGIN;
  const [width, height] = [across + WHEEL + MARGIN, Math.max(WHEEL, (bottom - top + 1) * CELL) + 2 * MARGIN + CAPTION];
  /** @type {(x: number, y: number, ...keys: string[]) => SVGElement} */
  const part = (x, y, ...keys) => {
    const group = svg("g", { transform: `translate(${x} ${y})` });
    group.innerHTML = keys.map(sprite).join("");
    return group;
  };
  const caption = [localize(scene.ending?.headline ?? scene.status), table.isFlipped ? t("board.north") : ""].join(" ");
  return svg(
    "svg",
    { width, height, color: "#35261c", "font-family": getComputedStyle(document.body).fontFamily },
    svg("rect", { width, height, fill: "#e9d9b8" }),
    scene.cards.map(({ face, die }, index) =>
      part(MARGIN + (cells[index][0] - left) * CELL, MARGIN + (cells[index][1] - top) * CELL, face, die),
    ),
    part(across, MARGIN, rulesData.wheel, scene.wheelMarks),
    svg("text", { x: MARGIN, y: height - MARGIN, "font-size": 16, fill: "currentColor" }, caption),
  );
}
