// Chooses the language and remembers it between visits. The server chooses for a served page; an export chooses here.

/** @import { State } from "../state/state.js" */
/** @import { Dispatch } from "../state/events.js" */
/** @import { Language } from "../i18n.js" */

import { LANGUAGES, nextLanguage } from "../draw/common.js";
import { byId } from "../draw/dom.js";
import { firstLanguage } from "../i18n.js";
import { isOnSite } from "./host.js";
import { savedLanguage, writeItem } from "./storage.js";

const isExported = () => !document.querySelector("script[src]");

/** @returns {Language} */
export const initialLanguage = () =>
  firstLanguage(isExported() ? [savedLanguage(), ...navigator.languages] : [document.documentElement.lang], LANGUAGES);

/** @type {(state: State, before: State | null) => void} */
export function saveLanguage({ language }, before) {
  if (!before || language === before.language) return;
  if (isExported() || isOnSite) writeItem("localStorage", "language", language);
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing from browsers still in use
  else document.cookie = `apsaras-language=${language}; path=/; max-age=31536000; samesite=strict`;
}

/** @param {{ dispatch: Dispatch, getState: () => State }} store */
export function listenToLanguageSwitch({ dispatch, getState }) {
  byId("language").addEventListener("click", () =>
    dispatch({ type: "switchLanguage", language: nextLanguage(getState().language) }),
  );
}
