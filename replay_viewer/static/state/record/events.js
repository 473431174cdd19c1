// The types of the events that can occur on a record's page.

/** @import { Hint, Progress, RecordPage, Soundness, TriedLine } from "../../schema.js" */
/** @import { CommonEvent, TableEvent } from "../events.js" */
/** @import { Message } from "../state.js" */
/** @import { Route } from "./route.js" */
/** @import { Copyable } from "./state.js" */
/** @import { NavCommand } from "./navigation.js" */

/**
 * These events are queued while something is pending, so that each one starts where the one before it ended.
 * @typedef {TableEvent
 *   | { type: "go", to: Partial<Route> }
 *   | { type: "reload" }
 *   | { type: "navigate", command: NavCommand }
 *   | { type: "toggleSolution" }
 *   | { type: "playFromHere" }
 *   | { type: "playLine", line: "better" | "refutation" }
 *   | { type: "tryAgain" }
 *   | { type: "tick" }
 *   | { type: "tryMove" }
 *   | { type: "hint" }} QueuedEvent
 */

/**
 * These events resolve the state's `pending`.
 * @typedef {{ type: "recordLoaded", page: RecordPage }
 *   | { type: "lineLoaded", line: TriedLine }
 *   | { type: "defenceDue" }
 *   | { type: "failed", notice: Message }} ResponseEvent
 */

/**
 * @typedef {QueuedEvent | ResponseEvent
 *   | { type: "hintsLoaded", hints: readonly Hint[] }
 *   | { type: "hintsFailed", notice: Message }
 *   | { type: "soundnessLoaded", soundness: Soundness }
 *   | { type: "setReview", isOn: boolean, notice?: Message }
 *   | { type: "progressed", progress: Progress }
 *   | { type: "toggleAutoplay" }
 *   | { type: "filePolled", version: string }
 *   | { type: "copied", what: Copyable, worked: boolean }} PageEvent
 */

/** @typedef {PageEvent | CommonEvent} RecordEvent */
/** @typedef {(event: RecordEvent) => void} Dispatch */

export {};
