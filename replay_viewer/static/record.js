// The entry point of a record's page, whether it is served or exported.

/** @import { RecordState } from "./state/record/state.js" */

import { drawCommon } from "./draw/common.js";
import { byId } from "./draw/dom.js";
import { withLayoutClasses } from "./draw/layout.js";
import { drawPage } from "./draw/record/page.js";
import { downloadRecords } from "./effects/files.js";
import { host } from "./effects/host.js";
import { initialLanguage, saveLanguage } from "./effects/language.js";
import { autoplayClock } from "./effects/record/autoplay.js";
import { listen } from "./effects/record/controls.js";
import { embeddedSource, unpack } from "./effects/record/embedded.js";
import { fetchersFrom } from "./effects/record/fetchers.js";
import { servedSource } from "./effects/record/served.js";
import { writeUrl } from "./effects/record/url.js";
import { pollVersion } from "./effects/server.js";
import { readItem, saveSolved, solvedPuzzles } from "./effects/storage.js";
import { createStore } from "./effects/store.js";
import { keepingFocus, listenToTable } from "./effects/table.js";
import { acceptDrops } from "./effects/uploads.js";
import { parseRoute } from "./state/record/route.js";
import { initialRecordState } from "./state/record/state.js";
import { update } from "./state/record/update.js";
import { initialState } from "./state/state.js";

/** @type {(state: RecordState, before: RecordState | null) => void} */
function saveSolvedOnChange({ solved }, before) {
  if (before && solved !== before.solved) saveSolved(solved[solved.length - 1]);
}

/**
 * @param {import("./effects/record/fetchers.js").Source} source
 * @param {Partial<RecordState>} fields
 */
function start(source, fields) {
  const known = { route: parseRoute(host.address().hash), solved: solvedPuzzles(), ...fields };
  const store = createStore(initialRecordState(initialState(initialLanguage()), known), update, [
    ...fetchersFrom(source),
    writeUrl,
    autoplayClock(),
    saveSolvedOnChange,
    saveLanguage,
    drawCommon,
    keepingFocus(withLayoutClasses(drawPage)),
  ]);
  listenToTable(store);
  listen(store);
  store.dispatch({ type: "reload" });
  return store;
}

/** @type {{ url: string } | { packed: string, text: string, language: string | null }} */
const data = JSON.parse(byId("data").textContent);

if ("url" in data) {
  const store = start(servedSource(data.url), {});
  byId("home").setAttribute("href", readItem("sessionStorage", "list") || "/?page=1");
  acceptDrops(store);
  pollVersion(`file=${data.url.split("/")[2]}`, store.dispatch, ({ version }) =>
    store.dispatch({ type: "filePolled", version }),
  );
} else {
  byId("save-records").addEventListener("click", () => downloadRecords("records.aps", data.text));
  unpack(data.packed).then((exported) => {
    const titles = exported.records.map(({ info }) => info.title);
    start(embeddedSource(exported), { exported: titles, ...(data.language && { language: data.language }) });
  });
}
