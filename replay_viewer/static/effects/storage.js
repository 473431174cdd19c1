// Wraps localStorage and sessionStorage. Some browsers deny storage to a page on disk; then nothing is stored.
// Users already have items under these names, so the names must not change.

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** @type {(area: StorageArea, name: string) => string} */
export function readItem(area, name) {
  try {
    return window[area].getItem(`apsaras-${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @type {(area: StorageArea, name: string, value: string) => void} */
export function writeItem(area, name, value) {
  try {
    window[area].setItem(`apsaras-${name}`, value);
  } catch {
    // Storage is denied or full, so the value is not saved.
  }
}

/** @type {(area: StorageArea, name: string) => void} */
export const removeItem = (area, name) => window[area].removeItem(`apsaras-${name}`);

/**
 * Returns the rest of each stored name that begins with `namePrefix`.
 * @type {(area: StorageArea, namePrefix: string) => string[]}
 */
export function namesAfterPrefix(area, namePrefix) {
  try {
    const prefix = `apsaras-${namePrefix}`;
    return Object.keys(window[area]).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

export const savedLanguage = () => readItem("localStorage", "language");

export const solvedPuzzles = () => readItem("localStorage", "solved").split(" ").filter(Boolean);

/** @param {string} key */
export const saveSolved = (key) =>
  writeItem("localStorage", "solved", [...new Set([...solvedPuzzles(), key])].join(" "));
