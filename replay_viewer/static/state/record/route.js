// The reader's place, and its form as a URL's fragment.

/**
 * @typedef {object} Fields
 * @property {number} record in an export
 * @property {string} ply a place in the story
 * @property {string} as the eyes, or empty for the record's own
 * @property {readonly string[]} tried moves from there
 * @property {boolean} solution whether a puzzle shows its solution
 * @property {boolean} notes whether a side's eyes are shown what they did not know
 * @property {boolean} review whether the round is shown reviewed
 * @property {boolean} lesson whether the move at `ply` is shown as an arrow, beside the better one
 */

/** @typedef {Readonly<Fields>} Route */

const SWITCHES = /** @type {const} */ (["solution", "notes", "review", "lesson"]);

/** @type {(fragment: string) => Route} */
export function parseRoute(fragment) {
  const fields = new URLSearchParams(fragment.slice(1));
  const [solution, notes, review, lesson] = SWITCHES.map((name) => fields.has(name));
  return {
    record: Number(fields.get("record")) || 1,
    ply: fields.get("ply") ?? "0",
    as: fields.get("as") ?? "",
    tried: (fields.get("try") ?? "").split(" ").filter(Boolean),
    solution,
    notes,
    review,
    lesson,
  };
}

/** @param {Route} route */
export function formatRoute(route) {
  const { record, ply, as, tried } = route;
  const fields = new URLSearchParams({ ...(record > 1 && { record: String(record) }), ply, ...(as && { as }) });
  for (const name of SWITCHES) if (route[name]) fields.set(name, "1");
  if (tried.length) fields.set("try", tried.join(" "));
  return `#${fields}`;
}

/**
 * The move of the main line that a ply is, or that its variation stands for.
 * @param {string} ply
 */
export const mainPly = (ply) => Number.parseInt(ply, 10) || 0;

/** @param {string} ply */
export const isInVariation = (ply) => ply.includes(".");

/**
 * What differs in the place of a ply as the record has it, with no move tried and no lesson.
 * @type {(ply: string) => Pick<Route, "ply" | "tried" | "lesson">}
 */
export const atPly = (ply) => ({ ply, tried: [], lesson: false });
