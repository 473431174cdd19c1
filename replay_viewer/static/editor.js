// The entry point of /play, /log and /compose. The three editors differ only in what the server sends.

/** @import { Subscriber } from "./effects/store.js" */
/** @import { Setting } from "./schema.js" */
/** @import { EditorState } from "./state/editor/state.js" */
/** @import { EditorEvent } from "./state/editor/update.js" */

import { drawCommon } from "./draw/common.js";
import { byId, fieldById, find } from "./draw/dom.js";
import { drawPage } from "./draw/editor/page.js";
import { withLayoutClasses } from "./draw/layout.js";
import { begin, listen } from "./effects/editor/controls.js";
import { autosaver, draftIdInUrl, listDrafts, loadWork } from "./effects/editor/drafts.js";
import { host } from "./effects/host.js";
import { initialLanguage, saveLanguage } from "./effects/language.js";
import { fetchOnChange, pollVersion, post } from "./effects/server.js";
import { readItem, writeItem } from "./effects/storage.js";
import { createStore } from "./effects/store.js";
import { keepingFocus, listenToTable } from "./effects/table.js";
import { initialEditorState, NO_WORK, nextAction } from "./state/editor/state.js";
import { update } from "./state/editor/update.js";
import { initialState } from "./state/state.js";

// Milliseconds to wait before an automatic action, so that the user can see their move or make another change.
const PAUSE = 600;

/** @type {Subscriber<EditorState, EditorEvent>} */
const fetcher = fetchOnChange(
  nextAction,
  async (action, { kind, work }, signal, dispatch) => {
    if (!work.actions.length) await new Promise((resolve) => setTimeout(resolve, PAUSE));
    /** @param {import("./schema.js").Progress} progress */
    const onProgress = (progress) => dispatch({ type: "progressed", progress });
    return { type: "pageLoaded", page: await post(`/${kind}`, { draft: work.draft, action }, { signal, onProgress }) };
  },
  (notice) => ({ type: "failed", notice }),
);

/** @type {Subscriber<EditorState, EditorEvent>} */
function saveHelp({ help }, before) {
  if (before && help !== before.help) writeItem("localStorage", "help", help);
}

/** @type {{ kind: string, form: Setting[] }} */
const { kind, form } = JSON.parse(byId("data").textContent);
const work = loadWork(kind, draftIdInUrl()) ?? NO_WORK;
const storedHelp = readItem("localStorage", "help");
const help = storedHelp === "off" || storedHelp === "all" ? storedHelp : "new";
const store = createStore(
  initialEditorState(initialState(initialLanguage()), { kind, form, drafts: listDrafts(kind), help }, work),
  update,
  [autosaver(kind, work), fetcher, saveHelp, saveLanguage, drawCommon, keepingFocus(withLayoutClasses(drawPage))],
);
listenToTable(store);
listen(store);
pollVersion("file=none", store.dispatch);

// A link from a replay has a position and its mover in the URL's fragment.
const params = new URLSearchParams(host.address().hash.slice(1));
const [position, mover] = [params.get("position"), params.get("mover")];
if (draftIdInUrl() && !work.draft) store.dispatch({ type: "notify", notice: { key: "editor.missing" } });
if (position && !work.draft) {
  fieldById("pasted").value = position;
  if (mover) store.dispatch({ type: "set", name: "color", value: mover });
  if (kind === "compose") begin(store);
  else find(byId("begin"), "button")?.focus();
}
