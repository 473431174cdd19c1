import assert from "node:assert/strict";
import { test } from "node:test";
import { applyTap, offeredChoices, startPicking, tapTargets } from "../../../replay_viewer/static/state/picking.js";
import { LEGAL, sceneWith } from "./samples.js";

const [north, raise, lower] = LEGAL;
const atTargets = { all: LEGAL, remaining: [raise, lower], chosen: raise.choices.slice(0, 2) };

test("each choice is offered once, and a card with no move is not chosen", () => {
  assert.deepEqual(offeredChoices(startPicking(LEGAL, "B1")), [north.choices[0], raise.choices[0]]);
});

test("a step with no target ends the move, but a single target is still asked for", () => {
  assert.equal(applyTap(startPicking(LEGAL, "R1"), { type: "choose", choice: north.choices[1] }), north);
  assert.ok("remaining" in applyTap(startPicking([raise], "R2"), { type: "choose", choice: raise.choices[1] }));
  assert.equal(applyTap(atTargets, { type: "choose", choice: lower.choices[2] }), lower);
});

test("a choice that is not offered changes nothing, and a restart clears all choices", () => {
  assert.equal(applyTap(atTargets, { type: "choose", choice: north.choices[0] }), atTargets);
  assert.deepEqual(applyTap(atTargets, { type: "restart" }), startPicking(LEGAL));
});

test("tapping the dancer restarts, and tapping a target with two effects only narrows the choices", () => {
  const targets = tapTargets(atTargets, sceneWith([0, 0], [1, 0])).map(({ cell, tap }) => `${cell} ${tap.type}`);
  assert.deepEqual(targets, ["1,0 restart", "1,0 restart", "0,0 narrow", "0,0 narrow"]);
});

test("a spin is tapped on its card, and another dancer can be taken instead", () => {
  const picking = startPicking(LEGAL, "R2");
  const [other, , spin] = tapTargets(picking, sceneWith([0, 0], [1, 0]));
  assert.deepEqual([spin.cell, spin.tap], [[1, 0], { type: "choose", choice: raise.choices[1] }]);
  assert.deepEqual(applyTap(picking, other.tap), startPicking(LEGAL, "R1"));
});
