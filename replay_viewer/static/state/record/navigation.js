// The commands for moving through a replay. Each returns the route's fields to change, or null if it cannot move.

/** @import { Replay, ReplayNode } from "../../schema.js" */
/** @import { Route } from "./route.js" */
/** @import { Viewing } from "./state.js" */

import { atPly, isInVariation, mainPly } from "./route.js";
import { hidesSpoilers, isSolving } from "./state.js";

/** @typedef {"start" | "end" | "forward" | "back" | "up" | "down" | "enterVariation" | "leaveVariation" | "mistake"} NavCommand */
/** @typedef {(viewing: Viewing, replay: Replay, node: ReplayNode) => Partial<Route> | null} Navigate */

/** @type {(ply: string | null | undefined) => Partial<Route> | null} */
const at = (ply) => (ply ? atPly(ply) : null);

/**
 * Returns the nearest node of the main line. It is used when a file has been shortened, or variations are hidden.
 * @type {(replay: Replay, ply: string) => string}
 */
export const nearestMainPly = (replay, ply) => String(Math.max(0, Math.min(mainPly(ply), replay.length)));

/**
 * Returns the id of the first variation that replaces the next move, if there is one.
 * @type {(replay: Replay, node: ReplayNode) => string | undefined}
 */
export const variationAfter = (replay, { next }) => replay.nodes[next ?? ""]?.alternatives?.[1];

/**
 * Returns a command that goes to the next or previous alternative to the current move.
 * @type {(by: number) => Navigate}
 */
const cycleAlternatives =
  (by) =>
  (viewing, _, { alternatives }) =>
    alternatives && !hidesSpoilers(viewing)
      ? at(alternatives.at((alternatives.indexOf(viewing.route.ply) + by) % alternatives.length))
      : null;

/** @type {Record<NavCommand, Navigate>} */
export const NAV_COMMANDS = {
  start: () => at("0"),
  end: (viewing, replay) => (isSolving(viewing) ? null : at(String(replay.length))),
  forward: ({ route }, _, node) => (route.tried.length ? null : at(route.lesson ? route.ply : node.next)),
  back: (viewing, _, node) => {
    const { tried } = viewing.route;
    if (!tried.length) return at(node.parent);
    const withDefence = isSolving(viewing) && tried.length % 2 === 0;
    return { tried: tried.slice(0, withDefence ? -2 : -1) };
  },
  down: cycleAlternatives(1),
  up: cycleAlternatives(-1),
  enterVariation: (_, replay, node) => at(variationAfter(replay, node)),
  leaveVariation: ({ route }) => (isInVariation(route.ply) ? at(String(mainPly(route.ply))) : null),
  mistake: ({ route }, { mistakes }) => {
    const ply = mistakes.find((each) => Number(each) > mainPly(route.ply)) ?? mistakes[0];
    return ply ? { ...at(ply), lesson: true } : null;
  },
};
