// Handing the user a file.

import { html } from "../draw/dom.js";

const PNG_SCALE = 2; // to each unit of a drawing

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Whether the browser has put the text on the clipboard.
 * @type {(text: string) => Promise<boolean>}
 */
export const copy = (text) =>
  (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(() => true).catch(() => false);

/** @type {(drawing: SVGElement) => Promise<Blob>} */
export async function asPng(drawing) {
  const [image, canvas] = [new Image(), document.createElement("canvas")];
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  [canvas.width, canvas.height] = [image.width * PNG_SCALE, image.height * PNG_SCALE];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((blob) => (blob ? resolve(blob) : reject())));
}
