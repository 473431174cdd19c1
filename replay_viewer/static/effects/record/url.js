// The place in the browser's address. It takes the place of the one before, so that Back leaves the record.

/** @import { RecordState } from "../../state/record/state.js" */

import { fragmentOf } from "../../state/record/route.js";

const RETRY_PAUSE = 1000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** What finds the record again after a reload, if its file has changed meanwhile. */
export const rememberedIdentity = () => String(history.state?.identity ?? "");

/** @type {(state: RecordState, before: RecordState | null) => void} */
export function writeAddress(state, before) {
  const { address, page } = state;
  if (!page || (address === before?.address && page === before.page)) return;
  const fragment = fragmentOf(address).replace(/^#ply=0$/, "");
  clearTimeout(retry);
  try {
    history.replaceState(
      { identity: page.file?.fingerprint },
      "",
      (page.file?.url ?? location.href.split("#")[0]) + fragment,
    );
  } catch {
    // Browsers refuse more than a hundred or so of these in ten seconds.
    retry = setTimeout(writeAddress, RETRY_PAUSE, state, null);
  }
}
