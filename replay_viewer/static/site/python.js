// Sends requests to Python in its worker, one at a time.
//
// A worker that is busy with a search reads no messages. So each request has a blob URL, which the search reads now
// and then, and revoking it interrupts the search. The page is told that it is still running, and asks again.

/** @import { RequestOptions } from "../effects/host.js" */

/**
 * @typedef {{ pages: string, python: string, bytes: number }} Folders
 * @typedef {{ status: number, text: string, location: string }} Reply
 * @typedef {{ url: string, language: string, options: RequestOptions, resolve: (reply: Reply) => void }} Waiting
 * @typedef {{ type: "starting", fraction: number } | { type: "started" | "failed" }} PythonEvent
 */

/** @type {(folders: Folders, dispatch: (event: PythonEvent) => void) => (url: string, language: string, options?: RequestOptions) => Promise<Reply>} */
export function startPython(folders, dispatch) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /** @type {Waiting[]} */
  let queue = [];
  /** @type {(Waiting & { flag: string }) | null} */
  let running = null;
  let isStarted = false;

  function proceed() {
    queue = queue.filter(({ options }) => !options.signal?.aborted);
    const urgent = () => queue.find(({ options }) => options.priority !== "low");
    const next = urgent() ?? queue[0];
    if (isStarted && !running && next) {
      queue = queue.filter((each) => each !== next);
      running = { ...next, flag: URL.createObjectURL(new Blob()) };
      const { method = "GET", body = "" } = next.options;
      worker.postMessage({ method, url: next.url, body, language: next.language, flag: running.flag });
    }
    if (running && (running.options.signal?.aborted || urgent())) URL.revokeObjectURL(running.flag);
  }

  worker.addEventListener("error", () => dispatch({ type: "failed" }));
  worker.addEventListener("message", ({ data }) => {
    if (data.type === "progress") return running?.options.onProgress?.(data.progress);
    if (data.type === "reply" && running) {
      URL.revokeObjectURL(running.flag);
      running.resolve(data.reply);
      running = null;
    } else {
      isStarted ||= data.type === "started";
      dispatch(data);
    }
    proceed();
  });
  worker.postMessage({ ...folders, root: new URL(".", location.href).href });

  return (url, language, options = {}) =>
    new Promise((resolve) => {
      queue.push({ url, language, options, resolve });
      options.signal?.addEventListener("abort", proceed);
      proceed();
    });
}
