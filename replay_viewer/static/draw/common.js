// What every page has: its fixed labels in the current language, and the notice.

/** @import { State } from "../state/state.js" */
/** @import { Catalogs, Say } from "../i18n.js" */

import { tellingOf } from "../i18n.js";
import { byId, findAll, setText } from "./dom.js";

/** @type {Catalogs} */
const CATALOGS = JSON.parse(byId("messages").textContent);

/** @param {State} state */
export const tellingIn = (state) => tellingOf(CATALOGS, state.language, state.sprites);

/** @param {Say} say */
function translate(say) {
  for (const element of findAll(document, "[data-t]")) element.textContent = say(element.getAttribute("data-t"));
  for (const element of findAll(document, "[data-label]")) {
    const label = say(element.getAttribute("data-label"));
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}

/** @type {(state: State, before: State | null) => void} */
export function drawFrame(state, before) {
  const { say, read } = tellingIn(state);
  if (state.language !== before?.language) {
    translate(say);
    document.documentElement.lang = state.language === "zh" ? "zh-Hans" : "en";
    byId("language").lang = say("language.other.tag");
  }
  const notice = state.isOffline ? { key: "offline" } : state.notice;
  setText("notice", notice ? read(notice.words) || say(notice.key, notice.values) : "");
  byId("notice").hidden = !notice;
}
