// Starts Python, and passes it the requests that site/python.js sends.
//
// Most of a first start goes into compiling Python's source, and only this Python can write its own bytecode. So the
// unpacked source is kept in IndexedDB, with the bytecode that importing it leaves.

/** @import { PyodideAPI } from "pyodide" */
/** @import { Folders } from "./python.js" */

const WASM = "application/wasm";
const DOWNLOAD_SHARE = 0.4; // of the progress bar
const CHECK_INTERVAL = 100; // milliseconds between a search's looks at its flag

// What Pyodide imported for itself came from its zip file, and has left no bytecode.
const UNPACK = `
import compileall, pathlib, shutil, sys, zipimport
for old in pathlib.Path(folder).parent.iterdir():
    shutil.rmtree(old)
stdlib = next(path for path in sys.path if path.endswith(".zip"))
for archive in (stdlib, "/tmp/packages.zip"):
    shutil.unpack_archive(archive, folder)
for module in list(sys.modules.values()):
    if isinstance(getattr(module, "__loader__", None), zipimport.zipimporter):
        compileall.compile_file(module.__file__.replace(stdlib, folder), quiet=2)
pathlib.Path(folder, "unpacked").touch()
sys.path_importer_cache.clear()`;

const START = `
import gc, sys
gc.set_threshold(20_000, 3, 3)  # imports and searches keep what they make, so frequent collections only cost time
sys.dont_write_bytecode = False
import notation
from replay_viewer._site.in_browser import Site
notation.loads("*")  # Lark builds its tables now, so that they are stored too
site = Site(records, caller)
lambda method, url, body, language: list(site.respond(method, url, body.to_bytes(), language))`;

/** @param {number} fraction */
const reportStart = (fraction) => postMessage({ type: "starting", fraction });

/** @type {(error: unknown) => never} */
function fail(error) {
  postMessage({ type: "failed" });
  throw error;
}

/**
 * Counts what Pyodide downloads, and reports its failures, which it only logs. It also spares the host from having to
 * know the media type of WebAssembly.
 * @param {number} total
 */
function watchDownloads(total) {
  const { fetch } = self;
  let done = 0;
  self.fetch = async (url) => {
    const response = await fetch(url).catch(fail);
    if (!response.ok) fail(new Error(`${url} is missing`));
    /** @param {Uint8Array} chunk */
    function write(chunk) {
      done += chunk.length;
      reportStart(DOWNLOAD_SHARE * Math.min(1, done / total));
    }
    response.clone().body?.pipeTo(new WritableStream({ write })).catch(fail);
    // The browser keeps its compiled WebAssembly only for a response that is left as it is.
    const isUsable = !String(url).endsWith(".wasm") || response.headers.get("Content-Type") === WASM;
    return isUsable ? response : new Response(response.body, { headers: { "Content-Type": WASM } });
  };
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (source, imports) => instantiateStreaming(source, imports).catch(fail);
}

/** @param {string} url */
function isReadable(url) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {Folders & { root: string }} site */
async function start({ root, pages, python, bytes }) {
  const stored = `/apsaras${encodeURIComponent(new URL(root).pathname)}`;
  const folder = `${stored}/${python}`.slice(0, -1);
  watchDownloads(bytes);
  const texts = fetch(`${root}${pages}records.json`).then((response) => response.text());
  /** @type {Promise<ArrayBuffer> | undefined} It is downloaded only if no earlier visit has unpacked it. */
  let archive;
  const [loader, module] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js"].map((name) => import(root + python + name)),
  );
  /** @type {PyodideAPI} */
  const pyodide = await loader.loadPyodide({
    indexURL: root + python,
    createPyodideModule: module.default,
    env: { PYTHONPATH: folder, XDG_CACHE_HOME: folder },
    /** @param {PyodideAPI["FS"]} files */
    async fsInit(files) {
      files.mkdir(stored);
      files.mount(files.filesystems.IDBFS, {}, stored);
      await new Promise((resolve) => files.syncfs(true, resolve)); // if it fails, this is like a first visit
      if (files.analyzePath(`${folder}/unpacked`, false).exists) return;
      archive = fetch(`${root}${python}packages.zip`).then((response) => response.arrayBuffer());
    },
  });
  reportStart(0.6);
  if (archive) {
    pyodide.FS.writeFile("/tmp/packages.zip", new Uint8Array(await archive));
    pyodide.runPython(UNPACK, { globals: pyodide.toPy({ folder }) });
  }
  // Lark's tables are cached only in a folder that others cannot write to.
  for (const each of [stored, folder]) pyodide.FS.chmod(each, 0o755);
  reportStart(0.8);

  const canInterrupt = isReadable(URL.createObjectURL(new Blob()));
  let [flag, lastCheck] = ["", 0];
  const caller = {
    is_interrupted() {
      if (performance.now() - lastCheck < CHECK_INTERVAL) return false;
      lastCheck = performance.now();
      return canInterrupt && !isReadable(flag);
    },
    /** @type {(done: number, total?: number) => void} */
    report: (done, total) => postMessage({ type: "progress", progress: { done, total: total ?? null } }),
  };
  const globals = pyodide.toPy({ records: await texts });
  globals.set("caller", caller);
  const respond = pyodide.runPython(START, { globals });

  const store = () => new Promise((resolve) => pyodide.FS.syncfs(false, resolve));
  const { modules } = pyodide.pyimport("sys");

  self.onmessage = ({ data }) => {
    [flag, lastCheck] = [data.flag, performance.now()];
    const body = typeof data.body === "string" ? new TextEncoder().encode(data.body) : data.body;
    const imported = modules.length;
    const result = respond(data.method, data.url, body, data.language);
    const [status, text, location] = result.toJs();
    result.destroy();
    postMessage({ type: "reply", reply: { status, text, location } });
    if (modules.length > imported) store();
  };
  if (archive) await store();
  postMessage({ type: "started" });
}

self.onmessage = ({ data }) => start(data).catch(fail);
