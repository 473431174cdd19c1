// Writes the route to the URL. It replaces the current history entry, so that Back leaves the record.

/** @import { RecordState } from "../../state/record/state.js" */

import { formatRoute } from "../../state/record/route.js";
import { host } from "../host.js";

const RETRY_PAUSE = 1000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/**
 * Returns the fingerprint that finds the record again after a reload, if its file has changed meanwhile.
 * Its key is `identity` because users' history entries already contain that key.
 */
export const savedFingerprint = () => String(host.historyState()?.identity ?? "");

/** @type {(state: RecordState, before: RecordState | null) => void} */
export function writeUrl(state, before) {
  const { requestedRoute, page } = state;
  if (!page || (requestedRoute === before?.requestedRoute && page === before.page)) return;
  const fragment = formatRoute(requestedRoute).replace(/^#ply=0$/, "");
  clearTimeout(retry);
  try {
    host.replaceAddress((page.file?.url ?? location.href.split("#")[0]) + fragment, {
      identity: page.file?.fingerprint,
    });
  } catch {
    // Browsers refuse more than about a hundred calls of replaceState in ten seconds.
    retry = setTimeout(writeUrl, RETRY_PAUSE, state, null);
  }
}
