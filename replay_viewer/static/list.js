// The entry point of the first page and the puzzle course. The server renders their lists, in the request's language.

/** @import { State } from "./state/state.js" */

import { drawCommon, localizerFor } from "./draw/common.js";
import { byId, fieldById, find, findAll, setText } from "./draw/dom.js";
import { host } from "./effects/host.js";
import { initialLanguage, listenToLanguageSwitch, saveLanguage } from "./effects/language.js";
import { pollVersion } from "./effects/server.js";
import { solvedPuzzles, writeItem } from "./effects/storage.js";
import { createStore } from "./effects/store.js";
import { acceptDrops, upload, uploadText } from "./effects/uploads.js";
import { initialState } from "./state/state.js";
import { createUpdate } from "./state/update.js";

/** @typedef {State & { count: number | null, solved: readonly string[] }} ListState */
/** @typedef {{ type: "listed", count: number | null, solved: readonly string[] }} Listed */

const hasList = Boolean(find(document, "#records")); // the error page has no list

/** Returns this page's address. Its `page` is named, since a list of one record would otherwise open that record. */
function listUrl() {
  const { pathname, searchParams } = host.address();
  if (!searchParams.has("page")) searchParams.set("page", "1");
  return `${pathname}?${searchParams}`;
}

async function refreshList() {
  const page = new DOMParser().parseFromString(await (await host.fetch(listUrl())).text(), "text/html");
  const fresh = page.getElementById("records");
  if (fresh) byId("records").replaceWith(fresh);
}

/** @type {(state: State, before: State | null) => void} */
function reloadInNewLanguage({ language }, before) {
  if (before && language !== before.language) host.reload();
}

/** @param {ListState} state */
function drawCounts(state) {
  if (!hasList) return;
  const { t } = localizerFor(state);
  const puzzles = [...findAll(document, "[data-puzzle]")];
  const solved = puzzles.filter(({ dataset }) => dataset.puzzle?.split(" ").some((key) => state.solved.includes(key)));
  for (const tile of solved) find(tile, ".solved")?.removeAttribute("hidden");
  setText("solved-count", solved.length ? t("list.solved", { count: solved.length, total: puzzles.length }) : "");
  if (find(document, "#count")) setText("count", state.count === null ? "" : t("list.count", state));
}

/** @type {(state: ListState, event: Listed | { type: "move" | "cardTapped" }) => ListState} */
const listed = (state, event) =>
  event.type === "listed" ? { ...state, count: event.count, solved: event.solved } : state;

/** @type {ListState} */
const initial = { ...initialState(initialLanguage()), count: null, solved: solvedPuzzles() };
const store = createStore(initial, createUpdate(listed), [saveLanguage, reloadInNewLanguage, drawCommon, drawCounts]);
listenToLanguageSwitch(store);
acceptDrops(store);

if (hasList) {
  if (host.address().pathname === "/")
    addEventListener("pageshow", () => writeItem("sessionStorage", "list", listUrl()));
  byId("open").addEventListener("submit", (event) => {
    event.preventDefault();
    uploadText(store, fieldById("pasted").value);
  });
  byId("file-input").addEventListener("change", () => upload(store, [...(fieldById("file-input").files ?? [])]));
  pollVersion("", store.dispatch, async ({ version, count }) => {
    if (version !== byId("records").dataset.version) await refreshList();
    store.dispatch({ type: "listed", count: count ?? null, solved: solvedPuzzles() });
  });
}
