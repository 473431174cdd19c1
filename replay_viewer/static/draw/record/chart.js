// The chart under the move list: who leads at each move, or after a review who has the better chances.

/** @import { ReplayNode, Replay } from "../../schema.js" */
/** @import { Dispatch } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Telling } from "../../i18n.js" */

import { mainLine } from "../../state/record/display.js";
import { atPly } from "../../state/record/route.js";
import { hidesSpoilers } from "../../state/record/state.js";
import { byId, fill, setText, shape } from "../dom.js";

const HALF = 4; // of the chart's height: the greatest lead, or a sure win
const NARROWEST = 20; // columns

/** @type {(x: number, from: number, to: number, kind: string) => SVGElement} */
const bar = (x, from, to, kind) =>
  shape("rect", { x: x + 0.1, width: 0.8, y: -Math.max(from, to), height: Math.abs(to - from), class: kind });

/** @type {(x: number, height: number) => SVGElement} */
const sideBar = (x, height) => bar(x, 0, height, height > 0 ? "red" : "blue");

/** @type {(x: number, node: ReplayNode) => SVGElement[]} */
const leadBars = (x, { scene: { lead } }) => [bar(x, lead[0], lead[2], "doubt"), sideBar(x, lead[1])];

/** @type {(x: number, node: ReplayNode) => (SVGElement | undefined)[]} */
const chanceBars = (x, { chance = 0.5, judgement }) => [
  sideBar(x, (2 * chance - 1) * HALF),
  judgement && bar(x, HALF - 0.8, HALF, judgement.proved ? "proved" : "estimated"),
];

/** @type {(state: RecordState, telling: Telling, replay: Replay, dispatch: Dispatch) => void} */
export function drawChart(state, { say }, replay, dispatch) {
  const [places, hasChances] = [mainLine(state, replay), replay.isReviewed && !hidesSpoilers(state)];
  const width = Math.max(places.length, NARROWEST);
  const columns = places.map((ply, x) =>
    shape(
      "g",
      { onclick: () => dispatch({ type: "go", to: atPly(ply) }) },
      shape("rect", { x, width: 1, y: -HALF, height: 2 * HALF, class: "column", "data-ply": ply }),
      (hasChances ? chanceBars : leadBars)(x, replay.nodes[ply]),
    ),
  );
  byId("chart").setAttribute("viewBox", [0, -HALF, width, 2 * HALF].join());
  fill(byId("chart"), columns, shape("path", { d: `M0 0H${width}`, class: "axis" }));
  setText("chart-title", say(hasChances ? "chart.chances" : "chart"));
}
