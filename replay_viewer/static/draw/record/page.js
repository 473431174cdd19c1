// A record's page from its state.

/** @import { Replay } from "../../schema.js" */
/** @import { Dispatch } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Telling } from "../../i18n.js" */

import { mainPly } from "../../state/record/route.js";
import { hidesSpoilers, isSolving, stopOf, storyOf } from "../../state/record/state.js";
import { positionText } from "../../state/table.js";
import { tellingIn } from "../common.js";
import { byId, fieldById, find, setText } from "../dom.js";
import { drawTable } from "../table.js";
import { drawDock } from "./board-panel.js";
import { drawChart } from "./chart.js";
import { drawAbout, drawMatch } from "./info.js";
import { drawMoves, drawMovesHead, markMove } from "./moves.js";

const VEILED_STRETCH = 60; // moves; a slider that ended with the round would tell how long that is

/** @type {(state: RecordState, telling: Telling, replay: Replay) => void} */
function drawSlider(state, { read }, replay) {
  const [slider, ply] = [fieldById("slider"), mainPly(state.place.ply)];
  slider.max = String(hidesSpoilers(state) ? VEILED_STRETCH * (Math.floor(ply / VEILED_STRETCH) + 1) : replay.length);
  slider.value = String(ply);
  slider.setAttribute("aria-valuetext", `${ply} ${read(stopOf(state)?.move?.written)}`);
  byId("autoplay").setAttribute("aria-pressed", String(state.autoplay));
}

/** @type {(state: RecordState, telling: Telling) => void} */
function drawTexts({ copied, table, trial }, { say, read }) {
  const tried = trial?.nodes.map(({ move }) => read(move?.written)) ?? [];
  byId("trial").hidden = !tried.length;
  setText("tried", tried.join(" "));
  setText("position", table.snapshot?.scene.text ?? "");
  const here = new URLSearchParams({ position: positionText(table), mover: table.snapshot?.scene.mover ?? "" });
  for (const kind of ["play", "compose"]) find(document, `#${kind}-here`)?.setAttribute("href", `/${kind}#${here}`);
  if (copied) byId(`copy-${copied.what}`).parentElement?.append(byId("copied"));
  setText("copied", copied ? say(copied.worked ? "copied" : "copy.failed") : "");
}

/** @type {(state: RecordState, before: RecordState | null, dispatch: Dispatch) => void} */
export function drawPage(state, before, dispatch) {
  const [{ page, place }, replay, node, telling] = [state, storyOf(state), stopOf(state), tellingIn(state)];
  drawTable(state, before, dispatch);
  // The server's heading is that of whichever record has this number now.
  if (!page) return state.notice ? setText("title", telling.say("list.title")) : undefined;
  const isNew =
    page !== before?.page || state.language !== before.language || hidesSpoilers(state) !== hidesSpoilers(before);
  const hasMoved = isNew || place.ply !== before.place.ply;
  if (isNew || state.solved !== before.solved) drawAbout(state, telling, page, dispatch);
  for (const id of ["sidebar", "below"]) byId(id).hidden = !replay;
  if (!replay || !node) return;

  for (const id of ["controls", "moves-panel"]) byId(id).hidden = isSolving(state);
  if (isNew) byId("ranges").innerHTML = telling.sprite(replay.rulesData.ranges);
  if (isNew || (hasMoved && hidesSpoilers(state))) {
    drawMoves(state, telling, replay, dispatch);
    drawChart(state, telling, replay, dispatch);
  }
  if (hasMoved) markMove(place.ply);
  drawMatch(state, telling, page.info.match);
  drawMovesHead(state, telling, replay, dispatch);
  drawDock(state, telling, replay, node, dispatch);
  drawSlider(state, telling, replay);
  drawTexts(state, telling);
}
