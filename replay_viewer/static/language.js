// English or Chinese. The server chooses from the browser's languages; an exported page does so here.

import { byId } from "./dom.js";

const catalogs = JSON.parse(byId("messages").textContent);
const LANGUAGE_KEY = "apsaras-language";
const isServed = location.protocol !== "file:" && !document.querySelector("meta[http-equiv]");

function firstLanguage() {
  if (isServed) return document.documentElement.lang.slice(0, 2);
  let chosen = "";
  try {
    chosen = localStorage.getItem(LANGUAGE_KEY) ?? "";
  } catch {
    // Some browsers keep no storage for a file on disk.
  }
  return [chosen, ...navigator.languages].map((tag) => tag.slice(0, 2)).find((code) => code in catalogs) ?? "en";
}

let language = firstLanguage();

export const inChinese = () => language === "zh";

export const say = (key, values = {}) =>
  (catalogs[language][key] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);

export function translate(root = document) {
  for (const element of root.querySelectorAll("[data-t]")) element.textContent = say(element.dataset.t);
  for (const element of root.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", say(element.dataset.label));
    element.setAttribute("title", say(element.dataset.label));
  }
  document.documentElement.lang = inChinese() ? "zh-Hans" : "en";
  byId("language").lang = say("language.other.tag");
}

export function offerLanguages(onSwitch) {
  translate();
  byId("language").addEventListener("click", () => {
    language = inChinese() ? "en" : "zh";
    try {
      if (isServed) document.cookie = `${LANGUAGE_KEY}=${language}; path=/; max-age=31536000; samesite=strict`;
      else localStorage.setItem(LANGUAGE_KEY, language);
    } catch {
      // The choice then lasts for this visit only.
    }
    translate();
    onSwitch();
  });
}
