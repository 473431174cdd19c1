// How a page reaches the viewer and its own address. Normally the browser does both. On a static site the page is in a
// frame, and site/shell.js does them.

/** @import { Progress } from "../schema.js" */

/**
 * A request with the `priority` "low" is one that the user has not just made.
 * @typedef {RequestInit & { onProgress?: (progress: Progress) => void }} RequestOptions
 */

/**
 * @typedef {object} Host
 * @property {(url: string, options?: RequestOptions) => Promise<Response>} fetch
 * @property {() => URL} address
 * @property {() => Record<string, unknown> | null} historyState
 * @property {(url: string, state?: object) => void} replaceAddress
 * @property {(url: string) => void} visit
 * @property {() => void} reload
 */

/** @type {Host} */
const BROWSER = {
  fetch: (url, options) => fetch(url, options),
  address: () => new URL(location.href),
  historyState: () => history.state,
  replaceAddress: (url, state) => history.replaceState(state ?? null, "", url),
  visit: (url) => location.assign(url),
  reload: () => location.reload(),
};

/** @type {Host} */
export const host = Reflect.get(frameElement ?? {}, "apsarasHost") ?? BROWSER;

export const isOnSite = host !== BROWSER;
