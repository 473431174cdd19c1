// Talking to the viewer's own server.

import { notify } from "./dom.js";
import { say } from "./language.js";

export async function call(path, request) {
  const response = await fetch(`/_${path}`, request).catch(() => {
    throw new Error(say("offline"));
  });
  if (response.ok) return response.json();
  const known = { 404: "gone", 413: "open.large" }[response.status];
  throw new Error(known ? say(known) : ((await response.json().catch(() => ({}))).error ?? say("failed")));
}

export const post = (path, value) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(value) });

// Asks again and again, so that saving a file in an editor shows at once.
export async function watch(query, onAnswer) {
  try {
    if (!document.hidden) await onAnswer(await call(`/version?${query()}`));
  } catch {
    // The server may be restarting; the next answer will tell.
  }
  setTimeout(() => watch(query, onAnswer), 800);
}

export async function upload(name, content) {
  try {
    if (content.size > 8 * 2 ** 20) throw new Error(say("open.large"));
    location.assign((await call(`/open?name=${encodeURIComponent(name)}`, { method: "POST", body: content })).url);
  } catch (error) {
    notify(error.message);
    scrollTo(0, 0);
  }
}

export const uploadText = (text) => text.trim() && upload(say("open.pasted"), new Blob([text]));

export function acceptDrops() {
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    upload(file.name, file);
  });
  document.addEventListener("paste", (event) => {
    if (event.target.closest?.("textarea, input[type=search]")) return;
    const [file] = event.clipboardData.files;
    if (file) upload(file.name, file);
    else uploadText(event.clipboardData.getData("text"));
  });
}
