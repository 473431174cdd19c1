// Loads what the state needs from the data that is embedded in an exported page.

/** @import { Export } from "../../schema.js" */
/** @import { Fetcher } from "./fetchers.js" */

import { fetchOnChange } from "../server.js";

/** @type {(packed: string) => Promise<Export>} */
export async function decompress(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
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
