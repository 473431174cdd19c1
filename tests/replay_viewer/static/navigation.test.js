/** @import { NavCommand } from "../../../replay_viewer/static/state/record/navigation.js" */

import assert from "node:assert/strict";
import { test } from "node:test";
import { NAV_COMMANDS, nearestMainPly } from "../../../replay_viewer/static/state/record/navigation.js";
import { parseRoute } from "../../../replay_viewer/static/state/record/route.js";
import { PUZZLE, pageOf, REPLAY } from "./samples.js";

/**
 * @param {NavCommand} command
 * @param {string} fragment
 */
function from(command, fragment, replay = REPLAY) {
  const route = parseRoute(fragment);
  return NAV_COMMANDS[command]({ route, page: pageOf(replay) }, replay, replay.nodes[route.ply]);
}

test("forward keeps to its line, and back leaves a variation at its root", () => {
  assert.equal(from("forward", "#ply=2.1.1")?.ply, "2.1.2");
  assert.equal(from("forward", "#ply=2.1.2"), null);
  assert.equal(from("back", "#ply=2.1.1")?.ply, "1");
  assert.equal(from("back", "#ply=0"), null);
});

test("up and down cycle through the alternatives, unless spoilers are hidden", () => {
  assert.equal(from("up", "#ply=2")?.ply, "2.1.1");
  assert.equal(from("down", "#ply=2.1.1")?.ply, "2");
  assert.equal(from("down", "#ply=2", { ...REPLAY, hidesSpoilers: true }), null);
});

test("in a puzzle, back also undoes the defence, and forward and end do nothing", () => {
  assert.deepEqual(from("back", "#try=a+b"), { tried: ["a"] });
  assert.deepEqual(from("back", "#try=a+b", PUZZLE), { tried: [] });
  assert.deepEqual([from("forward", "#try=a", PUZZLE), from("end", "#try=a", PUZZLE)], [null, null]);
});

test("after the last mistake comes the first", () => {
  const replay = { ...REPLAY, mistakes: ["1", "3"] };
  assert.deepEqual([from("mistake", "#ply=1", replay)?.ply, from("mistake", "#ply=3", replay)?.ply], ["3", "1"]);
});

test("a missing node is replaced by the nearest", () => {
  const places = ["2.7.1", "99", "-4", "constructor"].map((ply) => nearestMainPly(REPLAY, ply));
  assert.deepEqual(places, ["2", "3", "0", "0"]);
});
