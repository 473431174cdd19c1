// What the browser remembers: for good, or for this tab. Some keep nothing for a file on disk; then neither does this.

/** @typedef {"localStorage" | "sessionStorage"} Store */

/** @type {(store: Store, name: string) => string} */
export function recall(store, name) {
  try {
    return window[store].getItem(`apsaras-${name}`) ?? "";
  } catch {
    return "";
  }
}

/** @type {(store: Store, name: string, value: string) => void} */
export function remember(store, name, value) {
  try {
    window[store].setItem(`apsaras-${name}`, value);
  } catch {
    // It then lasts for this page only.
  }
}

/** @type {(store: Store, name: string) => void} */
export const forget = (store, name) => window[store].removeItem(`apsaras-${name}`);

/**
 * What follows `start` in each name that begins with it.
 * @type {(store: Store, start: string) => string[]}
 */
export function namesIn(store, start) {
  try {
    const prefix = `apsaras-${start}`;
    return Object.keys(window[store]).flatMap((key) => (key.startsWith(prefix) ? [key.slice(prefix.length)] : []));
  } catch {
    return [];
  }
}

export const solvedPuzzles = () => recall("localStorage", "solved").split(" ").filter(Boolean);

/** @param {string} key */
export const rememberSolved = (key) =>
  remember("localStorage", "solved", [...new Set([...solvedPuzzles(), key])].join(" "));
