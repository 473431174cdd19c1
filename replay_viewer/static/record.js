// The page of one record, served or exported.

/** @import { RecordState } from "./state/record/state.js" */

import { drawFrame } from "./draw/common.js";
import { byId } from "./draw/dom.js";
import { drawPage } from "./draw/record/page.js";
import { download } from "./effects/files.js";
import { firstLanguage, rememberLanguage } from "./effects/language.js";
import { autoplayClock } from "./effects/record/autoplay.js";
import { listen } from "./effects/record/controls.js";
import { reader, unpacked } from "./effects/record/embedded.js";
import { askers } from "./effects/record/fetchers.js";
import { writeAddress } from "./effects/record/url.js";
import { watch } from "./effects/server.js";
import { recall, rememberSolved, solvedPuzzles } from "./effects/storage.js";
import { run } from "./effects/store.js";
import { keepingFocus, listenToTable } from "./effects/table.js";
import { acceptDrops } from "./effects/uploads.js";
import { placeOf } from "./state/record/route.js";
import { firstRecordState } from "./state/record/state.js";
import { update } from "./state/record/update.js";
import { firstState } from "./state/state.js";

/** @type {(state: RecordState, before: RecordState | null) => void} */
function keepSolved({ solved }, before) {
  if (before && solved !== before.solved) rememberSolved(solved[solved.length - 1]);
}

/**
 * @param {import("./effects/record/fetchers.js").Asker[]} sources
 * @param {Partial<RecordState>} given
 */
function start(sources, given) {
  const known = { place: placeOf(location.hash), solved: solvedPuzzles(), ...given };
  const loop = run(firstRecordState(firstState(firstLanguage()), known), update, [
    ...sources,
    writeAddress,
    autoplayClock(),
    keepSolved,
    rememberLanguage,
    drawFrame,
    keepingFocus(drawPage),
  ]);
  listenToTable(loop);
  listen(loop);
  loop.dispatch({ type: "reload" });
  return loop;
}

/** @type {{ url: string } | { packed: string, text: string }} */
const data = JSON.parse(byId("data").textContent);

if ("url" in data) {
  const loop = start(askers(data.url), {});
  byId("home").setAttribute("href", recall("sessionStorage", "list") || "/?page=1");
  acceptDrops(loop);
  watch(`file=${data.url.split("/")[2]}`, loop.dispatch, ({ version }) => loop.dispatch({ type: "fileSeen", version }));
} else {
  byId("save-records").addEventListener("click", () => download("records.aps", new Blob([data.text])));
  unpacked(data.packed).then(
    (held) => start([reader(held)], { exported: held.records.map(({ info }) => info.title) }),
    () => drawFrame({ ...firstState(firstLanguage()), notice: { key: "too-old" } }, null),
  );
}
