// The pages that make a record: a match, a log, a puzzle. They differ only in what the server sends.

/** @import { Follower } from "./effects/store.js" */
/** @import { Setting } from "./schema.js" */
/** @import { MakingState } from "./state/editor/state.js" */
/** @import { MakingEvent } from "./state/editor/update.js" */

import { drawFrame } from "./draw/common.js";
import { byId, fieldById, find } from "./draw/dom.js";
import { drawPage } from "./draw/editor/page.js";
import { begin, listen } from "./effects/editor/controls.js";
import { addressedId, entriesOf, keeper, keptWork } from "./effects/editor/drafts.js";
import { firstLanguage, rememberLanguage } from "./effects/language.js";
import { answering, post, watch } from "./effects/server.js";
import { run } from "./effects/store.js";
import { keepingFocus, listenToTable } from "./effects/table.js";
import { firstMakingState, NO_WORK, wanted } from "./state/editor/state.js";
import { update } from "./state/editor/update.js";
import { firstState } from "./state/state.js";

// Before what the page asks for by itself: time to see one's own move, or to make the next change.
const PAUSE = 600;

/** @type {Follower<MakingState, MakingEvent>} */
const asker = answering(
  wanted,
  async (action, { kind, work }, signal, dispatch) => {
    if (!work.actions.length) await new Promise((resolve) => setTimeout(resolve, PAUSE));
    /** @param {import("./schema.js").Progress} progress */
    const onProgress = (progress) => dispatch({ type: "progressed", progress });
    return { type: "answered", page: await post(`/${kind}`, { draft: work.draft, action }, { signal, onProgress }) };
  },
  (notice) => ({ type: "failed", notice }),
);

/** @type {{ kind: string, form: Setting[] }} */
const { kind, form } = JSON.parse(byId("data").textContent);
const work = keptWork(kind, addressedId()) ?? NO_WORK;
const loop = run(
  firstMakingState(firstState(firstLanguage()), { kind, form, entries: entriesOf(kind) }, work),
  update,
  [keeper(kind, work), asker, rememberLanguage, drawFrame, keepingFocus(drawPage)],
);
listenToTable(loop);
listen(loop);
watch("file=none", loop.dispatch);

// A replay's link gives a position, and whose move it is there.
const given = new URLSearchParams(location.hash.slice(1));
const [position, mover] = [given.get("position"), given.get("mover")];
if (addressedId() && !work.draft) loop.dispatch({ type: "notify", notice: { key: "make.missing" } });
if (position && !work.draft) {
  fieldById("pasted").value = position;
  if (mover) loop.dispatch({ type: "set", name: "color", value: mover });
  if (kind === "compose") begin(loop);
  else find(byId("begin"), "button")?.focus();
}
