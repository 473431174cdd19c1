// Draws what every page has: the fixed labels in the current language, and the notice.

/** @import { State } from "../state/state.js" */
/** @import { Catalogs, Translate } from "../i18n.js" */

import { createLocalizer } from "../i18n.js";
import { byId, findAll, setText, showLanguage } from "./dom.js";

/** @type {Catalogs} */
const CATALOGS = JSON.parse(byId("messages").textContent);

/** @param {State} state */
export const localizerFor = (state) => createLocalizer(CATALOGS, state.language, state.sprites);

export const LANGUAGES = Object.keys(CATALOGS);

/**
 * Returns the language that the switch leads to. It goes through all of them in turn.
 * @param {string} language
 */
export const nextLanguage = (language) => LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length];

/** @type {(t: Translate, language: string) => void} */
function translate(t, language) {
  const next = CATALOGS[nextLanguage(language)];
  document.documentElement.lang = t("language.tag");
  Object.assign(byId("language"), { lang: next["language.tag"], textContent: next["language.name"] });
  showLanguage(language);
  for (const element of findAll(document, "[data-t]")) element.textContent = t(element.getAttribute("data-t"));
  for (const element of findAll(document, "[data-label]")) {
    const label = t(element.getAttribute("data-label"));
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}

/** @type {(state: State, before: State | null) => void} */
export function drawCommon(state, before) {
  const { t, localize } = localizerFor(state);
  if (state.language !== before?.language) translate(t, state.language);
  const notice = state.isOffline ? { key: "offline" } : state.notice;
  setText("notice", notice ? localize(notice.localized) || t(notice.key, notice.values) : "");
  byId("notice").hidden = !notice;
}
