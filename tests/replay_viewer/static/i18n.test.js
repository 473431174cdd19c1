import assert from "node:assert/strict";
import { test } from "node:test";
import { tellingOf } from "../../../replay_viewer/static/i18n.js";

const { say, read, sprite } = tellingOf({ zh: { page: "{a} {b} {c}" } }, "zh", { key: { en: "pipa", zh: "琵琶" } });

test("values go into a label as they are, and a missing label says nothing", () => {
  assert.equal(say("page", { a: "{b}", b: "$&", c: 0 }), "{b} $& 0");
  assert.equal(say("nothing") + say(null), "");
});

test("the server's words and drawings are those of the language", () => {
  assert.deepEqual([read({ en: "red", zh: "红方" }), read(null), sprite("key")], ["红方", "", "琵琶"]);
});
