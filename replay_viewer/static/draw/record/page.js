// A record's page from its state.

/** @import { Story } from "../../schema.js" */
/** @import { Dispatch } from "../../state/record/events.js" */
/** @import { RecordState } from "../../state/record/state.js" */
/** @import { Telling } from "../../i18n.js" */

import { mainPly } from "../../state/record/route.js";
import { isSolving, isVeiled, stopOf, storyOf } from "../../state/record/state.js";
import { positionText } from "../../state/table.js";
import { tellingIn } from "../common.js";
import { byId, fieldById, find, setText } from "../dom.js";
import { drawTable } from "../table.js";
import { drawDock } from "./board-panel.js";
import { drawChart } from "./chart.js";
import { drawAbout, drawMatch } from "./info.js";
import { drawMoves, drawMovesHead, markMove } from "./moves.js";

const VEILED_STRETCH = 60; // moves; a slider that ended with the round would tell how long that is

/** @type {(state: RecordState, telling: Telling, story: Story) => void} */
function drawSlider(state, { read }, story) {
  const [slider, ply] = [fieldById("slider"), mainPly(state.place.ply)];
  slider.max = String(isVeiled(state) ? VEILED_STRETCH * (Math.floor(ply / VEILED_STRETCH) + 1) : story.length);
  slider.value = String(ply);
  slider.setAttribute("aria-valuetext", `${ply} ${read(stopOf(state)?.move?.written)}`);
  byId("autoplay").setAttribute("aria-pressed", String(state.autoplay));
}

/** @type {(state: RecordState, telling: Telling) => void} */
function drawTexts({ copied, table, trial }, { say, read }) {
  const tried = trial?.nodes.map(({ move }) => read(move?.written)) ?? [];
  byId("trial").hidden = !tried.length;
  setText("tried", tried.join(" "));
  setText("position", table.moment?.scene.text ?? "");
  const here = new URLSearchParams({ position: positionText(table), mover: table.moment?.scene.mover ?? "" });
  for (const kind of ["play", "compose"]) find(document, `#${kind}-here`)?.setAttribute("href", `/${kind}#${here}`);
  if (copied) byId(`copy-${copied.what}`).parentElement?.append(byId("copied"));
  setText("copied", copied ? say(copied.worked ? "copied" : "copy.failed") : "");
}

/** @type {(state: RecordState, before: RecordState | null, dispatch: Dispatch) => void} */
export function drawPage(state, before, dispatch) {
  const [{ page, place }, story, stop, telling] = [state, storyOf(state), stopOf(state), tellingIn(state)];
  drawTable(state, before, dispatch);
  // The server's heading is that of whichever record has this number now.
  if (!page) return state.notice ? setText("title", telling.say("list.title")) : undefined;
  const isNew = page !== before?.page || state.language !== before.language || isVeiled(state) !== isVeiled(before);
  const hasMoved = isNew || place.ply !== before.place.ply;
  if (isNew || state.solved !== before.solved) drawAbout(state, telling, page, dispatch);
  for (const id of ["sidebar", "below"]) byId(id).hidden = !story;
  if (!story || !stop) return;

  for (const id of ["controls", "moves-panel"]) byId(id).hidden = isSolving(state);
  if (isNew) byId("ranges").innerHTML = telling.sprite(story.backdrop.ranges);
  if (isNew || (hasMoved && isVeiled(state))) {
    drawMoves(state, telling, story, dispatch);
    drawChart(state, telling, story, dispatch);
  }
  if (hasMoved) markMove(place.ply);
  drawMatch(state, telling, page.about.match);
  drawMovesHead(state, telling, story, dispatch);
  drawDock(state, telling, story, stop, dispatch);
  drawSlider(state, telling, story);
  drawTexts(state, telling);
}
