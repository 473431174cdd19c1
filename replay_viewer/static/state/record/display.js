// Laying the table for the current place, with the picker open if a move can be made there.

/** @import { Moment, Scene, Story } from "../../schema.js" */
/** @import { Arrow, Table } from "../table.js" */
/** @import { RecordState } from "./state.js" */

import { boxAround, cellsOf } from "../camera.js";
import { laid } from "../table.js";
import { isInVariation, mainPly } from "./route.js";
import { hintOf, isVeiled, stopOf, storyOf, verdictOf } from "./state.js";

/**
 * The places of the main line that may be shown.
 * @type {(state: RecordState, story: Story) => string[]}
 */
export const mainLine = (state, story) =>
  story.order.filter((ply) => !isInVariation(ply) && (!isVeiled(state) || Number(ply) <= mainPly(state.place.ply)));

/** @type {(state: RecordState, story: Story) => Table["stage"]} */
function stageOf(state, story) {
  const cells = mainLine(state, story).flatMap((ply) => cellsOf(story.nodes[ply].scene));
  return cells.length ? boxAround(cells) : null;
}

/** @type {(moment: Moment | undefined, kind: Arrow["kind"]) => Arrow[]} */
const arrowOf = (moment, kind) => (moment?.move?.deed ? [{ deed: moment.move.deed, kind }] : []);

/** @type {(state: RecordState) => Pick<Table, "arrows" | "pointed">} */
export function hintMarks(state) {
  const { apsara, deed } = hintOf(state) ?? {};
  return { pointed: apsara ? [apsara] : [], arrows: deed ? [{ deed, kind: "good" }] : [] };
}

/** @type {(state: RecordState, how?: { actedFrom?: Scene | null, dancer?: string }) => RecordState} */
export function shown(state, how = {}) {
  const [story, stop, { place, trial, waiting }] = [storyOf(state), stopOf(state), state];
  if (!story || !stop) return { ...state, table: laid(state.table, null) };
  const setting = { backdrop: story.backdrop, stage: stageOf(state, story) };
  const parent = story.nodes[stop.parent ?? ""];
  if (place.lesson && parent) {
    const arrows = [...arrowOf(stop, "bad"), ...arrowOf(story.nodes[stop.better ?? ""], "good")];
    return { ...state, table: laid(state.table, { scene: parent.scene, move: null }, { ...setting, arrows }) };
  }
  const isActing = waiting?.for === "defence";
  const moment = trial?.nodes.at(isActing ? -2 : -1) ?? stop;
  const isDone = isActing || verdictOf(state)?.kind === "solved" || state.soundness?.isHopeless;
  const legalMoves = isDone && !place.solution ? [] : trial?.legalMoves;
  return { ...state, table: laid(state.table, moment, { ...setting, ...hintMarks(state), ...how, legalMoves }) };
}
