// The panels that go with a scene: the ending, the wheel, and what the unknown cards can be.

/** @import { RulesData, Color, CountedDie, Ending, Scene } from "../schema.js" */
/** @import { Say, Telling } from "../i18n.js" */

import { byId, fill, html, show } from "./dom.js";

/** @type {Color[]} */
export const COLORS = ["red", "blue"];

/** @type {(say: Say, color: Color, name?: string) => HTMLElement} */
export const sideName = (say, color, name) => html("span", { class: `side ${color}` }, name || say(color));

/** @type {(telling: Telling, scene: Scene, rulesData: RulesData) => void} */
function drawTurn({ say, read, sprite }, scene, rulesData) {
  byId("wheel").innerHTML = sprite(rulesData.wheel) + sprite(scene.wheelMarks);
  fill(
    byId("turn"),
    COLORS.map((color) => html("p", { class: "aside" }, sideName(say, color), " ", read(scene.players[color]))),
    scene.scoreIfEnded && html("p", { class: "aside" }, read(scene.scoreIfEnded)),
  );
}

/** @type {(telling: Telling, scene: Scene) => void} */
function drawCandidates({ say, read }, scene) {
  const unknown = scene.cards.filter((card) => card.candidates);
  byId("unknown").hidden = !unknown.length;
  fill(
    byId("candidates"),
    unknown.map(({ color, name, candidates = [] }) => [
      html("dt", {}, sideName(say, color, name)),
      html(
        "dd",
        {},
        candidates.map((card) => [html("span", { class: "badge" }, read(card)), " "]),
      ),
    ]),
  );
}

/** @type {(say: Say, dice: Record<Color, readonly CountedDie[]>) => HTMLElement} */
function diceTable(say, dice) {
  /** @param {Color} color */
  const row = (color) => {
    const cells = dice[color].map(({ values, winsColumn }) => {
      const point = winsColumn && html("small", { title: say("over.point") }, "+1");
      return html(
        "td",
        { class: winsColumn && "wins" },
        html("span", { class: `pips ${color}` }, values.join("/")),
        point,
      );
    });
    return html("tr", {}, html("th", { scope: "row" }, sideName(say, color)), cells);
  };
  return html("table", { class: "columns", "aria-label": say("over.columns") }, html("tbody", {}, COLORS.map(row)));
}

/** @type {(telling: Telling, ending?: Ending) => void} */
function drawEnding({ say, read }, ending) {
  show(
    "ending",
    ending && [
      html("h2", { id: "outcome" }, read(ending.headline)),
      ending.dice && diceTable(say, ending.dice),
      html("p", { class: "aside" }, read(ending.details)),
    ],
  );
}

/** @type {(telling: Telling, scene: Scene, rulesData: RulesData) => void} */
export function drawScenePanels(telling, scene, rulesData) {
  drawTurn(telling, scene, rulesData);
  drawCandidates(telling, scene);
  drawEnding(telling, scene.ending);
}
