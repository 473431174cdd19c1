// Draws an editor's page. Each button has its action in `data-action`, where the page's click listener reads it.

/** @import { Button, EditorPage } from "../../schema.js" */
/** @import { EditorState } from "../../state/editor/state.js" */
/** @import { Dispatch } from "../../state/events.js" */
/** @import { Localizer } from "../../i18n.js" */
/** @import { Attributes } from "../dom.js" */

import { boardControls, helpKeys, isBehind, isPreviewFinal, nextAction, REPEATABLE } from "../../state/editor/state.js";
import { localizerFor } from "../common.js";
import { announce, byId, html, setText, show, showIfChanged } from "../dom.js";
import { drawTable } from "../table.js";
import { drawHand } from "./hand.js";
import { drawMatchPanel } from "./match-panel.js";
import { drawSettings } from "./settings.js";

/** @type {(i18n: Localizer, button: Button, more: Attributes) => HTMLElement} */
const actionButton = ({ localize }, { id, label, action }, more) =>
  html("button", { type: "button", id, "data-action": JSON.stringify(action), ...more }, localize(label));

/** @type {(state: EditorState, i18n: Localizer) => void} */
function drawStart({ drafts, form, kind, language }, i18n) {
  const { localize, t } = i18n;
  drawSettings(i18n, "form", form, []);
  byId("saved-drafts").hidden = !drafts.length;
  showIfChanged(
    "drafts",
    drafts.map(({ id, title, time }) =>
      html(
        "li",
        {},
        html("a", { href: `/${kind}?draft=${id}` }, localize(title)),
        html("small", {}, new Date(time).toLocaleString(language, { dateStyle: "short", timeStyle: "short" })),
        html("button", { type: "button", class: "quiet", "data-delete": id }, t("editor.delete")),
      ),
    ),
  );
}

/** @type {(state: EditorState, i18n: Localizer) => void} */
function drawText(state, { localize, t }) {
  const { work, copied, page, kind } = state;
  // A round that lacks its last move is still worth saving. A puzzle that lacks its last change is another puzzle.
  const isOutdated = kind === "compose" && isBehind(state);
  const [box, text] = [byId("text"), isOutdated ? "" : localize(work.text)];
  byId("text-behind").hidden = !text || !isBehind(state);
  byId("saving").hidden = !text;
  byId("no-text").hidden = Boolean(text) || !page;
  if (box.textContent !== text) {
    box.textContent = text;
    box.scrollTop = page?.cardControls ? 0 : box.scrollHeight;
  }
  setText("copied", copied === null ? "" : t(copied ? "copied" : "copy.failed"));
  show("text-warning", localize(page?.textWarning));
  show("standing", localize(page?.standing));
}

/** @type {(state: EditorState, i18n: Localizer) => void} */
function drawBusy(state, { t }) {
  const label = t(`editor.busy.${nextAction(state)?.do}`);
  const { done, total } = state.progress ?? {};
  byId("busy").hidden = !label;
  setText("busy-text", label);
  if (done && total) byId("progress").setAttribute("value", String(done / total));
  else byId("progress").removeAttribute("value");
}

/** @type {(i18n: Localizer, page: EditorPage) => void} */
function drawMoves(i18n, { moves = [], selectedMove }) {
  byId("moves-panel").hidden = !moves.length;
  showIfChanged(
    "moves",
    moves.map((move, index) => [
      index % 2 === 0 && html("span", { class: "number" }, `${index / 2 + 1}.`),
      actionButton(i18n, move, { class: "move", "aria-current": move.id === selectedMove && "step" }),
    ]),
  );
  if (!selectedMove) byId("moves").scrollTop = byId("moves").scrollHeight;
}

/** @type {(i18n: Localizer, page: EditorPage) => void} */
function drawRounds(i18n, { rounds = [] }) {
  byId("rounds-panel").hidden = !rounds.length;
  showIfChanged(
    "rounds",
    rounds.map((round) => actionButton(i18n, round, { class: "button", "aria-current": round.isPrimary && "step" })),
  );
}

/** @param {EditorPage | null | undefined} page */
const openRoundOf = (page) => page?.rounds?.find((round) => round.isPrimary)?.id;

/** @type {(state: EditorState, i18n: Localizer, page: EditorPage) => void} */
function drawHelp(state, { t }, page) {
  const help = helpKeys(state)
    .map((key) => t(key))
    .join(" ");
  byId("help").hidden = !help;
  setText("help-text", help);
  byId("help-toggle").hidden = !page.hasHelp;
  byId("help-toggle").setAttribute("aria-pressed", String(state.help !== "off"));
  setText("no-music", isPreviewFinal(state) ? t("pick.no-music") : "");
}

/** @type {(state: EditorState, i18n: Localizer, page: EditorPage) => void} */
function drawBoardPanel(state, i18n, page) {
  drawHelp(state, i18n, page);
  drawHand(i18n, page.hand ?? [], state.table.picking);
  const { settings, buttons, notes } = boardControls(state, page);
  drawSettings(i18n, "at-hand", settings, state.work.actions);
  announce(
    "notes",
    isBehind(state) && html("p", { class: "bad" }, i18n.t("editor.behind")),
    notes.map(({ kind, text }) => html("p", { class: kind }, i18n.localize(text))),
  );
  showIfChanged(
    "actions",
    buttons.map((button) => {
      const repeatable = REPEATABLE.includes(button.id) && "repeatable";
      return actionButton(i18n, button, { class: button.isPrimary ? "primary" : repeatable });
    }),
    page.matchPanel?.verdict &&
      html("a", { id: "new-match", class: "button", href: `/${state.kind}` }, i18n.t("editor.new-match")),
  );
}

/** @type {(state: EditorState, before: EditorState | null, dispatch: Dispatch) => void} */
export function drawPage(state, before, dispatch) {
  const [{ page, work, isLost }, i18n] = [state, localizerFor(state)];
  byId("start").hidden = Boolean(work.draft);
  for (const id of ["making", "new-draft"]) byId(id).hidden = !work.draft;
  if (!work.draft) return drawStart(state, i18n);

  showIfChanged("form"); // its fields have the same ids as some of the page's
  byId("lost").hidden = !isLost;
  byId("scene-panels").hidden = !page;
  setText("title", i18n.localize(work.title));
  drawTable(state, before, dispatch);
  drawText(state, i18n);
  if (!page) return;
  showIfChanged("warning", i18n.localize(page.warning));
  drawBusy(state, i18n);
  drawBoardPanel(state, i18n, page);
  drawSettings(i18n, "settings", page.settings ?? [], work.actions);
  if (page === before?.page && state.language === before.language) return;
  byId("ranges").innerHTML = i18n.sprite(page.rulesData.ranges);
  drawMoves(i18n, page);
  drawRounds(i18n, page);
  drawMatchPanel(i18n, page.matchPanel);
  const isOtherRound = !before?.work.draft || (before.page && openRoundOf(page) !== openRoundOf(before.page));
  if (isOtherRound || (page.selectedMove && page.selectedMove !== before?.page?.selectedMove)) {
    scrollTo(0, 0);
    byId("status").focus({ preventScroll: true });
  }
}
