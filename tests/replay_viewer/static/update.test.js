/** @import { RecordEvent } from "../../../replay_viewer/static/state/record/events.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { hintOf, verdictOf } from "../../../replay_viewer/static/state/record/state.js";
import { cameraOf } from "../../../replay_viewer/static/state/table.js";
import { after, LEGAL, lineLoaded, opened, PUZZLE, pageOf, REPLAY, untranslated } from "./samples.js";

/** @type {RecordEvent} */
const FORWARD = { type: "navigate", command: "forward" };
/** @type {(key: string) => RecordEvent} */
const failed = (key) => ({ type: "failed", notice: { key } });
/** @type {(replay: typeof REPLAY) => RecordEvent} */
const loaded = (replay) => ({ type: "recordLoaded", page: pageOf(replay) });
/** @type {RecordEvent[]} */
const R1_NORTH = LEGAL[0].choices.slice(0, 2).map((choice) => ({ type: "choose", choice }));

const round = opened(REPLAY);
const puzzle = after(opened(PUZZLE), lineLoaded([], "ask"));

test("a step forward is animated and goes into the URL; a jump is not animated", () => {
  const next = after(round, FORWARD);
  assert.equal(next.requestedRoute.ply, "1");
  assert.equal(next.table.animateFrom, REPLAY.nodes[0].scene);
  assert.equal(after(round, { type: "navigate", command: "end" }).table.animateFrom, null);
});

test("a new viewpoint changes nothing on screen until its replay has loaded", () => {
  const loading = after(round, { type: "go", to: { as: "red", ply: "99" } });
  assert.deepEqual([loading.pending?.for, loading.route], ["record", round.route]);
  const { route, pending, sprites } = after(loading, loaded(REPLAY));
  assert.deepEqual([route.as, route.ply, pending, Object.keys(sprites)], ["red", "3", null, ["sent"]]);
  const afterFailure = after(loading, failed("busy"));
  assert.deepEqual([afterFailure.route, afterFailure.notice?.key, afterFailure.pending], [round.route, "busy", null]);
  assert.equal(after(afterFailure, FORWARD).notice, null);
});

test("keys pressed during a request are handled afterwards, in order", () => {
  const pending = after(round, { type: "go", to: { as: "red" } }, FORWARD, FORWARD);
  assert.deepEqual([pending.route.ply, after(pending, loaded(REPLAY)).route.ply], ["0", "2"]);
});

test("a part of a long record that is not loaded is fetched", () => {
  const part = opened({ ...REPLAY, isComplete: false, length: 900 });
  assert.equal(after(part, FORWARD).pending, null);
  assert.equal(after(part, { type: "navigate", command: "end" }).pending?.for, "record");
});

test("autoplay stops at the end and at a key, and starts over from the end", () => {
  const playing = after(round, { type: "toggleAutoplay" }, { type: "tick" });
  assert.deepEqual([playing.route.ply, playing.autoplay], ["2", true]);
  assert.equal(after(playing, { type: "navigate", command: "back" }).autoplay, false);
  const ended = after(playing, { type: "tick" });
  assert.deepEqual([ended.route.ply, ended.autoplay], ["3", false]);
  assert.equal(after(ended, { type: "toggleAutoplay" }).route.ply, "0");
});

test("a move is started by tapping a card, cancelled, and then made by choices", () => {
  const started = after(round, { type: "cardTapped", apsara: "R1" }, lineLoaded([]));
  assert.deepEqual(started.table.picking?.chosen, [LEGAL[0].choices[0]]);
  assert.equal(cameraOf(started.table)[1], -3);
  const dropped = after(started, { type: "restart" });
  assert.deepEqual(dropped.table.picking?.chosen, []);
  const made = after(dropped, ...R1_NORTH);
  assert.deepEqual([made.table.picking, made.pending?.for], [null, "line"]);
  const tried = after(made, lineLoaded(["R1:n"]));
  assert.deepEqual([tried.route.tried, tried.table.snapshot?.move?.text], [["R1:n"], "R1:n"]);
});

test("moves in the URL that the server refuses are left out, but a failed request loses none", () => {
  const tried = after(round, { type: "go", to: { tried: ["a", "nonsense"] } }, failed("refused"), lineLoaded(["a"]));
  assert.deepEqual([tried.requestedRoute.tried, tried.pending], [["a"], null]);
  const afterFailure = after(tried, ...R1_NORTH, failed("busy"));
  assert.deepEqual([afterFailure.requestedRoute.tried, afterFailure.table.picking], [["a"], tried.table.picking]);
});

