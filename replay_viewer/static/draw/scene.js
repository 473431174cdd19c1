// Draws the panels for a scene: the ending, the wheel, and what the unknown cards can be.

/** @import { Color, CountedDie, Ending, RulesData, Scene } from "../schema.js" */
/** @import { Localizer, Translate } from "../i18n.js" */

import { byId, fill, html, show } from "./dom.js";

/** @type {Color[]} */
export const COLORS = ["red", "blue"];

/** @type {(t: Translate, color: Color, name?: string) => HTMLElement} */
export const sideName = (t, color, name) => html("span", { class: `side ${color}` }, name || t(color));

/** @type {(i18n: Localizer, scene: Scene, rulesData: RulesData) => void} */
function drawTurn({ t, localize, sprite }, scene, rulesData) {
  byId("wheel").innerHTML = sprite(rulesData.wheel) + sprite(scene.wheelMarks);
  fill(
    byId("turn"),
    COLORS.map((color) => html("p", { class: "muted" }, sideName(t, color), " ", localize(scene.players[color]))),
    scene.scoreIfEnded && html("p", { class: "muted" }, localize(scene.scoreIfEnded)),
  );
}

/** @type {(i18n: Localizer, scene: Scene) => void} */
function drawCandidates({ t, localize }, scene) {
  const unknown = scene.cards.filter((card) => card.candidates);
  byId("unknown").hidden = !unknown.length;
  fill(
    byId("candidates"),
    unknown.map(({ color, name, candidates = [] }) => [
      html("dt", {}, sideName(t, color, t(name))),
      html(
        "dd",
        {},
        candidates.map((card) => [html("span", { class: "badge" }, localize(card)), " "]),
      ),
    ]),
  );
}

/** @type {(t: Translate, color: Color, die: CountedDie) => HTMLElement} */
export function dieCell(t, color, { values, isLotusSix, winsColumn, mayWinColumn }) {
  const [key, sign] = winsColumn ? ["over.point", t("over.sign")] : ["over.maybe", `${t("over.sign")}?`];
  const pips = { class: `pips ${color}${isLotusSix ? " lotus" : ""}`, title: isLotusSix && t("over.lotus") };
  return html(
    "td",
    { class: winsColumn && "wins" },
    html("span", pips, values.join("/")),
    mayWinColumn && html("small", { title: t(key) }, sign),
  );
}

/** @type {(t: Translate, dice: Record<Color, readonly CountedDie[]>) => HTMLElement} */
function diceTable(t, dice) {
  /** @param {Color} color */
  const row = (color) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, sideName(t, color)),
      dice[color].map((die) => dieCell(t, color, die)),
    );
  return html("table", { class: "columns", "aria-label": t("over.columns") }, html("tbody", {}, COLORS.map(row)));
}

/** @type {(i18n: Localizer, ending?: Ending) => void} */
function drawEnding({ t, localize }, ending) {
  show(
    "ending",
    ending && [
      html("h2", { id: "outcome" }, localize(ending.headline)),
      ending.dice && diceTable(t, ending.dice),
      html("p", { class: "muted" }, localize(ending.details)),
    ],
  );
}

/** @type {(i18n: Localizer, scene: Scene, rulesData: RulesData) => void} */
export function drawScenePanels(i18n, scene, rulesData) {
  drawTurn(i18n, scene, rulesData);
  drawCandidates(i18n, scene);
  drawEnding(i18n, scene.ending);
}
