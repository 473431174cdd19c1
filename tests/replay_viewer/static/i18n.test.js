import assert from "node:assert/strict";
import { test } from "node:test";
import { createLocalizer } from "../../../replay_viewer/static/i18n.js";

const { t, localize, sprite } = createLocalizer({ zh: { page: "{a} {b} {c}" } }, "zh", {
  key: { en: "pipa", zh: "琵琶" },
});

test("values go into a label as they are, and a missing label is empty", () => {
  assert.equal(t("page", { a: "{b}", b: "$&", c: 0 }), "{b} $& 0");
  assert.equal(t("nothing") + t(null), "");
});

test("the server's texts and sprites are chosen by language", () => {
  assert.deepEqual([localize({ en: "red", zh: "红方" }), localize(null), sprite("key")], ["红方", "", "琵琶"]);
});
