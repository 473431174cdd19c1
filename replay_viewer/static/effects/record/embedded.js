// Loads what the state needs from the data that is embedded in an exported page.

/** @import { Export } from "../../schema.js" */
/** @import { Fetcher } from "./fetchers.js" */

import { fetchOnChange } from "../server.js";

/**
 * Undoes _export/packing.py. Equal objects come back as one, which is safe because nothing changes them.
 * @type {(packed: string) => Promise<Export>}
 */
export async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const entries = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
  /** @type {(value: any) => unknown} */
  const resolved = (value) => (Array.isArray(value) ? value.map(resolved) : (entries[value?.["#"]] ?? value));
  for (const entry of entries) for (const name of Object.keys(entry)) entry[name] = resolved(entry[name]);
  return entries.at(-1);
}

/** @type {(data: Export) => Fetcher} */
export const embeddedFetcher = ({ records, sprites }) =>
  fetchOnChange(
    ({ pending }) => (pending?.for === "record" ? pending.transition : null),
    async ({ route: { record, as, solution } }) => {
      const { info, replays, defaultViewpoint } = records[record - 1] ?? records[0];
      const replay = (!solution && replays.puzzle) || replays[info.viewpoints.includes(as) ? as : defaultViewpoint];
      return { type: "recordLoaded", page: { info, replay, file: null, sprites } };
    },
    (notice) => ({ type: "failed", notice }),
  );
