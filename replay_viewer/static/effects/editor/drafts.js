// The drafts that this browser keeps. The address names a tab's own, and no tab writes over another's work.

/** @import { Entry, MakingState, Work } from "../../state/editor/state.js" */
/** @import { MakingEvent } from "../../state/editor/update.js" */
/** @import { Follower } from "../store.js" */

import { forget, namesIn, recall, remember } from "../storage.js";

/** @type {(kind: string, id: string) => string} */
const nameOf = (kind, id) => `draft-${kind}-${id}`;

export const addressedId = () => new URLSearchParams(location.search).get("draft") ?? "";

/** @type {(kind: string, id: string) => (Work & { time: number }) | null} */
export function keptWork(kind, id) {
  try {
    // In storage, the unanswered actions have the key `acts`. It must not change, or saved drafts would be lost.
    const { acts: actions, ...work } = JSON.parse(recall("localStorage", nameOf(kind, id)));
    return work.draft && Array.isArray(actions) ? { ...work, actions } : null;
  } catch {
    return null;
  }
}

/**
 * The latest first.
 * @type {(kind: string) => Entry[]}
 */
export const entriesOf = (kind) =>
  namesIn("localStorage", nameOf(kind, ""))
    .flatMap((id) => {
      const work = keptWork(kind, id);
      return work ? [{ id, title: work.title, time: work.time }] : [];
    })
    .sort((one, other) => other.time - one.time);

/** @type {(kind: string, id: string) => void} */
export const forgetDraft = (kind, id) => forget("localStorage", nameOf(kind, id));

/** @param {Work} work */
const unanswered = ({ actions }) => actions.filter((action) => action.do === "move" || action.do === "set");

/** @param {Work | null} work */
const gistOf = (work) => (work?.draft ? JSON.stringify([work.draft, unanswered(work)]) : "");

/**
 * Keeps each change. When another tab changes the same draft, this one goes on under a new id.
 * @type {(kind: string, first: Work) => Follower<MakingState, MakingEvent>}
 */
export function keeper(kind, first) {
  let [id, latest, kept, isCopy] = [first.draft ? addressedId() : "", first, gistOf(first), false];
  const isOvertaken = () => gistOf(keptWork(kind, id)) !== kept;

  function write() {
    if (!id || isOvertaken()) {
      [id, isCopy] = [crypto.randomUUID().slice(0, 8), Boolean(id)];
      history.replaceState(null, "", `?draft=${id}`);
    }
    const { draft, title, text } = latest;
    const stored = { draft, acts: unanswered(latest), title, text, time: Date.now() };
    remember("localStorage", nameOf(kind, id), JSON.stringify(stored));
    kept = gistOf(keptWork(kind, id));
  }

  addEventListener("storage", () => kept && isOvertaken() && write());
  return ({ work }, before, dispatch) => {
    latest = work;
    if (gistOf(work) === kept || work === before?.work) return;
    write();
    const key = gistOf(work) !== kept ? "make.unkept" : isCopy && "make.copied";
    if (key) queueMicrotask(() => dispatch({ type: "notify", notice: { key } }));
    isCopy = false;
  };
}
