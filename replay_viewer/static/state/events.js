// The types of the events that can occur on any page.

/** @import { Choice, Lying } from "../schema.js" */
/** @import { Viewport } from "./camera.js" */
/** @import { Message } from "./state.js" */

/**
 * A tap on the way to a move. `hold` chooses a card of the hand and how it lies, whatever was chosen before.
 * @typedef {{ type: "choose", choice: Choice }
 *   | { type: "narrow", apsara: string }
 *   | { type: "hold", card: string, lying: Lying }
 *   | { type: "restart", dancer?: string }} Tap
 */

/**
 * The events that `createUpdate` handles in the same way for every page.
 * @typedef {Tap
 *   | { type: "preview", choice: Choice | null }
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
