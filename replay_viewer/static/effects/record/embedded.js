// Getting what the state wants from the data inside an exported page.

/** @import { Export } from "../../schema.js" */
/** @import { Asker } from "./fetchers.js" */

import { answering } from "../server.js";

/** @type {(packed: string) => Promise<Export>} */
export async function unpacked(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @type {(data: Export) => Asker} */
export const reader = ({ records, sprites }) =>
  answering(
    ({ waiting }) => (waiting?.for === "record" ? waiting.journey : null),
    async ({ place: { record, as, solution } }) => {
      const { info, replays, defaultViewpoint } = records[record - 1] ?? records[0];
      const replay = (!solution && replays.puzzle) || replays[info.viewpoints.includes(as) ? as : defaultViewpoint];
      return { type: "recordCame", page: { info, replay, file: null, sprites } };
    },
    (notice) => ({ type: "failed", notice }),
  );
