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
    const work = JSON.parse(recall("localStorage", nameOf(kind, id)));
    return work.draft && Array.isArray(work.acts) ? work : null;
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
const unanswered = ({ acts }) => acts.filter((act) => act.do === "move" || act.do === "set");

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
    remember(
      "localStorage",
      nameOf(kind, id),
      JSON.stringify({ ...latest, acts: unanswered(latest), time: Date.now() }),
    );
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
