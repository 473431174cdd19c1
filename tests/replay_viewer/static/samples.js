// Small page data, and a way to run events that fails if one changes a state in place.

/** @import { Cell, Choice, LegalMove, Moment, RecordPage, Scene, Stop, Story, Verdict, Words } from "../../../replay_viewer/static/schema.js" */
/** @import { RecordEvent } from "../../../replay_viewer/static/state/record/events.js" */
/** @import { RecordState } from "../../../replay_viewer/static/state/record/state.js" */

import { firstRecordState } from "../../../replay_viewer/static/state/record/state.js";
import { update } from "../../../replay_viewer/static/state/record/update.js";
import { firstState } from "../../../replay_viewer/static/state/state.js";

/** @type {(text: string) => Words} */
export const words = (text) => ({ en: text, zh: text });
const NONE = words("");

/**
 * The cards are R1, R2 and so on.
 * @type {(...cells: Cell[]) => Scene}
 */
export const sceneWith = (...cells) => ({
  text: "",
  cards: cells.map((cell, index) => ({ name: `R${index + 1}`, color: "red", cell, face: "", die: "", label: NONE })),
  mover: "red",
  phase: "dance",
  status: NONE,
  players: { red: NONE, blue: NONE },
  marks: "",
  lead: [0, 0, 0],
});

/** @type {(text: string) => Moment} */
const moment = (text) => ({
  scene: sceneWith([0, 0], [1, 0]),
  move: {
    text,
    written: NONE,
    said: NONE,
    color: "red",
    deed: { apsara: text, step: "spin", start: [0, 0], end: [0, 0], reach: [], target: null, dice: [] },
  },
});

/** @type {(text: string, parent: string | null, next: string | null, more?: Partial<Stop>) => Stop} */
const stop = (text, parent, next, more) => ({ ...moment(text), parent, next, count: 0, ...more });

const rivals = ["2", "2.1.1"];

/**
 * Three moves. The second is a mistake, with a better line of two.
 * @type {Story}
 */
export const STORY = {
  eyes: "all",
  isVeiled: false,
  nodes: {
    0: stop("", null, "1"),
    1: stop("a", "0", "2"),
    2: stop("b", "1", "3", { rivals, better: "2.1.1" }),
    3: stop("c", "2", null),
    "2.1.1": stop("x", "1", "2.1.2", { rivals }),
    "2.1.2": stop("y", "2.1.1", null),
  },
  order: ["0", "1", "2", "2.1.1", "2.1.2", "3"],
  landing: "0",
  length: 3,
  isWhole: true,
  mistakes: ["2"],
  isReviewed: false,
  result: NONE,
  tags: [],
  plainTags: [],
  task: null,
  finding: null,
  backdrop: { wheel: "", ranges: "", rulesTags: "" },
};

/** @type {Story} */
export const PUZZLE = { ...STORY, task: { key: "key", color: "red", goal: NONE, instruction: NONE } };

/** @type {(story: Story | null, isUpload?: boolean) => RecordPage} */
export const pageOf = (story, isUpload = false) => ({
  about: {
    title: NONE,
    chapter: null,
    difficulty: null,
    players: { red: null, blue: null },
    errors: [],
    warnings: [],
    match: null,
    nextPuzzle: null,
    allEyes: [],
  },
  story,
  file: { key: "key", name: "one.aps", version: "first", isUpload, url: "", identity: "" },
  sprites: { sent: NONE },
});

/** @type {(kind: Choice["kind"], label: string, more?: Partial<Choice>) => Choice} */
const choice = (kind, label, more) => ({ kind, label: words(label), ...more });

/** @type {(sign: string) => LegalMove} */
const spin = (sign) => ({
  text: `R2:spin${sign}R1`,
  choices: [
    choice("dancer", "R2", { apsara: "R2" }),
    choice("step", "spin", { apsara: "R2" }),
    choice("target", sign, { apsara: "R1" }),
  ],
});

/** @type {LegalMove[]} */
export const LEGAL = [
  {
    text: "R1:n",
    choices: [choice("dancer", "R1", { apsara: "R1" }), choice("step", "n", { cell: [0, -3] }), choice("silence", "")],
  },
  spin("+"),
  spin("-"),
];

/** @type {(texts: string[], kind?: Verdict["kind"], good?: number) => RecordEvent} */
export const lineCame = (texts, kind, good = 0) => ({
  type: "lineCame",
  line: {
    nodes: texts.map(moment),
    legalMoves: LEGAL,
    record: "",
    sprites: {},
    verdict: kind && { kind, text: NONE, turnsLeft: NONE, good },
  },
});

/** @type {<T>(value: T) => T} */
function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** @type {(state: RecordState, ...events: RecordEvent[]) => RecordState} */
export const after = (state, ...events) => events.reduce((now, event) => update(frozen(now), frozen(event)), state);

/** @type {(story: Story | null, given?: Partial<RecordState>) => RecordState} */
export const opened = (story, given = {}) =>
  after(firstRecordState(firstState("en"), given), { type: "reload" }, { type: "recordCame", page: pageOf(story) });