test("an exported round, and a record with no replay, let no move be tried", () => {
  const exported = after(
    opened(REPLAY, { exported: [untranslated("one")] }),
    { type: "go", to: { tried: ["a"] } },
    { type: "tryMove" },
  );
  assert.deepEqual([exported.pending, exported.route.tried], [null, []]);
  assert.equal(after(opened(null), FORWARD, { type: "tryMove" }).pending, null);
});

test("an attempt shows the solver's move, then the defence with the verdict", () => {
  const moved = after(puzzle, ...R1_NORTH, lineLoaded(["R1:n", "B1:s"], "right"));
  assert.deepEqual([moved.table.snapshot?.move?.text, verdictOf(moved), moved.table.picking], ["R1:n", null, null]);
  const defended = after(moved, { type: "defenceDue" });
  assert.deepEqual([defended.requestedRoute.tried, verdictOf(defended)?.kind], [["R1:n", "B1:s"], "right"]);
  assert.ok(defended.table.picking);
});

test("a solved puzzle is remembered, and offers no more moves", () => {
  const solved = after(puzzle, ...R1_NORTH, lineLoaded(["R1:n"], "solved"));
  assert.deepEqual([solved.solved, solved.table.picking], [["key"], null]);
});

test("a hint takes a wrong attempt back first", () => {
  const wrong = after(puzzle, ...R1_NORTH, lineLoaded(["R1:n", "B1:s"], "wrong"), { type: "defenceDue" });
  const loading = after(wrong, { type: "hint" }, lineLoaded([], "ask"));
  assert.deepEqual([loading.route.tried, loading.hints], [[], { all: null, shown: 1 }]);
});

test("each hint tells more, and is marked on the board; one that fails can be asked again", () => {
  const hints = [{ text: untranslated("author") }, { text: untranslated("look"), apsara: "R1" }];
  const first = after(puzzle, { type: "hint" }, { type: "hintsLoaded", hints });
  const last = after(first, { type: "hint" }, { type: "hint" });
  assert.deepEqual([hintOf(first), hintOf(last), last.table.highlighted], [hints[0], hints[1], ["R1"]]);
  assert.equal(after(puzzle, { type: "hint" }, { type: "hintsFailed", notice: { key: "busy" } }).hints, null);
});

test("a mistake is shown before it is made, with both arrows", () => {
  const lesson = after(round, { type: "navigate", command: "mistake" });
  assert.equal(lesson.table.snapshot?.scene, REPLAY.nodes[1].scene);
  assert.deepEqual(
    lesson.table.arrows.map(({ animation, kind }) => `${animation.apsara} ${kind}`),
    ["b bad", "x good"],
  );
  assert.equal(after(lesson, { type: "playLine", line: "better" }).route.ply, "2.1.1");
  assert.equal(after(lesson, { type: "tryAgain" }, lineLoaded([])).route.ply, "1");
});

test("a file is loaded again only when it has changed", () => {
  assert.equal(after(round, { type: "filePolled", version: "first" }).pending, null);
  assert.equal(after(round, { type: "filePolled", version: "second" }).pending?.for, "record");
});

test("a move that a typo has cut off is shown again once the file is fixed", () => {
  const short = { ...REPLAY, nodes: { 0: REPLAY.nodes[0] }, order: ["0"], length: 0 };
  const cut = after(round, { type: "go", to: { ply: "3" } }, { type: "filePolled", version: "typo" }, loaded(short));
  assert.deepEqual(
    [cut.route.ply, after(cut, { type: "filePolled", version: "fixed" }, loaded(REPLAY)).route.ply],
    ["0", "3"],
  );
});

test("switching the language keeps the route and the half-chosen move", () => {
  const before = after(puzzle, R1_NORTH[0]);
  assert.deepEqual(after(before, { type: "switchLanguage", language: "zh" }), { ...before, language: "zh" });
});

test("while the viewer is stopped a move waits, and stepping elsewhere gives it up", () => {
  const waiting = after(round, { type: "tryMove" }, lineLoaded([]), ...R1_NORTH, { type: "serverPolled", isUp: false });
  assert.deepEqual(after(waiting, { type: "serverPolled", isUp: true }, lineLoaded(["R1:n"])).route.tried, ["R1:n"]);
  const left = after(waiting, FORWARD);
  assert.deepEqual([left.pending, left.route.ply], [null, "1"]);
});
