import assert from "node:assert/strict";
import { test } from "node:test";
import { siteAddress, viewerAddress } from "../../../replay_viewer/static/site/addresses.js";

const SITE = "https://club.example/games/";

test("an address of the viewer comes back from the site's", () => {
  for (const url of ["/?page=1", "/log?draft=1", "/?q=%2325+%26&file=a&file=b", "/record/ab/2#ply=3&try=R1%3An"]) {
    const onSite = siteAddress(url, `${SITE}?at=/play#old`);
    assert.ok(onSite.startsWith(SITE));
    assert.equal(viewerAddress(onSite).href, `http://localhost${url}`);
  }
});

test("a relative address keeps the page, and the first page is the site's own address", () => {
  assert.equal(siteAddress("?draft=2", `${SITE}?at=/log&draft=1`), `${SITE}?at=/log&draft=2`);
  assert.equal(siteAddress("/?page=1", `${SITE}?at=/log`), SITE);
});

test("what a chat adds to a link changes no page, and no link leaves the viewer", () => {
  assert.equal(viewerAddress(`${SITE}?from=chat`).search, "?page=1");
  assert.equal(viewerAddress(`${SITE}?at=%2Flog&from=chat`).pathname, "/log");
  assert.equal(viewerAddress(`${SITE}?at=//other.example/x`).host, "localhost");
});
