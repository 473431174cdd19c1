// The state of an editor's page. Only the server reads and changes the draft; the page just stores it.

/** @import { CardControls, EditorPage, Localized, Note, Progress, Setting } from "../../schema.js" */
/** @import { Picking } from "../picking.js" */
/** @import { State } from "../state.js" */

import { applyTap, offeredChoices } from "../picking.js";

/** @typedef {Readonly<Record<string, string>>} Action something the user did; `do` names its kind */

/**
 * Everything needed to resume editing, or at least to save the record. `actions` are the ones that the server has not
 * answered yet.
 * @typedef {Readonly<{ draft: string, actions: readonly Action[], title: Localized | null, text: Localized | null }>} Work
 */

/** @typedef {"off" | "new" | "all"} Help which choices get a line of help */

/** @typedef {{ id: string, title: Localized | null, time: number }} DraftEntry a saved draft */

/**
 * @typedef {object} Fields
 * @property {string} kind `play`, `log` or `compose`
 * @property {readonly Setting[]} form the settings of the start form
 * @property {readonly DraftEntry[]} drafts
 * @property {Work} work its draft is empty until the start form is submitted
 * @property {EditorPage | null} page
 * @property {Picking | null} pickingOnLoad the picking when `page` arrived; `tapError` shows until it changes
 * @property {Help} help the end of a match turns it off
 * @property {Progress | null} progress
 * @property {boolean} isLost whether the server can no longer resume the draft
 * @property {boolean | null} copied whether copying the text worked
 */

/** @typedef {State & Readonly<Fields>} EditorState */

/** The actions whose buttons are meant to be pressed repeatedly. */
export const REPEATABLE = ["take-back", "undo"];

/** The actions that change nothing of the user's work. */
const READ_ONLY = ["begin", "show", "lift", "explain-tap", "hint", "solve", "reply"];

/**
 * Returns the changes that the server has not answered yet. The page and its text do not have them.
 * @param {Work} work
 */
export const pendingEdits = ({ actions }) => actions.filter((action) => !READ_ONLY.includes(action.do));

/**
 * Returns whether the page shows an earlier state than the user has made, because the viewer has stopped.
 * @param {EditorState} state
 */
export const isBehind = ({ isOffline, work }) => isOffline && pendingEdits(work).length > 0;

/** @type {Work} */
export const NO_WORK = { draft: "", actions: [], title: null, text: null };

/** @type {(state: State, fields: Pick<Fields, "kind" | "form" | "drafts"> & { help?: Help }, work: Work) => EditorState} */
export const initialEditorState = (state, fields, work) => ({
  ...state,
  help: "new",
  ...fields,
  work: work.draft ? { ...work, actions: [{ do: "show" }, ...work.actions] } : work,
  page: null,
  pickingOnLoad: null,
  progress: null,
  isLost: false,
  copied: null,
});

/**
 * Returns the action to send next. The user's actions come first, so any of them cancels an automatic search.
 * @type {(state: EditorState) => Action | null}
 */
export const nextAction = ({ isOffline, isLost, work, page }) =>
  isOffline || isLost ? null : (work.actions[0] ?? page?.autoAction ?? null);

/** @type {(state: EditorState, page: EditorPage, card?: CardControls) => readonly Note[]} */
function notesOf({ table, pickingOnLoad }, page, card) {
  if (page.tapError && table.picking === pickingOnLoad) return [page.tapError];
  return card?.notes.length ? [...page.notes.filter(({ kind }) => kind !== "plain"), ...card.notes] : page.notes;
}

/**
 * Returns the controls beside the board. During a half-chosen move, the settings are those of the selected card.
 * @type {(state: EditorState, page: EditorPage) => CardControls}
 */
export function boardControls(state, page) {
  const chosen = state.table.picking?.chosen[0];
  const card = page.cardControls?.[chosen?.apsara ?? ""];
  return {
    settings: (chosen ? card?.settings : page.boardSettings) ?? [],
    buttons: [...(card?.buttons ?? []), ...page.buttons.filter(({ id }) => id !== "open" || !isBehind(state))],
    notes: isBehind(state) ? [] : notesOf(state, page, card),
  };
}

/**
 * Returns the keys of the help to show: that of the previewed step, or else of the offered choices.
 * @type {(state: EditorState) => string[]}
 */
export function helpKeys({ help, page, table: { picking, previewed } }) {
  if (help === "off" || !picking || !page?.hasHelp) return [];
  if (previewed?.preview) return [previewed.preview.help];
  const offered = offeredChoices(picking);
  const keys = [...new Set(offered.flatMap((choice) => choice.help ?? []))];
  return keys.length || help === "new" ? keys : [`help.${offered[0].kind}`];
}

/**
 * Returns whether choosing the previewed step would complete the move.
 * @param {EditorState} state
 */
export const isPreviewFinal = ({ table: { picking, previewed } }) =>
  Boolean(picking && previewed && "text" in applyTap(picking, { type: "choose", choice: previewed }));
