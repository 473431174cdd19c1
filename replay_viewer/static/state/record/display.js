// Laying the table for the current place, with the picker open if a move can be made there.

/** @import { Snapshot, Scene, Replay } from "../../schema.js" */
/** @import { Arrow, Table } from "../table.js" */
/** @import { RecordState } from "./state.js" */

import { boxAround, cellsOf } from "../camera.js";
import { laid } from "../table.js";
import { isInVariation, mainPly } from "./route.js";
import { hidesSpoilers, hintOf, stopOf, storyOf, verdictOf } from "./state.js";

/**
 * The places of the main line that may be shown.
 * @type {(state: RecordState, replay: Replay) => string[]}
 */
export const mainLine = (state, replay) =>
  replay.order.filter(
    (ply) => !isInVariation(ply) && (!hidesSpoilers(state) || Number(ply) <= mainPly(state.place.ply)),
  );

/** @type {(state: RecordState, replay: Replay) => Table["stage"]} */
function stageOf(state, replay) {
  const cells = mainLine(state, replay).flatMap((ply) => cellsOf(replay.nodes[ply].scene));
  return cells.length ? boxAround(cells) : null;
}

/** @type {(snapshot: Snapshot | undefined, kind: Arrow["kind"]) => Arrow[]} */
const arrowOf = (snapshot, kind) => (snapshot?.move?.animation ? [{ animation: snapshot.move.animation, kind }] : []);

/** @type {(state: RecordState) => Pick<Table, "arrows" | "highlighted">} */
export function hintMarks(state) {
  const { apsara, animation } = hintOf(state) ?? {};
  return { highlighted: apsara ? [apsara] : [], arrows: animation ? [{ animation, kind: "good" }] : [] };
}

/** @type {(state: RecordState, how?: { actedFrom?: Scene | null, dancer?: string }) => RecordState} */
export function shown(state, how = {}) {
  const [replay, node, { place, trial, waiting }] = [storyOf(state), stopOf(state), state];
  if (!replay || !node) return { ...state, table: laid(state.table, null) };
  const setting = { rulesData: replay.rulesData, stage: stageOf(state, replay) };
  const parent = replay.nodes[node.parent ?? ""];
  if (place.lesson && parent) {
    const arrows = [...arrowOf(node, "bad"), ...arrowOf(replay.nodes[node.better ?? ""], "good")];
    return { ...state, table: laid(state.table, { scene: parent.scene, move: null }, { ...setting, arrows }) };
  }
  const isActing = waiting?.for === "defence";
  const snapshot = trial?.nodes.at(isActing ? -2 : -1) ?? node;
  const isDone = isActing || verdictOf(state)?.kind === "solved" || state.soundness?.isUnsolvable;
  const legalMoves = isDone && !place.solution ? [] : trial?.legalMoves;
  return { ...state, table: laid(state.table, snapshot, { ...setting, ...hintMarks(state), ...how, legalMoves }) };
}
