// Opens records that the user pastes, drops or chooses as files.

/** @import { CommonEvent } from "../state/events.js" */
/** @import { Message, State } from "../state/state.js" */
/** @import { Store } from "./store.js" */

import { localizerFor } from "../draw/common.js";
import { targetIn } from "../draw/dom.js";
import { host } from "./host.js";
import { noticeOf, RequestError, request } from "./server.js";
import { readItem, writeItem } from "./storage.js";

const MAX_BYTES = 8 * 2 ** 20;
const MAX_FILES = 100;

/** @typedef {Store<State, CommonEvent>} PageStore */

/** @type {(file: File) => Promise<string>} */
async function uploadFile(file) {
  if (/^(image|video|audio)\//.test(file.type)) throw new RequestError({ key: "open.no-text" });
  if (file.size > MAX_BYTES) throw new RequestError({ key: "open.large" });
  // A dropped folder looks like a file that cannot be read.
  const body = await file.arrayBuffer().catch(() => {
    throw new RequestError({ key: "open.folder" });
  });
  /** @type {{ key: string }} */
  const opened = await request(`/open?name=${encodeURIComponent(file.name)}`, { method: "POST", body });
  return opened.key;
}

/**
 * Opens every file that can be opened, and shows the error for the first one that cannot.
 * @type {(store: PageStore, files: File[], folders?: string[]) => Promise<void>}
 */
export async function upload({ dispatch }, files, folders = []) {
  /** @type {Message[]} */
  const errors = folders.map((name) => ({ key: "open.folder", values: { name } }));
  const query = new URLSearchParams();
  if (files.length > MAX_FILES) errors.push({ key: "open.many", values: { most: MAX_FILES } });
  for (const file of files.slice(0, MAX_FILES)) {
    await uploadFile(file).then(
      (key) => query.append("file", key),
      (error) => errors.push({ ...noticeOf(error), values: { name: file.name } }),
    );
  }
  if (!query.has("file")) return dispatch({ type: "notify", notice: errors[0] ?? null });
  writeItem("sessionStorage", "notice", errors.length ? JSON.stringify(errors[0]) : "");
  host.visit(`/?${query}`);
}

/** @type {(store: PageStore, text: string) => void} */
export function uploadText(store, text) {
  if (text.trim()) upload(store, [new File([text], localizerFor(store.getState()).t("open.pasted"))]);
}

/** @param {PageStore} store */
export function acceptDrops(store) {
  const carriedNotice = readItem("sessionStorage", "notice");
  writeItem("sessionStorage", "notice", "");
  if (carriedNotice) store.dispatch({ type: "notify", notice: JSON.parse(carriedNotice) });

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? [entry.name] : []));
    const files = [...event.dataTransfer.files].filter(({ name }) => !folders.includes(name));
    upload(store, files, folders);
  });
  document.addEventListener("paste", (event) => {
    if (!event.clipboardData || targetIn(event, "textarea, input[type=search]")) return;
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text");
    // Word processors put a picture of the text on the clipboard too.
    if (files.length && !(text && files[0].type.startsWith("image/"))) upload(store, [...files]);
    else uploadText(store, text);
  });
}
