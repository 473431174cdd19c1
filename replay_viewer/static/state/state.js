// The state that all pages share. Each page adds its own fields, and only its `update` produces the next state.

/** @import { Localized } from "../schema.js" */
/** @import { Language } from "../i18n.js" */
/** @import { Table } from "./table.js" */

import { EMPTY_TABLE } from "./table.js";

/**
 * A message that is not yet in one language: a key with its values, or a `localized` text from the server.
 * @typedef {{ key: string, values?: object, localized?: Localized }} Message
 */

/**
 * @typedef {object} Fields
 * @property {Language} language
 * @property {Message | null} notice
 * @property {boolean} isOffline whether the viewer has stopped answering
 * @property {Readonly<Record<string, Localized>>} sprites
 * @property {Table} table
 */

/** @typedef {Readonly<Fields>} State */

/** @type {(language: Language) => State} */
export const initialState = (language) => ({
  language,
  notice: null,
  isOffline: false,
  sprites: {},
  table: EMPTY_TABLE,
});

/** @type {<S extends State>(state: S, response: { sprites: State["sprites"] }) => S} */
export const withSprites = (state, response) => ({ ...state, sprites: { ...state.sprites, ...response.sprites } });

/** @type {<S extends State>(state: S, changes: Partial<Table>) => S} */
export const withTable = (state, changes) => ({ ...state, table: { ...state.table, ...changes } });
