// The state of a page that makes a record. The draft is the server's to read and to change; here it is only kept.

/** @import { CardControls, EditorPage, Localized, Note, Progress, Setting } from "../../schema.js" */
/** @import { Picking } from "../picking.js" */
/** @import { State } from "../state.js" */

/** @typedef {Readonly<Record<string, string>>} Action what the user did; `do` is its kind */

/**
 * All that it takes to go on, or at least to save. `actions` are those that the server has not answered yet.
 * @typedef {Readonly<{ draft: string, actions: readonly Action[], title: Localized | null, text: Localized | null }>} Work
 */

/** @typedef {{ id: string, title: Localized | null, time: number }} DraftEntry a draft that this browser keeps */

/**
 * @typedef {object} Fields
 * @property {string} kind `play`, `log` or `compose`
 * @property {readonly Setting[]} form what is asked before the beginning
 * @property {readonly DraftEntry[]} drafts
 * @property {Work} work its draft is empty before the beginning
 * @property {EditorPage | null} page
 * @property {Picking | null} pickingOnLoad what was chosen when the page came; its refusal holds for no later choice
 * @property {Progress | null} progress
 * @property {boolean} isLost whether the server no longer has what the draft stands for
 * @property {boolean | null} copied whether copying the text worked
 */

/** @typedef {State & Readonly<Fields>} EditorState */

/** The acts whose buttons are meant to be pressed again and again. */
export const REPEATABLE = ["take-back", "undo"];

/** @type {Work} */
export const NO_WORK = { draft: "", actions: [], title: null, text: null };

/** @type {(state: State, fields: Pick<Fields, "kind" | "form" | "drafts">, work: Work) => EditorState} */
export const initialEditorState = (state, fields, work) => ({
  ...state,
  ...fields,
  work: work.draft ? { ...work, actions: [{ do: "show" }, ...work.actions] } : work,
  page: null,
  pickingOnLoad: null,
  progress: null,
  isLost: false,
  copied: null,
});

/**
 * The user's acts go first, so that one of them gives up a search that the page has asked for by itself.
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
 * What stands beside the board. While something is chosen, the settings are that card's, if any.
 * @type {(state: EditorState, page: EditorPage) => CardControls}
 */
export function boardControls(state, page) {
  const chosen = state.table.picking?.chosen[0];
  const card = page.cardControls?.[chosen?.apsara ?? ""];
  return {
    settings: (chosen ? card?.settings : page.boardSettings) ?? [],
    buttons: [...(card?.buttons ?? []), ...page.buttons],
    notes: notesOf(state, page, card),
  };
}
