// The service worker, which keeps a site's files for use offline. _site/build.py puts `self.site` before this text.

/** @type {any} TypeScript cannot have a service worker's types beside those of a page. */
const worker = self;
/** @type {{ version: string, files: string[] }} */
const { version, files } = worker.site;

const ROOT = worker.registration.scope;
const PREFIX = `apsaras ${ROOT} `; // other sites may share this origin
const INDEX = `${ROOT}index.html`;
const PATIENCE = 2000; // milliseconds to wait for a newer index, on a bad connection

/** @type {(url: string) => Promise<Response | undefined>} */
const kept = (url) => caches.match(url, { cacheName: PREFIX + version });

/** @type {(file: string) => Promise<void>} */
async function keep(file) {
  const isVersioned = file.includes("/");
  const old = isVersioned && (await caches.match(ROOT + file));
  const response = old || (await fetch(ROOT + file, { cache: isVersioned ? "default" : "no-cache" }));
  if (!response.ok) throw new Error(`${file} is missing`);
  // Some hosts redirect from NAME.html to NAME, and a browser would refuse a page that is marked as redirected.
  const usable = response.redirected ? new Response(response.body, response) : response;
  await (await caches.open(PREFIX + version)).put(ROOT + file, usable);
}

async function deleteOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + version);
  await Promise.all([...older.map((name) => caches.delete(name)), worker.clients.claim()]);
}

async function newestIndex() {
  const response = await fetch(INDEX, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE) })
    .then(async (each) => each.ok && new Response(await each.blob(), each))
    .catch(() => null);
  return response || (await kept(INDEX)) || fetch(INDEX);
}

worker.oninstall = (/** @type {any} */ event) =>
  event.waitUntil(Promise.all(files.map(keep)).then(() => worker.skipWaiting()));
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(deleteOlderVersions());
worker.onfetch = (/** @type {any} */ event) => {
  const [url] = event.request.url.split(/[?#]/);
  if (url === ROOT || url === INDEX) event.respondWith(newestIndex());
  else if (files.includes(url.slice(ROOT.length)))
    event.respondWith(kept(url).then((hit) => hit ?? fetch(event.request)));
};
