// Looks up a record's data in what an exported page holds.

/** @import { Answer, Export } from "../../schema.js" */
/** @import { Route } from "../../state/record/route.js" */
/** @import { Source } from "./fetchers.js" */

import { RequestError } from "../server.js";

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

/** @type {(data: Export) => Source} */
export function embeddedSource({ records, sprites }) {
  /** @param {Route} route */
  const recordAt = ({ record }) => records[record - 1] ?? records[0];

  /**
   * Follows the user's own moves. Like the server, it ignores the defences between them, and refuses unknown moves.
   * @type {(route: Route) => Answer}
   */
  function answerTo(route) {
    let { answer } = recordAt(route);
    for (const move of route.tried.filter((_, index) => index % 2 === 0)) {
      answer = answer && Object.hasOwn(answer.next, move) ? answer.next[move] : undefined;
    }
    if (!answer) throw new RequestError({ key: "refused" });
    return answer;
  }

  return {
    async record(_, route) {
      const { info, replays, defaultViewpoint } = recordAt(route);
      const viewpoint = info.viewpoints.includes(route.as) ? route.as : defaultViewpoint;
      return { info, replay: (!route.solution && replays.puzzle) || replays[viewpoint], file: null, sprites };
    },
    line: async (_, route) => answerTo(route).line,
    hints: async (_, route) => answerTo(route).hints,
    soundness: async (_, route) => recordAt(route).soundness ?? Promise.reject(),
  };
}
