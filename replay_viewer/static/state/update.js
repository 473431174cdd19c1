// The one way in which a state changes. It touches nothing else: a request is a want that is put into the state.

/** @import { CommonEvent, TableEvent, Tap } from "./events.js" */
/** @import { State } from "./state.js" */

import { applyTap } from "./picking.js";
import { withTable } from "./state.js";

/**
 * A page's whole `update`, from the function for its `updatePage` events.
 * @template {State} S
 * @template {{ type: string }} E
 * @param {(state: S, event: E | TableEvent) => S} updatePage
 * @returns {(state: S, event: E | TableEvent | CommonEvent) => S}
 */
export function createUpdate(updatePage) {
  /** @type {(state: S, tap: Tap) => S} */
  function onTap(state, tap) {
    if (!state.table.picking) return state;
    const next = applyTap(state.table.picking, tap);
    if ("remaining" in next) return withTable(state, { picking: next });
    return updatePage(withTable(state, { picking: null }), { type: "move", text: next.text });
  }

  return (state, anyEvent) => {
    const event = /** @type {CommonEvent} */ (anyEvent);
    switch (event.type) {
      case "choose":
      case "narrow":
      case "restart":
        return onTap(state, event);
      case "flipBoard":
        return withTable(state, { isFlipped: !state.table.isFlipped, animateFrom: null });
      case "resized":
        return withTable(state, { viewport: event.viewport });
      case "switchLanguage":
        return withTable({ ...state, language: state.language === "zh" ? "en" : "zh" }, { animateFrom: null });
      case "notify":
        return { ...state, notice: event.notice };
      case "serverPolled": {
        if (event.isUp !== state.isOffline) return state;
        const notice = state.notice?.key === "unanswered" ? null : state.notice;
        return { ...state, isOffline: !event.isUp, notice };
      }
      default:
        return updatePage(state, /** @type {E | TableEvent} */ (anyEvent));
    }
  };
}
