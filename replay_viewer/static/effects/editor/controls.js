// The buttons, fields and taps of a page that makes a record, as events.

/** @import { Action, MakingState } from "../../state/editor/state.js" */
/** @import { MakingEvent } from "../../state/editor/update.js" */
/** @import { Loop } from "../store.js" */

import { cellAt } from "../../draw/board.js";
import { tellingIn } from "../../draw/common.js";
import { byId, fieldById, targetIn } from "../../draw/dom.js";
import { copy, download } from "../files.js";
import { call, noticeOf } from "../server.js";
import { entriesOf, forgetDraft } from "./drafts.js";

/** @typedef {Loop<MakingState, MakingEvent>} MakingLoop */

/** @param {MakingState} state */
const textOf = (state) => tellingIn(state).read(state.work.text);

/** @param {MakingState} state */
const fileName = ({ kind }) => `${kind}-${new Date().toLocaleDateString("sv")}.aps`;

/**
 * Goes to a place in the text, on a record's own page.
 * @type {(loop: MakingLoop, target: string) => Promise<void>}
 */
async function open({ dispatch, now }, target) {
  try {
    /** @type {{ key: string }} */
    const { key } = await call(`/open?name=${fileName(now())}`, { method: "POST", body: textOf(now()) });
    location.assign(`/record/${key}/${target}`);
  } catch (error) {
    dispatch({ type: "notify", notice: noticeOf(error) });
  }
}

/** @param {MakingLoop} loop */
export function begin({ dispatch, now }) {
  const chosen = Object.fromEntries(now().form.map(({ name, value }) => [name, value]));
  dispatch({ type: "action", action: { ...chosen, pasted: fieldById("pasted").value, do: "begin" } });
}

/** @type {(loop: MakingLoop, event: Event) => void} */
function onPress(loop, event) {
  const { dispatch, now } = loop;
  const { action: spelled, forget } = targetIn(event, "[data-action], [data-forget]")?.dataset ?? {};
  /** @type {Action | undefined} */
  const action = spelled && JSON.parse(spelled);
  if (action?.do === "drop-waiting" && !confirm(tellingIn(now()).say("make.drop.sure"))) return;
  if (action?.do === "open") open(loop, action.target);
  else if (action) dispatch({ type: "action", action });
  else if (forget && confirm(tellingIn(now()).say("make.forget.sure"))) {
    forgetDraft(now().kind, forget);
    dispatch({ type: "listed", entries: entriesOf(now().kind) });
  }
}

/** @param {MakingLoop} loop */
export function listen(loop) {
  const { dispatch, now } = loop;
  document.addEventListener("click", (event) => onPress(loop, event));
  document.addEventListener("keydown", ({ key }) => key === "Escape" && dispatch({ type: "restart" }));
  document.addEventListener("input", (event) => {
    const field = /** @type {HTMLInputElement | null} */ (targetIn(event, ".settings [name]"));
    if (field) dispatch({ type: "set", name: field.name, value: field.value });
  });
  byId("board").addEventListener("click", (event) => {
    if (!targetIn(event, ".pick")) dispatch({ type: "cellTapped", cell: cellAt(now().table, event) });
  });
  byId("begin").addEventListener("submit", (event) => {
    event.preventDefault();
    begin(loop);
  });
  byId("save").addEventListener("click", () => download(fileName(now()), new Blob([textOf(now())])));
  byId("copy").addEventListener("click", async () => dispatch({ type: "copied", worked: await copy(textOf(now())) }));
  // A page that the browser kept for Back has not heard what was done meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}
