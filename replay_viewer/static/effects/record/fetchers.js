// Getting from the server what the state wants. A search runs beside the waits, so that the page stays usable.

/** @import { FileVersion, Progress, RecordPage } from "../../schema.js" */
/** @import { RecordEvent } from "../../state/record/events.js" */
/** @import { RecordState, Wait } from "../../state/record/state.js" */
/** @import { Follower } from "../store.js" */

import { isReviewing, isSolving } from "../../state/record/state.js";
import { answering, call, post } from "../server.js";
import { rememberedIdentity } from "./url.js";

/** @typedef {Follower<RecordState, RecordEvent>} Asker */

/** For the solver's own move to be acted out, or just seen. */
const defencePause = () => (matchMedia("(prefers-reduced-motion: reduce)").matches ? 300 : 1200);

/** @type {(file: Pick<FileVersion, "url" | "fingerprint">, endpoint: string, query?: Record<string, string>) => string} */
const pathOf = ({ url, fingerprint }, endpoint, query) =>
  `${url}${endpoint}?${new URLSearchParams({ id: fingerprint, ...query })}`;

/** @type {(url: string) => Asker[]} */
export function askers(url) {
  const first = { url, fingerprint: rememberedIdentity() };
  /** @param {RecordPage | null} page */
  const fileOf = (page) => page?.file ?? first;

  /** @type {(wait: Wait, state: RecordState, signal: AbortSignal) => Promise<RecordEvent>} */
  async function answer(wait, state, signal) {
    if (wait.for === "defence") {
      return new Promise((resolve) => setTimeout(resolve, defencePause(), { type: "defenceDue" }));
    }
    const { place } = wait.journey;
    const reviewed = place.review && { review: "1" };
    if (wait.for === "record") {
      const query = { as: place.as, ply: place.ply, ...reviewed, ...(place.solution && { solution: "1" }) };
      return { type: "recordCame", page: await call(pathOf(fileOf(state.page), "", query), { signal }) };
    }
    const endpoint = isSolving({ page: wait.page, place }) ? "/attempt" : "/try";
    const line = { as: wait.page.replay?.viewpoint, node: place.ply, moves: place.tried };
    return {
      type: "lineCame",
      line: await post(pathOf(fileOf(wait.page), endpoint, { ...reviewed }), line, { signal }),
    };
  }

  /** @type {Asker} */
  const waits = answering(
    (state) => state.waiting,
    answer,
    (notice) => ({ type: "failed", notice }),
  );

  /** @type {Asker} */
  const hints = answering(
    (state) => (state.hints?.all ? null : state.hints),
    async (_, { page, place }, signal) => ({
      type: "hintsCame",
      hints: await post(pathOf(fileOf(page), "/hints"), { moves: place.tried }, { signal }),
    }),
    (notice) => ({ type: "hintsFailed", notice }),
  );

  /** @type {Asker} */
  const soundness = answering(
    (state) => (isSolving(state) && !state.isOffline && !state.soundness ? state.page : null),
    async (page, _, signal) => ({
      type: "soundnessCame",
      soundness: await post(pathOf(fileOf(page), "/soundness"), {}, { signal }),
    }),
    () => ({ type: "soundnessCame", soundness: { isUnsolvable: false, solverNote: null } }),
  );

  /** @type {Asker} */
  const review = answering(
    (state) => (isReviewing(state) ? state.page : null),
    async (page, _, signal, dispatch) => {
      /** @param {Progress} progress */
      const onProgress = (progress) => dispatch({ type: "progressCame", progress });
      await post(pathOf(fileOf(page), "/review"), {}, { signal, onProgress });
      return { type: "reload" };
    },
    (notice) => ({ type: "setReview", isOn: false, notice }),
  );

  return [waits, hints, soundness, review];
}
