import assert from "node:assert/strict";
import { test } from "node:test";
import { formatRoute, parseRoute } from "../../../replay_viewer/static/state/record/route.js";

test("a route is unchanged by formatting and parsing", () => {
  const switches = { solution: true, notes: false, review: true, lesson: false };
  const route = { record: 3, ply: "2.1.1", as: "red", tried: ["R1:n+B2", "B1=(?)@R1e"], ...switches };
  assert.deepEqual(parseRoute(formatRoute(route)), route);
});

test("default and invalid values are left out", () => {
  assert.equal(formatRoute(parseRoute("#record=x&try=&what=1")), "#ply=0");
});
