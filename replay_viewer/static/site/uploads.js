// Keeps the files that a visitor opens for as long as the tab lives, since a reload starts Python anew.

import { readItem, writeItem } from "../effects/storage.js";

const MAX_LENGTH = 2_000_000; // for all files together; browsers allow about five million characters

/** @type {() => [url: string, bytes: string][]} */
const stored = () => JSON.parse(readItem("sessionStorage", "uploads") || "[]");

/** @type {(url: string, body: BodyInit | null | undefined) => Promise<void>} */
export async function keepUpload(url, body) {
  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  if (bytes.length > MAX_LENGTH) return;
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  const uploads = [...stored().filter(([, other]) => other !== text), [url, text]];
  while (uploads.flat().join("").length > MAX_LENGTH) uploads.shift();
  writeItem("sessionStorage", "uploads", JSON.stringify(uploads));
}

export const keptUploads = () =>
  stored().map(([url, text]) => ({ url, body: Uint8Array.from(text, (letter) => letter.charCodeAt(0)) }));
