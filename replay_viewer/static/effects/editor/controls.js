// Turns an editor's button presses, field changes and taps into events.

/** @import { Action, EditorState } from "../../state/editor/state.js" */
/** @import { EditorEvent } from "../../state/editor/update.js" */
/** @import { Store } from "../store.js" */

import { cellAt } from "../../draw/board.js";
import { localizerFor } from "../../draw/common.js";
import { byId, fieldById, targetIn } from "../../draw/dom.js";
import { copy, downloadRecords } from "../files.js";
import { host } from "../host.js";
import { noticeOf, request } from "../server.js";
import { deleteDraft, listDrafts } from "./drafts.js";

/** @typedef {Store<EditorState, EditorEvent>} EditorStore */

/** @param {EditorState} state */
const textOf = (state) => localizerFor(state).localize(state.work.text);

/** @param {EditorState} state */
const fileName = ({ kind }) => `${kind}-${new Date().toLocaleDateString("sv")}.aps`;

/**
 * Opens the editor's text on a record page. `target` is the record's number, optionally with a URL fragment.
 * @type {(store: EditorStore, target: string) => Promise<void>}
 */
async function open({ dispatch, getState }, target) {
  try {
    /** @type {{ key: string }} */
    const { key } = await request(`/open?name=${fileName(getState())}`, { method: "POST", body: textOf(getState()) });
    host.visit(`/record/${key}/${target}`);
  } catch (error) {
    dispatch({ type: "notify", notice: noticeOf(error) });
  }
}

/** @param {EditorStore} store */
export function begin({ dispatch, getState }) {
  const chosen = Object.fromEntries(getState().form.map(({ name, value }) => [name, value]));
  dispatch({ type: "action", action: { ...chosen, pasted: fieldById("pasted").value, do: "begin" } });
}

/** @type {(store: EditorStore, event: Event) => void} */
function onPress(store, event) {
  const { dispatch, getState } = store;
  const {
    action: json,
    tap,
    delete: draftId,
  } = targetIn(event, "[data-action], [data-tap], [data-delete]")?.dataset ?? {};
  /** @type {Action | undefined} */
  const action = json && JSON.parse(json);
  if (action?.do === "open") open(store, action.target);
  else if (tap) dispatch(JSON.parse(tap));
  else if (action) dispatch({ type: "action", action });
  else if (draftId && confirm(localizerFor(getState()).t("editor.delete.confirm"))) {
    deleteDraft(getState().kind, draftId);
    dispatch({ type: "listed", drafts: listDrafts(getState().kind) });
  }
}

/** @param {EditorStore} store */
export function listen(store) {
  const { dispatch, getState } = store;
  document.addEventListener("click", (event) => onPress(store, event));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && dispatch({ type: "restart" }));
  document.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement | null} */ (targetIn(event, ".settings [name]"));
    if (field) dispatch({ type: "set", name: field.name, value: field.value });
  });
  byId("board").addEventListener("click", (event) => {
    if (!targetIn(event, ".pick")) dispatch({ type: "cellTapped", cell: cellAt(getState().table, event) });
  });
  byId("begin").addEventListener("submit", (event) => {
    event.preventDefault();
    begin(store);
  });
  for (const id of ["help-toggle", "help-off"])
    byId(id).addEventListener("click", () => dispatch({ type: "toggleHelp" }));
  byId("save").addEventListener("click", () => downloadRecords(fileName(getState()), textOf(getState())));
  byId("copy").addEventListener("click", async () =>
    dispatch({ type: "copied", worked: await copy(textOf(getState())) }),
  );
  // A page restored from the back/forward cache has missed any changes made meanwhile, so it is reloaded.
  addEventListener("pageshow", ({ persisted }) => persisted && host.reload());
}
