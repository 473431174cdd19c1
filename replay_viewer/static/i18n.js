// The interface's labels in one language. What is said about the game comes ready-made from the server.

/** @import { Localized } from "./schema.js" */

/** @typedef {keyof Localized} Language */
/** @typedef {Record<string, Record<string, string>>} Catalogs labels by language, then by key */
/** @typedef {(key: string | null, values?: object) => string} Translate */

/**
 * All that it takes to put a state into words and pictures.
 * @typedef {object} Localizer
 * @property {Translate} t a label by its key
 * @property {(localized: Localized | null | undefined) => string} localize the server's words
 * @property {(key: string) => string} sprite a drawing by its key
 */

/**
 * A key that the language lacks says nothing.
 * @type {(catalogs: Catalogs, language: Language) => Translate}
 */
export const translator =
  (catalogs, language) =>
  (key, values = {}) =>
    (catalogs[language][key ?? ""] ?? "").replace(/\{(\w+)\}/g, (_, name) => Reflect.get(values, name));

/** @type {(catalogs: Catalogs, language: Language, sprites: Readonly<Record<string, Localized>>) => Localizer} */
export const createLocalizer = (catalogs, language, sprites) => ({
  t: translator(catalogs, language),
  localize: (localized) => localized?.[language] ?? "",
  sprite: (key) => sprites[key][language],
});
