// The one way in which a state changes. It touches nothing else: a request is a want that is put into the state.

/** @import { CommonEvent, TableEvent, Tap } from "./events.js" */
/** @import { State } from "./state.js" */

import { tapped } from "./picking.js";
import { withTable } from "./state.js";

/**
 * A page's whole `update`, from the function for its `own` events.
 * @template {State} S
 * @template {{ type: string }} E
 * @param {(state: S, event: E | TableEvent) => S} own
 * @returns {(state: S, event: E | TableEvent | CommonEvent) => S}
 */
export function updating(own) {
  /** @type {(state: S, tap: Tap) => S} */
  function picked(state, tap) {
    if (!state.table.picking) return state;
    const next = tapped(state.table.picking, tap);
    if ("left" in next) return withTable(state, { picking: next });
    return own(withTable(state, { picking: null }), { type: "move", text: next.text });
  }

  return (state, given) => {
    const event = /** @type {CommonEvent} */ (given);
    switch (event.type) {
      case "choose":
      case "narrow":
      case "restart":
        return picked(state, event);
      case "turnBoard":
        return withTable(state, { isTurned: !state.table.isTurned, actedFrom: null });
      case "resized":
        return withTable(state, { room: event.room });
      case "switchLanguage":
        return withTable({ ...state, language: state.language === "zh" ? "en" : "zh" }, { actedFrom: null });
      case "notify":
        return { ...state, notice: event.notice };
      case "heard": {
        if (event.isUp !== state.isOffline) return state;
        const notice = state.notice?.key === "unanswered" ? null : state.notice;
        return { ...state, isOffline: !event.isUp, notice };
      }
      default:
        return own(state, /** @type {E | TableEvent} */ (given));
    }
  };
}
