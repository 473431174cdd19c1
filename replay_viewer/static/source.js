// Where a record comes from: the server, or the data inside an exported page.

import { byId } from "./dom.js";
import { call, post } from "./server.js";

const pageData = JSON.parse(byId("data").textContent);

export const exported = pageData.records;

// Drawings by key, as the server made them, each with the facts that it shows.
export const sprites = pageData.sprites ?? {};

function withSprites(answer) {
  Object.assign(sprites, answer.sprites);
  return answer;
}

export async function loadRecord({ record, as, solution }) {
  if (!exported) {
    const query = new URLSearchParams({ as, ...(solution && { solution: 1 }) });
    return withSprites(await call(`${pageData.url}?${query}`));
  }
  const index = exported[record - 1] ? record - 1 : 0;
  const { stories, allEyes, firstEyes } = exported[index];
  const next = exported.findIndex((other, at) => at > index && other.stories.puzzle);
  return {
    ...exported[index],
    errors: [],
    warnings: [],
    nextPuzzle: next < 0 ? null : `#record=${next + 1}`,
    story: (!solution && stories.puzzle) || stories[allEyes.includes(as) ? as : firstEyes],
  };
}

export const ask = async (action, question) => withSprites(await post(`${pageData.url}/${action}`, question));
