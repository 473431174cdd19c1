// The first page and the course. The server makes their lists, in the language of the request.

/** @import { State } from "./state/state.js" */

import { drawFrame, tellingIn } from "./draw/common.js";
import { byId, fieldById, find, findAll, setText } from "./draw/dom.js";
import { firstLanguage, rememberLanguage } from "./effects/language.js";
import { watch } from "./effects/server.js";
import { remember, solvedPuzzles } from "./effects/storage.js";
import { run } from "./effects/store.js";
import { acceptDrops, upload, uploadText } from "./effects/uploads.js";
import { firstState } from "./state/state.js";
import { updating } from "./state/update.js";

/** @typedef {State & { count: number | null, solved: readonly string[] }} ListState */
/** @typedef {{ type: "listed", count: number | null, solved: readonly string[] }} Listed */

const hasList = Boolean(find(document, "#records")); // the page that says "not found" has none

async function refreshList() {
  const address = new URL(location.href);
  if (!address.searchParams.has("page")) address.searchParams.set("page", "1");
  const page = new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html");
  const fresh = page.getElementById("records");
  if (fresh) byId("records").replaceWith(fresh);
}

/** @type {(state: State, before: State | null) => void} */
function reloadInNewLanguage({ language }, before) {
  if (before && language !== before.language) location.reload();
}

/** @param {ListState} state */
function drawCounts(state) {
  if (!hasList) return;
  const { say } = tellingIn(state);
  const puzzles = [...findAll(document, "[data-puzzle]")];
  const solved = puzzles.filter(({ dataset }) => state.solved.includes(dataset.puzzle ?? ""));
  for (const tile of solved) find(tile, ".solved")?.removeAttribute("hidden");
  setText("solved-count", solved.length ? say("list.solved", { count: solved.length, total: puzzles.length }) : "");
  if (find(document, "#count")) setText("count", state.count === null ? "" : say("list.count", state));
}

/** @type {(state: ListState, event: Listed | { type: "move" | "cardTapped" }) => ListState} */
const listed = (state, event) =>
  event.type === "listed" ? { ...state, count: event.count, solved: event.solved } : state;

/** @type {ListState} */
const first = { ...firstState(firstLanguage()), count: null, solved: solvedPuzzles() };
const loop = run(first, updating(listed), [rememberLanguage, reloadInNewLanguage, drawFrame, drawCounts]);
byId("language").addEventListener("click", () => loop.dispatch({ type: "switchLanguage" }));
acceptDrops(loop);

if (hasList) {
  const here = new URLSearchParams(location.search);
  if (!here.has("page")) here.set("page", "1");
  if (location.pathname === "/") addEventListener("pageshow", () => remember("sessionStorage", "list", `/?${here}`));
  byId("open").addEventListener("submit", (event) => {
    event.preventDefault();
    uploadText(loop, fieldById("pasted").value);
  });
  byId("chosen").addEventListener("change", () => upload(loop, [...(fieldById("chosen").files ?? [])]));
  watch("", loop.dispatch, async ({ version, count }) => {
    if (version !== byId("records").dataset.version) await refreshList();
    loop.dispatch({ type: "listed", count: count ?? null, solved: solvedPuzzles() });
  });
}
