// The ways through a story: each gives what differs in the next place, or null if it leads nowhere.

/** @import { Stop, Story } from "../../schema.js" */
/** @import { Place } from "./route.js" */
/** @import { Reading } from "./state.js" */

import { atPly, isInVariation, mainPly } from "./route.js";
import { isSolving, isVeiled } from "./state.js";

/** @typedef {"start" | "end" | "forward" | "back" | "up" | "down" | "branch" | "trunk" | "mistake"} Stride */
/** @typedef {(reading: Reading, story: Story, stop: Stop) => Partial<Place> | null} Way */

/** @type {(ply: string | null | undefined) => Partial<Place> | null} */
const at = (ply) => (ply ? atPly(ply) : null);

/**
 * The nearest move of the main line: a file may have been shortened, or a side may not see variations.
 * @type {(story: Story, ply: string) => string}
 */
export const nearest = (story, ply) => String(Math.max(0, Math.min(mainPly(ply), story.length)));

/**
 * The first variation that the record has in place of the next move.
 * @type {(story: Story, stop: Stop) => string | undefined}
 */
export const branchAfter = (story, { next }) => story.nodes[next ?? ""]?.rivals?.[1];

/**
 * Another of the moves that the record has in place of this one.
 * @type {(by: number) => Way}
 */
const rival =
  (by) =>
  (reading, _, { rivals }) =>
    rivals && !isVeiled(reading) ? at(rivals.at((rivals.indexOf(reading.place.ply) + by) % rivals.length)) : null;

/** @type {Record<Stride, Way>} */
export const STRIDES = {
  start: () => at("0"),
  end: (reading, story) => (isSolving(reading) ? null : at(String(story.length))),
  forward: ({ place }, _, stop) => (place.tried.length ? null : at(place.lesson ? place.ply : stop.next)),
  back: (reading, _, stop) => {
    const { tried } = reading.place;
    if (!tried.length) return at(stop.parent);
    const withDefence = isSolving(reading) && tried.length % 2 === 0;
    return { tried: tried.slice(0, withDefence ? -2 : -1) };
  },
  down: rival(1),
  up: rival(-1),
  branch: (_, story, stop) => at(branchAfter(story, stop)),
  trunk: ({ place }) => (isInVariation(place.ply) ? at(String(mainPly(place.ply))) : null),
  mistake: ({ place }, { mistakes }) => {
    const ply = mistakes.find((each) => Number(each) > mainPly(place.ply)) ?? mistakes[0];
    return ply ? { ...at(ply), lesson: true } : null;
  },
};
