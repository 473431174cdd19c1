// What the browser remembers: for good, or for this tab. Some keep nothing for a file on disk; then neither does this.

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
    // It then lasts for this page only.
  }
}

/** @type {(area: StorageArea, name: string) => void} */
export const removeItem = (area, name) => window[area].removeItem(`apsaras-${name}`);

/**
 * What follows `namePrefix` in each name that begins with it.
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

export const solvedPuzzles = () => readItem("localStorage", "solved").split(" ").filter(Boolean);

/** @param {string} key */
export const saveSolved = (key) =>
  writeItem("localStorage", "solved", [...new Set([...solvedPuzzles(), key])].join(" "));
