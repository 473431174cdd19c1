// Asks the server for a record's data.

/** @import { RecordPage } from "../../schema.js" */
/** @import { Source } from "./fetchers.js" */

import { isSolving } from "../../state/record/state.js";
import { post, request } from "../server.js";
import { savedFingerprint } from "./url.js";

/** @type {(url: string) => Source} */
export function servedSource(url) {
  const initialFile = { url, fingerprint: savedFingerprint() };

  /** @type {(page: RecordPage | null, endpoint: string, query?: Record<string, string>) => string} */
  function pathOf(page, endpoint, query) {
    const file = page?.file ?? initialFile;
    return `${file.url}${endpoint}?${new URLSearchParams({ id: file.fingerprint, ...query })}`;
  }

  return {
    record(page, { as, ply, review, solution }, options) {
      const query = { as, ply, ...(review && { review: "1" }), ...(solution && { solution: "1" }) };
      return request(pathOf(page, "", query), options);
    },
    line(page, route, options) {
      const endpoint = isSolving({ page, route }) ? "/attempt" : "/try";
      const reviewed = page?.replay?.review && { review: "1" };
      const line = { as: page?.replay?.viewpoint, node: route.ply, moves: route.tried };
      return post(pathOf(page, endpoint, { ...reviewed }), line, options);
    },
    hints: (page, route, options) => post(pathOf(page, "/hints"), { moves: route.tried }, options),
    soundness: (page, _, options) => post(pathOf(page, "/soundness"), {}, options),
    review: (page, _, options) => post(pathOf(page, "/review"), {}, options),
  };
}
