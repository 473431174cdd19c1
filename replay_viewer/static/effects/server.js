// Talking to the viewer's own server.

/** @import { Progress, Version } from "../schema.js" */
/** @import { CommonEvent } from "../state/events.js" */
/** @import { Message } from "../state/state.js" */
/** @import { Follower } from "./store.js" */

const WATCH_PAUSE = 800;

/** @type {Record<number, string>} */
const KNOWN_FAILURES = { 400: "refused", 404: "gone", 413: "open.large", 415: "open.no-text", 503: "busy" };

export class Failure extends Error {
  /** @param {Message} notice */
  constructor(notice) {
    super(notice.key);
    this.notice = notice;
  }
}

/** @type {(error: unknown) => Message} */
export const noticeOf = (error) => (error instanceof Failure ? error.notice : { key: "failed" });

/** @typedef {RequestInit & { onProgress?: (progress: Progress) => void }} Asking */

/**
 * While a search goes on, the server answers with its progress, and stops it unless it is asked again.
 * @type {<Answer>(path: string, asking?: Asking) => Promise<Answer>}
 */
export const call = async (path, asking) => {
  for (;;) {
    const response = await fetch(`/_${path}`, asking).catch(() => {
      throw new Failure({ key: "unanswered" });
    });
    const answer = await response.json().catch(() => null);
    if (!response.ok || !answer) {
      throw new Failure({ key: KNOWN_FAILURES[response.status] ?? "failed", words: answer?.words });
    }
    if (response.status !== 202) return answer;
    asking?.onProgress?.(answer);
  }
};

/** @type {<Answer>(path: string, value: object, asking?: Asking) => Promise<Answer>} */
export const post = (path, value, asking) =>
  call(path, {
    ...asking,
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(value),
  });

/**
 * Answers each new thing that the state wants, and gives up the one before, which also ends its search.
 * @template S, E, Want
 * @param {(state: S) => Want | null} wantOf
 * @param {(want: Want, state: S, signal: AbortSignal, dispatch: (event: NoInfer<E>) => void) => Promise<NoInfer<E>>} answer
 * @param {(notice: Message) => NoInfer<E>} failed
 * @returns {Follower<S, E>}
 */
export function answering(wantOf, answer, failed) {
  let controller = new AbortController();
  return (state, before, dispatch) => {
    const want = wantOf(state);
    if (before && want === wantOf(before)) return;
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    if (!want) return;
    answer(want, state, signal, dispatch)
      .catch((error) => failed(noticeOf(error)))
      .then((event) => signal.aborted || dispatch(event));
  };
}

/**
 * Asks again and again, so that a saved file, and a viewer that stops or comes back, show at once.
 * @type {(query: string, dispatch: (event: CommonEvent) => void, onAnswer?: (answer: Version) => unknown) => Promise<void>}
 */
export const watch = async (query, dispatch, onAnswer) => {
  try {
    if (!document.hidden) {
      /** @type {Version} */
      const answer = await call(`/version?${query}`);
      dispatch({ type: "heard", isUp: true });
      await onAnswer?.(answer);
    }
  } catch {
    dispatch({ type: "heard", isUp: false });
  }
  setTimeout(() => watch(query, dispatch, onAnswer), WATCH_PAUSE);
};
