import assert from "node:assert/strict";
import { test } from "node:test";
import { cellsOf, chooseBox } from "../../../replay_viewer/static/state/camera.js";
import { cameraOf, EMPTY_TABLE } from "../../../replay_viewer/static/state/table.js";
import { sceneWith } from "./samples.js";

const scene = sceneWith([1, 1], [3, 2]);

test("the preferred box is shown if it fits, and otherwise only the cards", () => {
  assert.deepEqual(chooseBox(cellsOf(scene), [0, 0, 7, 4], [800, 500]), [0, 0, 7, 4]);
  assert.deepEqual(chooseBox(cellsOf(scene), [0, 0, 7, 4], [360, 360]), [1, 1, 3, 2]);
  assert.deepEqual(chooseBox([], null, [360, 360]), [0, 0, 0, 0]);
});

test("a flipped board is seen from the other side", () => {
  assert.deepEqual(cameraOf({ ...EMPTY_TABLE, snapshot: { scene, move: null }, isFlipped: true }), [-3, -2, -1, -1]);
});
