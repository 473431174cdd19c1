// Saves drafts in localStorage. Each tab's URL names its draft, and no tab overwrites another tab's work.

/** @import { DraftEntry, EditorState, Work } from "../../state/editor/state.js" */
/** @import { EditorEvent } from "../../state/editor/update.js" */
/** @import { Subscriber } from "../store.js" */

import { pendingEdits } from "../../state/editor/state.js";
import { host } from "../host.js";
import { namesAfterPrefix, readItem, removeItem, writeItem } from "../storage.js";

/** @type {(kind: string, id: string) => string} */
const nameOf = (kind, id) => `draft-${kind}-${id}`;

// `crypto.randomUUID` is missing where a site is served without HTTPS.
const newId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(16).padStart(8, "0");

export const draftIdInUrl = () => host.address().searchParams.get("draft") ?? "";

/** @type {(kind: string, id: string) => (Work & { time: number }) | null} */
export function loadWork(kind, id) {
  try {
    // In storage, the unanswered actions have the key `acts`. It must not change, or saved drafts would be lost.
    const { acts: actions, ...work } = JSON.parse(readItem("localStorage", nameOf(kind, id)));
    return work.draft && Array.isArray(actions) ? { ...work, actions } : null;
  } catch {
    return null;
  }
}

/**
 * Lists the saved drafts of one editor, the most recent first.
 * @type {(kind: string) => DraftEntry[]}
 */
export const listDrafts = (kind) =>
  namesAfterPrefix("localStorage", nameOf(kind, ""))
    .flatMap((id) => {
      const work = loadWork(kind, id);
      return work ? [{ id, title: work.title, time: work.time }] : [];
    })
    .sort((one, other) => other.time - one.time);

/** @type {(kind: string, id: string) => void} */
export const deleteDraft = (kind, id) => removeItem("localStorage", nameOf(kind, id));

/** @param {Work | null} work */
const contentOf = (work) => (work?.draft ? JSON.stringify([work.draft, pendingEdits(work)]) : "");

/**
 * Returns a subscriber that saves each change. If another tab changes the same draft, this tab continues with a copy
 * under a new id.
 * @type {(kind: string, initial: Work) => Subscriber<EditorState, EditorEvent>}
 */
export function autosaver(kind, initial) {
  let [id, latest, saved, isCopy] = [initial.draft ? draftIdInUrl() : "", initial, contentOf(initial), false];
  const isChangedElsewhere = () => contentOf(loadWork(kind, id)) !== saved;

  function write() {
    if (!id || isChangedElsewhere()) {
      [id, isCopy] = [newId(), Boolean(id)];
      host.replaceAddress(`?draft=${id}`);
    }
    const { draft, title, text } = latest;
    const stored = { draft, acts: pendingEdits(latest), title, text, time: Date.now() };
    writeItem("localStorage", nameOf(kind, id), JSON.stringify(stored));
    saved = contentOf(loadWork(kind, id));
  }

  addEventListener("storage", () => saved && isChangedElsewhere() && write());
  return ({ work }, before, dispatch) => {
    latest = work;
    if (contentOf(work) === saved || work === before?.work) return;
    write();
    const key = contentOf(work) !== saved ? "editor.not-stored" : isCopy && "editor.forked";
    if (key) queueMicrotask(() => dispatch({ type: "notify", notice: { key } }));
    isCopy = false;
  };
}
