// The one page of a static site. It stays for the whole visit, so that Python starts once, and shows the viewer's
// pages in a frame. For them it stands in for the server, the address bar and the history.

/** @import { Host } from "../effects/host.js" */
/** @import { Folders, PythonEvent } from "./python.js" */

import { byId, html, showLanguage } from "../draw/dom.js";
import { savedLanguage } from "../effects/storage.js";
import { createStore } from "../effects/store.js";
import { firstLanguage } from "../i18n.js";
import { siteAddress, viewerAddress } from "./addresses.js";
import { followLinks } from "./links.js";
import { startPython } from "./python.js";
import { keepUpload, keptUploads } from "./uploads.js";

/** @type {Folders & { early: Record<string, string>, language: string | null, languages: string[] }} */
const site = JSON.parse(byId("data").textContent);

const language = () => firstLanguage([savedLanguage(), site.language ?? "", ...navigator.languages], site.languages);
const address = () => viewerAddress(location.href);

/** @param {PythonEvent} state */
function drawStart(state) {
  showLanguage(language());
  byId("starting").hidden = state.type !== "starting";
  byId("failed").hidden = state.type !== "failed";
  if (state.type === "starting") byId("progress").setAttribute("value", String(state.fraction));
}

/** This waits for Python, so that the service worker finds its files in the browser's cache. */
function prepareForOffline(/** @type {PythonEvent} */ { type }) {
  if (type !== "started") return;
  navigator.serviceWorker?.register("offline.js").catch(() => {});
  navigator.storage?.persist?.();
}

/**
 * Downloads are counted on a copy, which may report its progress after the start.
 * @type {(state: PythonEvent, event: PythonEvent) => PythonEvent}
 */
const update = (state, event) => (state.type === "starting" || event.type === "failed" ? event : state);
const store = createStore({ type: "starting", fraction: 0 }, update, [drawStart, prepareForOffline]);
const ask = startPython(site, store.dispatch);
for (const { url, body } of keptUploads()) ask(url, language(), { method: "POST", body });

/** Aborted when the page in the frame is left. From then on, that page gets no answers. */
let currentPage = new AbortController();

/** @param {string} url */
function visit(url) {
  history.replaceState({ ...history.state, scroll: document.querySelector("iframe")?.contentWindow?.scrollY }, "");
  history.pushState(null, "", siteAddress(url, location.href));
  show();
}

/** @type {(left: AbortSignal) => Host} */
const hostUntil = (left) => ({
  async fetch(url, options = {}) {
    const request = new AbortController();
    for (const signal of [left, options.signal]) {
      if (signal?.aborted) request.abort();
      signal?.addEventListener("abort", () => request.abort(), { signal: request.signal });
    }
    const { status, text } = await ask(url, language(), { ...options, signal: request.signal });
    request.abort(); // removes the listeners above
    if (url.startsWith("/_/open") && status === 200) await keepUpload(url, options.body);
    return left.aborted ? new Promise(() => {}) : new Response(text, { status });
  },
  address,
  historyState: () => history.state,
  replaceAddress: (url, state) => left.aborted || history.replaceState(state, "", siteAddress(url, location.href)),
  visit,
  reload: show,
});

/** @type {(signal: AbortSignal) => Promise<string>} */
async function loadPage(signal) {
  const path = address().pathname + address().search;
  const early = store.getState().type !== "started" && site.early[path];
  if (early) return (await fetch(`${site.pages}${early}-${language()}.html`)).text();
  const reply = await ask(path, language(), { signal });
  if (!reply.location || signal.aborted) return reply.text;
  history.replaceState(null, "", siteAddress(reply.location + location.hash, location.href));
  return loadPage(signal);
}

async function show() {
  currentPage.abort();
  currentPage = new AbortController();
  const [{ signal }, isFirst] = [currentPage, !document.querySelector("iframe")];
  document.querySelector("iframe")?.classList.add("left");
  const page = await loadPage(signal);
  if (signal.aborted) return;
  const frame = /** @type {HTMLIFrameElement} */ (
    html("iframe", { src: `${site.pages}frame.html`, title: document.title })
  );
  /** @param {Window} view */
  function apsarasFill(view) {
    view.document.write(page);
    followLinks(view, visit);
  }
  Object.assign(frame, { apsarasFill, apsarasHost: hostUntil(signal) });
  frame.addEventListener("load", () => {
    const [view, title] = [frame.contentWindow, frame.contentDocument?.querySelector("title")];
    // The frame's files are gone if the site was updated during this visit.
    if (!view || !title || !frame.contentDocument?.getElementById("messages")) return isFirst || location.reload();
    const copyTitle = () => Object.assign(document, { title: title.text });
    new MutationObserver(copyTitle).observe(title, { childList: true });
    copyTitle();
    if (history.state?.scroll) view.scrollTo(0, history.state.scroll);
    view.focus();
  });
  byId("frame").replaceChildren(frame);
}

addEventListener("popstate", show);
show();
