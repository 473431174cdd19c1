// Types only: all that can happen to a record's page.

/** @import { Hint, Progress, RecordPage, Soundness, TriedLine } from "../../schema.js" */
/** @import { CommonEvent, TableEvent } from "../events.js" */
/** @import { Message } from "../state.js" */
/** @import { Place } from "./route.js" */
/** @import { Stride } from "./navigation.js" */

/**
 * What takes its turn: it starts from where the one before it has ended.
 * @typedef {TableEvent
 *   | { type: "go", to: Partial<Place> }
 *   | { type: "reload" }
 *   | { type: "stride", stride: Stride }
 *   | { type: "toggleSolution" }
 *   | { type: "playFromHere" }
 *   | { type: "playBetter" }
 *   | { type: "tryAgain" }
 *   | { type: "tick" }
 *   | { type: "begin" }
 *   | { type: "hint" }} Wish
 */

/**
 * What ends a wait.
 * @typedef {{ type: "recordCame", page: RecordPage }
 *   | { type: "lineCame", line: TriedLine }
 *   | { type: "defenceDue" }
 *   | { type: "failed", notice: Message }} Answer
 */

/**
 * @typedef {Wish | Answer
 *   | { type: "hintsCame", hints: readonly Hint[] }
 *   | { type: "hintsFailed", notice: Message }
 *   | { type: "soundnessCame", soundness: Soundness }
 *   | { type: "setReview", isOn: boolean, notice?: Message }
 *   | { type: "progressCame", progress: Progress }
 *   | { type: "toggleAutoplay" }
 *   | { type: "fileSeen", version: string }
 *   | { type: "copied", what: "line" | "position", worked: boolean }} OwnEvent
 */

/** @typedef {OwnEvent | CommonEvent} RecordEvent */
/** @typedef {(event: RecordEvent) => void} Dispatch */

export {};
