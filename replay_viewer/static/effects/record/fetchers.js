// Loads what the state needs from a source. Hints, the soundness check and the review are fetched separately from
// `pending`, so that the page stays usable during those searches.

/** @import { Hint, RecordPage, Soundness, TriedLine } from "../../schema.js" */
/** @import { RecordEvent } from "../../state/record/events.js" */
/** @import { Route } from "../../state/record/route.js" */
/** @import { Pending, RecordState } from "../../state/record/state.js" */
/** @import { RequestOptions } from "../host.js" */
/** @import { Subscriber } from "../store.js" */

import { isReviewing, isSolving } from "../../state/record/state.js";
import { fetchOnChange } from "../server.js";

/**
 * @template Result
 * @typedef {(page: RecordPage | null, route: Route, options: RequestOptions) => Promise<Result>} Load
 */

/**
 * Where a record's data comes from: the server, or an export itself.
 * @typedef {object} Source
 * @property {Load<RecordPage>} record
 * @property {Load<TriedLine>} line
 * @property {Load<readonly Hint[]>} hints
 * @property {Load<Soundness>} soundness
 * @property {Load<unknown>} [review]
 */

/** @typedef {Subscriber<RecordState, RecordEvent>} Fetcher */

/** Milliseconds before the defence is shown, so that the user's own move can be animated, or at least seen. */
const defencePause = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 300 : 1200);

/** @type {(source: Source) => Fetcher[]} */
export function fetchersFrom(source) {
  /** @type {(pending: Pending, state: RecordState, signal: AbortSignal) => Promise<RecordEvent>} */
  async function fetchPending(pending, state, signal) {
    if (pending.for === "defence") {
      return new Promise((resolve) => setTimeout(resolve, defencePause(), { type: "defenceDue" }));
    }
    const { route } = pending.transition;
    return pending.for === "record"
      ? { type: "recordLoaded", page: await source.record(state.page, route, { signal }) }
      : { type: "lineLoaded", line: await source.line(pending.page, route, { signal }) };
  }

  /** @type {Fetcher} */
  const pendingFetcher = fetchOnChange(
    (state) => state.pending,
    fetchPending,
    (notice) => ({ type: "failed", notice }),
  );

  /** @type {Fetcher} */
  const hints = fetchOnChange(
    (state) => (state.hints?.all ? null : state.hints),
    async (_, { page, route }, signal) => ({ type: "hintsLoaded", hints: await source.hints(page, route, { signal }) }),
    (notice) => ({ type: "hintsFailed", notice }),
  );

  /** @type {Fetcher} */
  const soundness = fetchOnChange(
    (state) => (isSolving(state) && !state.soundness ? state.page : null),
    async (page, { route }, signal) => ({
      type: "soundnessLoaded",
      soundness: await source.soundness(page, route, { signal }),
    }),
    () => ({ type: "soundnessLoaded", soundness: { isUnsolvable: false, solverNote: null } }),
  );

  /** @type {Fetcher} */
  const review = fetchOnChange(
    (state) => (isReviewing(state) ? state.page : null),
    async (page, { route }, signal, dispatch) => {
      await source.review?.(page, route, {
        signal,
        onProgress: (progress) => dispatch({ type: "progressed", progress }),
      });
      return { type: "reload" };
    },
    (notice) => ({ type: "setReview", isOn: false, notice }),
  );

  return [pendingFetcher, hints, soundness, review];
}
