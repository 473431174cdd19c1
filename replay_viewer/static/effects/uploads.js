// Opening records that the user brings: pasted, dropped or chosen.

/** @import { CommonEvent } from "../state/events.js" */
/** @import { Message, State } from "../state/state.js" */
/** @import { Loop } from "./store.js" */

import { tellingIn } from "../draw/common.js";
import { targetIn } from "../draw/dom.js";
import { call, Failure, noticeOf } from "./server.js";
import { recall, remember } from "./storage.js";

const MOST_BYTES = 8 * 2 ** 20;
const MOST_FILES = 100;

/** @typedef {Loop<State, CommonEvent>} PageLoop */

/** @type {(file: File) => Promise<string>} */
async function keyOf(file) {
  if (/^(image|video|audio)\//.test(file.type)) throw new Failure({ key: "open.no-text" });
  if (file.size > MOST_BYTES) throw new Failure({ key: "open.large" });
  // A dropped folder looks like a file that cannot be read.
  const body = await file.arrayBuffer().catch(() => {
    throw new Failure({ key: "open.folder" });
  });
  /** @type {{ key: string }} */
  const opened = await call(`/open?name=${encodeURIComponent(file.name)}`, { method: "POST", body });
  return opened.key;
}

/**
 * Opens all that can be opened, and says why the first of the others cannot.
 * @type {(loop: PageLoop, files: File[], folders?: string[]) => Promise<void>}
 */
export async function upload({ dispatch }, files, folders = []) {
  /** @type {Message[]} */
  const refusals = folders.map((name) => ({ key: "open.folder", values: { name } }));
  const query = new URLSearchParams();
  if (files.length > MOST_FILES) refusals.push({ key: "open.many", values: { most: MOST_FILES } });
  for (const file of files.slice(0, MOST_FILES)) {
    await keyOf(file).then(
      (key) => query.append("file", key),
      (error) => refusals.push({ ...noticeOf(error), values: { name: file.name } }),
    );
  }
  if (!query.has("file")) return dispatch({ type: "notify", notice: refusals[0] ?? null });
  remember("sessionStorage", "notice", refusals.length ? JSON.stringify(refusals[0]) : "");
  location.assign(`/?${query}`);
}

/** @type {(loop: PageLoop, text: string) => void} */
export function uploadText(loop, text) {
  if (text.trim()) upload(loop, [new File([text], tellingIn(loop.now()).say("open.pasted"))]);
}

/** @param {PageLoop} loop */
export function acceptDrops(loop) {
  const carried = recall("sessionStorage", "notice");
  remember("sessionStorage", "notice", "");
  if (carried) loop.dispatch({ type: "notify", notice: JSON.parse(carried) });

  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry());
    const folders = entries.flatMap((entry) => (entry?.isDirectory ? [entry.name] : []));
    const files = [...event.dataTransfer.files].filter(({ name }) => !folders.includes(name));
    upload(loop, files, folders);
  });
  document.addEventListener("paste", (event) => {
    if (!event.clipboardData || targetIn(event, "textarea, input[type=search]")) return;
    const { files } = event.clipboardData;
    const text = event.clipboardData.getData("text");
    // Word processors put a picture of the text on the clipboard too.
    if (files.length && !(text && files[0].type.startsWith("image/"))) upload(loop, [...files]);
    else uploadText(loop, text);
  });
}
