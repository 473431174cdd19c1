// The types of the events that can occur on any page.

/** @import { Choice } from "../schema.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Message } from "./state.js" */

/**
 * @typedef {{ type: "choose", choice: Choice } | { type: "narrow", apsara: string } | { type: "restart", dancer?: string }} Tap
 */

/**
 * The events that `createUpdate` handles in the same way for every page.
 * @typedef {Tap
 *   | { type: "flipBoard" }
 *   | { type: "resized", viewport: Viewport }
 *   | { type: "switchLanguage", language: string }
 *   | { type: "notify", notice: Message | null }
 *   | { type: "serverPolled", isUp: boolean }} CommonEvent
 */

/**
 * The events that the table passes to its page: a move was completed, or a card without a tap target was tapped.
 * @typedef {{ type: "move", text: string } | { type: "cardTapped", apsara: string }} TableEvent
 */

/** @typedef {(event: CommonEvent | TableEvent) => void} Dispatch */

export {};
