// Derives the table from the current route, with the picker open if a move can be made there.

/** @import { Arrow, Replay, Scene, Snapshot } from "../../schema.js" */
/** @import { Table } from "../table.js" */
/** @import { RecordState } from "./state.js" */

import { boxAround, cellsOf } from "../camera.js";
import { withSnapshot } from "../table.js";
import { isInVariation, mainPly } from "./route.js";
import { hidesSpoilers, hintOf, nodeOf, replayOf, verdictOf } from "./state.js";

/**
 * Returns the ids of the main line's nodes that may be shown.
 * @type {(state: RecordState, replay: Replay) => string[]}
 */
export const mainLine = (state, replay) =>
  replay.order.filter(
    (ply) => !isInVariation(ply) && (!hidesSpoilers(state) || Number(ply) <= mainPly(state.route.ply)),
  );

/** @type {(state: RecordState, replay: Replay) => Table["preferredBox"]} */
function mainLineBox(state, replay) {
  const cells = mainLine(state, replay).flatMap((ply) => cellsOf(replay.nodes[ply].scene));
  return cells.length ? boxAround(cells) : null;
}

/** @type {(snapshot: Snapshot | undefined, kind: Arrow["kind"]) => Arrow[]} */
const arrowOf = (snapshot, kind) => (snapshot?.move?.animation ? [{ animation: snapshot.move.animation, kind }] : []);

/** @type {(state: RecordState) => Pick<Table, "arrows" | "highlighted">} */
export function hintOverlays(state) {
  const { apsara, animation } = hintOf(state) ?? {};
  return { highlighted: apsara ? [apsara] : [], arrows: animation ? [{ animation, kind: "good" }] : [] };
}

/** @type {(state: RecordState, options?: { animateFrom?: Scene | null, dancer?: string }) => RecordState} */
export function updateDisplay(state, options = {}) {
  const [replay, node, { route, triedLine, pending }] = [replayOf(state), nodeOf(state), state];
  if (!replay || !node) return { ...state, table: withSnapshot(state.table, null) };
  const base = { rulesData: replay.rulesData, preferredBox: mainLineBox(state, replay) };
  const parent = replay.nodes[node.parent ?? ""];
  if (route.lesson && parent) {
    const arrows = [...arrowOf(node, "bad"), ...arrowOf(replay.nodes[node.better ?? ""], "good")];
    return { ...state, table: withSnapshot(state.table, { scene: parent.scene, move: null }, { ...base, arrows }) };
  }
  const awaitsDefence = pending?.for === "defence";
  const snapshot = triedLine?.nodes.at(awaitsDefence ? -2 : -1) ?? node;
  const isDone = awaitsDefence || verdictOf(state)?.kind === "solved" || state.soundness?.isUnsolvable;
  const legalMoves = isDone && !route.solution ? [] : triedLine?.legalMoves;
  return {
    ...state,
    table: withSnapshot(state.table, snapshot, { ...base, ...hintOverlays(state), ...options, legalMoves }),
  };
}
