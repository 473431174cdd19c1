// Types only: what can happen on any page.

/** @import { Choice } from "../schema.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Message } from "./state.js" */

/**
 * @typedef {{ type: "choose", choice: Choice } | { type: "narrow", apsara: string } | { type: "restart", dancer?: string }} Tap
 */

/**
 * These are dealt with for every page alike.
 * @typedef {Tap
 *   | { type: "flipBoard" }
 *   | { type: "resized", viewport: Viewport }
 *   | { type: "switchLanguage" }
 *   | { type: "notify", notice: Message | null }
 *   | { type: "serverPolled", isUp: boolean }} CommonEvent
 */

/**
 * What the table tells its page: the picker has made a move, or a card was tapped that no mark covers.
 * @typedef {{ type: "move", text: string } | { type: "cardTapped", apsara: string }} TableEvent
 */

/** @typedef {(event: CommonEvent | TableEvent) => void} Dispatch */

export {};
