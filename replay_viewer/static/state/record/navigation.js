// The ways through a story: each gives what differs in the next place, or null if it leads nowhere.

/** @import { ReplayNode, Replay } from "../../schema.js" */
/** @import { Place } from "./route.js" */
/** @import { Reading } from "./state.js" */

import { atPly, isInVariation, mainPly } from "./route.js";
import { hidesSpoilers, isSolving } from "./state.js";

/** @typedef {"start" | "end" | "forward" | "back" | "up" | "down" | "branch" | "trunk" | "mistake"} Stride */
/** @typedef {(reading: Reading, replay: Replay, node: ReplayNode) => Partial<Place> | null} Way */

/** @type {(ply: string | null | undefined) => Partial<Place> | null} */
const at = (ply) => (ply ? atPly(ply) : null);

/**
 * The nearest move of the main line: a file may have been shortened, or a side may not see variations.
 * @type {(replay: Replay, ply: string) => string}
 */
export const nearest = (replay, ply) => String(Math.max(0, Math.min(mainPly(ply), replay.length)));

/**
 * The first variation that the record has in place of the next move.
 * @type {(replay: Replay, node: ReplayNode) => string | undefined}
 */
export const branchAfter = (replay, { next }) => replay.nodes[next ?? ""]?.alternatives?.[1];

/**
 * Another of the moves that the record has in place of this one.
 * @type {(by: number) => Way}
 */
const rival =
  (by) =>
  (reading, _, { alternatives }) =>
    alternatives && !hidesSpoilers(reading)
      ? at(alternatives.at((alternatives.indexOf(reading.place.ply) + by) % alternatives.length))
      : null;

/** @type {Record<Stride, Way>} */
export const STRIDES = {
  start: () => at("0"),
  end: (reading, replay) => (isSolving(reading) ? null : at(String(replay.length))),
  forward: ({ place }, _, node) => (place.tried.length ? null : at(place.lesson ? place.ply : node.next)),
  back: (reading, _, node) => {
    const { tried } = reading.place;
    if (!tried.length) return at(node.parent);
    const withDefence = isSolving(reading) && tried.length % 2 === 0;
    return { tried: tried.slice(0, withDefence ? -2 : -1) };
  },
  down: rival(1),
  up: rival(-1),
  branch: (_, replay, node) => at(branchAfter(replay, node)),
  trunk: ({ place }) => (isInVariation(place.ply) ? at(String(mainPly(place.ply))) : null),
  mistake: ({ place }, { mistakes }) => {
    const ply = mistakes.find((each) => Number(each) > mainPly(place.ply)) ?? mistakes[0];
    return ply ? { ...at(ply), lesson: true } : null;
  },
};
