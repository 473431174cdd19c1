// A page that makes a record, from its state. A button carries its act, by which the page hears of a press.

/** @import { Button, EditorPage } from "../../schema.js" */
/** @import { MakingState } from "../../state/editor/state.js" */
/** @import { Dispatch } from "../../state/events.js" */
/** @import { Telling } from "../../i18n.js" */
/** @import { Attributes } from "../dom.js" */

import { boardSettings, REPEATED, wanted } from "../../state/editor/state.js";
import { tellingIn } from "../common.js";
import { byId, html, renew, setText, show } from "../dom.js";
import { drawTable } from "../table.js";
import { drawSettings } from "./settings.js";

/** @type {(telling: Telling, button: Button, more: Attributes) => HTMLElement} */
const actionButton = ({ read }, { id, label, action }, more) =>
  html("button", { type: "button", id, "data-action": JSON.stringify(action), ...more }, read(label));

/** @type {(state: MakingState, telling: Telling) => void} */
function drawStart({ entries, form, kind, language }, telling) {
  const { read, say } = telling;
  drawSettings(telling, "form", form, []);
  byId("kept").hidden = !entries.length;
  renew(
    "drafts",
    entries.map(({ id, title, time }) =>
      html(
        "li",
        {},
        html("a", { href: `/${kind}?draft=${id}` }, read(title)),
        html("small", {}, new Date(time).toLocaleString(language, { dateStyle: "short", timeStyle: "short" })),
        html("button", { type: "button", class: "quiet", "data-forget": id }, say("make.forget")),
      ),
    ),
  );
}

/** @type {(state: MakingState, telling: Telling) => void} */
function drawText({ work, copied, page }, { read, say }) {
  const [box, text] = [byId("text"), read(work.text)];
  byId("saving").hidden = !text;
  byId("no-text").hidden = Boolean(text) || !page;
  if (box.textContent !== text) {
    box.textContent = text;
    box.scrollTop = page?.cardControls ? 0 : box.scrollHeight;
  }
  setText("copied", copied === null ? "" : say(copied ? "copied" : "copy.failed"));
  show("standing", read(page?.standing));
}

/** @type {(state: MakingState, telling: Telling) => void} */
function drawBusy(state, { say }) {
  const label = say(`make.busy.${wanted(state)?.do}`);
  const { done, total } = state.progress ?? {};
  byId("busy").hidden = !label;
  setText("busy-text", label);
  if (done && total) byId("progress").setAttribute("value", String(done / total));
  else byId("progress").removeAttribute("value");
}

/** @type {(telling: Telling, page: EditorPage) => void} */
function drawMoves(telling, { moves = [], selectedMove }) {
  byId("moves-panel").hidden = !moves.length;
  renew(
    "moves",
    moves.map((move, index) => [
      index % 2 === 0 && html("span", { class: "number" }, `${index / 2 + 1}.`),
      actionButton(telling, move, { class: "move", "aria-current": move.id === selectedMove && "step" }),
    ]),
  );
  if (!selectedMove) byId("moves").scrollTop = byId("moves").scrollHeight;
}

/** @type {(state: MakingState, telling: Telling, page: EditorPage) => void} */
function drawDock(state, telling, page) {
  const { settings, buttons, notes } = boardSettings(state, page);
  drawSettings(telling, "at-hand", settings, state.work.actions);
  renew(
    "notes",
    notes.map(({ kind, text }) => html("p", { class: kind }, telling.read(text))),
  );
  byId("notes").hidden = false; // a screen reader hears only of changes to what is there already
  renew(
    "actions",
    buttons.map((button) => {
      const repeats = REPEATED.includes(button.id) && "repeats";
      return actionButton(telling, button, { class: button.isPrimary ? "primary" : repeats });
    }),
  );
}

/** @type {(state: MakingState, before: MakingState | null, dispatch: Dispatch) => void} */
export function drawPage(state, before, dispatch) {
  const [{ page, work, isLost }, telling] = [state, tellingIn(state)];
  byId("start").hidden = Boolean(work.draft);
  for (const id of ["making", "anew"]) byId(id).hidden = !work.draft;
  if (!work.draft) return drawStart(state, telling);

  byId("lost").hidden = !isLost;
  byId("scene-panels").hidden = !page;
  setText("title", telling.read(work.title));
  drawTable(state, before, dispatch);
  drawText(state, telling);
  if (!page) return;
  drawBusy(state, telling);
  drawDock(state, telling, page);
  drawSettings(telling, "settings", page.settings ?? [], work.actions);
  if (page === before?.page && state.language === before.language) return;
  byId("ranges").innerHTML = telling.sprite(page.rulesData.ranges);
  drawMoves(telling, page);
  const hasBegun = !before?.work.draft;
  if (hasBegun || (page.selectedMove && page.selectedMove !== before?.page?.selectedMove)) {
    scrollTo(0, 0);
    byId("status").focus({ preventScroll: true });
  }
}
