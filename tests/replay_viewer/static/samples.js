// Small samples of page data, and a helper that applies events and fails if one mutates the state.

/** @import { Cell, Choice, LegalMove, Localized, RecordPage, Replay, ReplayNode, Scene, Snapshot, Verdict } from "../../../replay_viewer/static/schema.js" */
/** @import { RecordEvent } from "../../../replay_viewer/static/state/record/events.js" */
/** @import { RecordState } from "../../../replay_viewer/static/state/record/state.js" */

import { initialRecordState } from "../../../replay_viewer/static/state/record/state.js";
import { update } from "../../../replay_viewer/static/state/record/update.js";
import { initialState } from "../../../replay_viewer/static/state/state.js";

/** @type {(text: string) => Localized} */
export const untranslated = (text) => ({ en: text, zh: text });
const NONE = untranslated("");

/**
 * Returns a scene with the cards R1, R2 and so on at these cells.
 * @type {(...cells: Cell[]) => Scene}
 */
export const sceneWith = (...cells) => ({
  text: "",
  cards: cells.map((cell, index) => ({ name: `R${index + 1}`, color: "red", cell, face: "", die: "", label: NONE })),
  mover: "red",
  phase: "dance",
  status: NONE,
  players: { red: NONE, blue: NONE },
  wheelMarks: "",
  lead: [0, 0, 0],
});

/** @type {(text: string) => Snapshot} */
const snapshot = (text) => ({
  scene: sceneWith([0, 0], [1, 0]),
  move: {
    text,
    written: NONE,
    description: NONE,
    color: "red",
    animation: { apsara: text, step: "spin", start: [0, 0], end: [0, 0], range: [], target: null, dice: [] },
  },
});

/** @type {(text: string, parent: string | null, next: string | null, more?: Partial<ReplayNode>) => ReplayNode} */
const node = (text, parent, next, more) => ({ ...snapshot(text), parent, next, depth: 0, ...more });

const alternatives = ["2", "2.1.1"];

/**
 * A replay of three moves. The second is a mistake, and has a better line of two moves.
 * @type {Replay}
 */
export const REPLAY = {
  viewpoint: "all",
  hidesSpoilers: false,
  nodes: {
    0: node("", null, "1"),
    1: node("a", "0", "2"),
    2: node("b", "1", "3", { alternatives, better: "2.1.1" }),
    3: node("c", "2", null),
    "2.1.1": node("x", "1", "2.1.2", { alternatives }),
    "2.1.2": node("y", "2.1.1", null),
  },
  order: ["0", "1", "2", "2.1.1", "2.1.2", "3"],
  initialNode: "0",
  length: 3,
  isComplete: true,
  mistakes: ["2"],
  review: null,
  result: NONE,
  tags: [],
  publicTags: [],
  puzzle: null,
  solverNote: null,
  rulesData: { wheel: "", ranges: "", rulesTags: "" },
};

/** @type {Replay} */
export const PUZZLE = { ...REPLAY, puzzle: { keys: ["key", "earlier key"], goal: NONE, instruction: NONE } };

/** @type {(replay: Replay | null, isUpload?: boolean) => RecordPage} */
export const pageOf = (replay, isUpload = false) => ({
  info: {
    title: NONE,
    chapter: null,
    difficulty: null,
    players: { red: null, blue: null },
    errors: [],
    warnings: [],
    match: null,
    nextPuzzle: null,
    isPlayable: true,
    viewpoints: [],
  },
  replay,
  file: { name: "one.aps", version: "first", isUpload, url: "", fingerprint: "" },
  sprites: { sent: NONE },
});

/** @type {(kind: Choice["kind"], label: string, more?: Partial<Choice>) => Choice} */
const choice = (kind, label, more) => ({ kind, label: untranslated(label), ...more });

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
    choices: [choice("dancer", "R1", { apsara: "R1" }), choice("step", "n", { cell: [0, -3] })],
  },
  spin("+"),
  spin("-"),
];

/** @type {(texts: string[], kind?: Verdict["kind"], correctMoves?: number) => RecordEvent} */
export const lineLoaded = (texts, kind, correctMoves = 0) => ({
  type: "lineLoaded",
  line: {
    nodes: texts.map(snapshot),
    legalMoves: LEGAL,
    record: "",
    sprites: {},
    verdict: kind && { kind, text: NONE, turnsLeft: NONE, correctMoves },
  },
});

/** @type {<T>(value: T) => T} */
function frozen(value) {
  if (value && typeof value === "object") Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** @type {(state: RecordState, ...events: RecordEvent[]) => RecordState} */
export const after = (state, ...events) =>
  events.reduce((current, event) => update(frozen(current), frozen(event)), state);

/** @type {(replay: Replay | null, given?: Partial<RecordState>) => RecordState} */
export const opened = (replay, given = {}) =>
  after(
    initialRecordState(initialState("en"), given),
    { type: "reload" },
    { type: "recordLoaded", page: pageOf(replay) },
  );
