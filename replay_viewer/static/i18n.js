// Looks up the interface's messages in one language. Texts about the game come from the server already translated.

/** @import { Localized } from "./schema.js" */

/** @typedef {string} Language a code, such as "en" */
/** @typedef {Record<string, Record<string, string>>} Catalogs messages by language, then by key */
/** @typedef {(key: string | null, values?: object) => string} Translate */

/**
 * Everything that drawing needs in order to show texts and sprites in the current language.
 * @typedef {object} Localizer
 * @property {Translate} t returns a message by its key
 * @property {(localized: Localized | null | undefined) => string} localize picks a server text's language
 * @property {(key: string) => string} sprite returns a drawing's SVG by its key
 */

/**
 * Returns a function that looks up a message and puts in its values. An unknown key gives an empty string.
 * The server has already formatted each message, and left `{name}` where a value goes.
 * @type {(catalogs: Catalogs, language: Language) => Translate}
 */
const translator =
  (catalogs, language) =>
  (key, values = {}) =>
    (catalogs[language][key ?? ""] ?? "").replace(/\{(\w+)\}/g, (_, name) => Reflect.get(values, name));

/** @type {(catalogs: Catalogs, language: Language, sprites: Readonly<Record<string, Localized>>) => Localizer} */
export const createLocalizer = (catalogs, language, sprites) => ({
  t: translator(catalogs, language),
  localize: (localized) => localized?.[language] ?? "",
  sprite: (key) => sprites[key][language],
});

/**
 * Returns the first of the `known` languages that one of `tags`, such as "zh-CN", stands for.
 * @type {(tags: readonly string[], known: readonly Language[]) => Language}
 */
export const firstLanguage = (tags, known) =>
  tags.map((tag) => tag.slice(0, 2)).find((code) => known.includes(code)) ?? "en";
