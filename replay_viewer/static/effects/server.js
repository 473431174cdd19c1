// Requests to the viewer's own server.

/** @import { Version } from "../schema.js" */
/** @import { CommonEvent } from "../state/events.js" */
/** @import { Message, State } from "../state/state.js" */
/** @import { RequestOptions } from "./host.js" */
/** @import { Subscriber } from "./store.js" */

import { host } from "./host.js";

const POLL_INTERVAL = 800;

/** @type {Record<number, string>} */
const STATUS_MESSAGES = { 400: "refused", 404: "gone", 413: "open.large", 415: "open.no-text", 503: "busy" };

export class RequestError extends Error {
  /** @param {Message} notice */
  constructor(notice) {
    super(notice.key);
    this.notice = notice;
  }
}

/** @type {(error: unknown) => Message} */
export const noticeOf = (error) => (error instanceof RequestError ? error.notice : { key: "failed" });

/**
 * Fetches JSON from a private route. While a background job runs, the server responds with status 202 and its progress.
 * The request is then repeated, because the server stops a job that is not polled.
 * @type {<Result>(path: string, options?: RequestOptions) => Promise<Result>}
 */
export const request = async (path, options) => {
  for (let sent = options; ; sent = { ...options, priority: "low" }) {
    const response = await host.fetch(`/_${path}`, sent).catch(() => {
      throw new RequestError({ key: "unanswered" });
    });
    const result = await response.json().catch(() => null);
    if (!response.ok || !result) {
      throw new RequestError({ key: STATUS_MESSAGES[response.status] ?? "failed", localized: result?.localized });
    }
    if (response.status !== 202) return result;
    options?.onProgress?.(result);
  }
};

/** @type {<Result>(path: string, value: object, options?: RequestOptions) => Promise<Result>} */
export const post = (path, value, options) =>
  request(path, {
    ...options,
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(value),
  });

/**
 * Returns a subscriber that calls `load` whenever `selectNeed` returns a new value other than null, and dispatches the
 * resulting event. It aborts the previous request, which also ends that request's background job. If the viewer has
 * stopped, the need stays, and is loaded when the viewer is back.
 * @template {State} S
 * @template E, Need
 * @param {(state: S) => Need | null} selectNeed
 * @param {(need: Need, state: S, signal: AbortSignal, dispatch: (event: NoInfer<E>) => void) => Promise<NoInfer<E> | CommonEvent>} load
 * @param {(notice: Message) => NoInfer<E>} onFailure
 * @returns {Subscriber<S, E | CommonEvent>}
 */
export function fetchOnChange(selectNeed, load, onFailure) {
  let controller = new AbortController();
  /** @param {S} state */
  const needOf = (state) => (state.isOffline ? null : selectNeed(state));
  /** @type {(notice: Message) => E | CommonEvent} */
  const eventOf = (notice) => (notice.key === "unanswered" ? { type: "serverPolled", isUp: false } : onFailure(notice));
  return (state, before, dispatch) => {
    const need = needOf(state);
    if (before && need === needOf(before)) return;
    controller.abort();
    controller = new AbortController();
    const { signal } = controller;
    if (!need) return;
    load(need, state, signal, dispatch)
      .catch((error) => eventOf(noticeOf(error)))
      .then((event) => signal.aborted || dispatch(event));
  };
}

/**
 * Polls the server, so that the page soon notices a saved file, and a viewer that stops or comes back.
 * @type {(query: string, dispatch: (event: CommonEvent) => void, onVersion?: (result: Version) => unknown) => Promise<void>}
 */
export const pollVersion = async (query, dispatch, onVersion) => {
  try {
    if (!document.hidden) {
      /** @type {Version} */
      const result = await request(`/version?${query}`, { priority: "low" });
      dispatch({ type: "serverPolled", isUp: true });
      await onVersion?.(result);
    }
  } catch {
    dispatch({ type: "serverPolled", isUp: false });
  }
  setTimeout(() => pollVersion(query, dispatch, onVersion), POLL_INTERVAL);
};
