// The place in the browser's address. It takes the place of the one before, so that Back leaves the record.

/** @import { RecordState } from "../../state/record/state.js" */

import { formatRoute } from "../../state/record/route.js";

const RETRY_PAUSE = 1000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** What finds the record again after a reload, if its file has changed meanwhile. */
export const savedFingerprint = () => String(history.state?.identity ?? "");

/** @type {(state: RecordState, before: RecordState | null) => void} */
export function writeUrl(state, before) {
  const { requestedRoute, page } = state;
  if (!page || (requestedRoute === before?.requestedRoute && page === before.page)) return;
  const fragment = formatRoute(requestedRoute).replace(/^#ply=0$/, "");
  clearTimeout(retry);
  try {
    history.replaceState(
      { identity: page.file?.fingerprint },
      "",
      (page.file?.url ?? location.href.split("#")[0]) + fragment,
    );
  } catch {
    // Browsers refuse more than a hundred or so of these in ten seconds.
    retry = setTimeout(writeUrl, RETRY_PAUSE, state, null);
  }
}
