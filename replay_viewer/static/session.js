// What is on show, and the way from one place to the next.

import { drawBoard, frameScenes } from "./board.js";
import { byId, notify } from "./dom.js";
import { say } from "./language.js";
import { drawChart, drawMoves, markMove } from "./moves.js";
import { drawRecordPanels, drawScenePanels } from "./panels.js";
import { closePicker, openPicker } from "./picker.js";
import { readPlace, writePlace } from "./place.js";
import { ask, exported, loadRecord } from "./source.js";
import { goalWords, sentence } from "./words.js";

export const session = {
  place: readPlace(),
  record: null, // with its story, through the eyes of `place`
  trial: null, // the server's answer to the moves tried from this place, once a move is begun
  verdict: null, // in a puzzle: [message key, values]
};

let loadedFor = "";
let plyNotes = {};
let queue = Promise.resolve();

export const isSolving = () => Boolean(session.record?.story?.goal) && !session.place.solution;

export const currentNode = () =>
  (session.place.tried.length && session.trial.nodes[session.place.tried.length - 1]) || session.record.story.nodes[session.place.ply];

// Runs one thing after another, so that a quick second key press starts from where the first one ended.
export function inTurn(task) {
  queue = queue.then(task).catch((error) => notify(error.message));
  return queue;
}

export function showVerdict(...verdict) {
  session.verdict = verdict.length ? verdict : null;
  const unsolved = session.place.solution && !session.record.story.line.plies.length;
  const [key, values] = session.verdict ?? [unsolved ? "puzzle.unsolved" : "puzzle.ask"];
  byId("verdict").textContent = say(key, values);
  byId("verdict").className = key.replace(".", "-");
}

function collectNotes(line) {
  for (const ply of line.plies) {
    plyNotes[ply.place] = ply.comments;
    ply.variations.forEach(collectNotes);
  }
}

export function drawRecord() {
  const { record, place } = session;
  const { story } = record;
  drawRecordPanels(record, !isSolving() && ((as) => go(() => ({ as, tried: [] }))));
  byId("others").value = place.record;
  byId("viewer").hidden = !story;
  if (!story) return;
  plyNotes = { 0: story.line.before };
  collectNotes(story.line);
  const jump = (ply) => go(() => ({ ply, tried: [] }));
  drawMoves(story, jump);
  drawChart(story, jump);
  byId("slider").max = story.line.plies.length;
  byId("controls").hidden = byId("moves-panel").hidden = isSolving();
  byId("puzzle").hidden = !story.goal;
  byId("goal").textContent = story.goal ? goalWords(story.goal) : "";
  byId("solution").textContent = say(place.solution ? "puzzle.hide" : "puzzle.show");
  byId("hint").hidden = Boolean(exported) || !isSolving();
  byId("next-puzzle").hidden = !record.nextPuzzle;
  byId("next-puzzle").href = record.nextPuzzle ?? "#";
}

const mayMove = () => {
  const { scene } = currentNode();
  if (exported || scene.phase === "over") return false;
  return !isSolving() || (scene.mover === session.record.story.goal.color && session.verdict?.[0] !== "puzzle.wrong");
};

export function drawPlace(previous, dancer) {
  const { record, place, trial } = session;
  if (!record.story) return;
  const node = currentNode();
  drawBoard(record.story, node, previous);
  drawScenePanels(record.story, node.scene);
  markMove(place.ply);
  showVerdict(...(session.verdict ?? []));
  byId("sentence").textContent = sentence(record.story, node);
  byId("comment").textContent = place.tried.length ? "" : plyNotes[place.ply].join("\n");
  byId("copied").textContent = "";
  byId("slider").value = parseInt(place.ply);
  byId("slider").setAttribute("aria-valuetext", `${parseInt(place.ply)} ${node.text ?? ""}`);
  byId("trial").hidden = !place.tried.length;
  byId("tried").textContent = place.tried.join(" ");
  byId("leave").hidden = isSolving();
  const isAnswered = trial?.nodes.length === place.tried.length;
  if (isAnswered && mayMove()) openPicker(record.story, node.scene, trial.options, makeMove, dancer);
  else closePicker(node.scene, !trial && mayMove() && beginMove);
}

const askTrial = ({ ply, tried }, story) => ask("try", { as: story.eyes, place: ply, moves: tried });

export const beginMove = (dancer) =>
  inTurn(async () => {
    if (!mayMove()) return;
    session.trial ??= await askTrial(session.place, session.record.story);
    drawPlace(null, dancer);
  });

const makeMove = (text) => (isSolving() ? inTurn(() => attempt(text)) : go(({ tried }) => ({ tried: [...tried, text] })));

async function attempt(text) {
  const known = session.place.tried.length;
  showVerdict("puzzle.thinking");
  session.trial = await ask("attempt", { moves: session.place.tried, move: text }).catch((error) => {
    session.verdict = null;
    drawPlace();
    throw error;
  });
  const texts = session.trial.nodes.map((node) => node.text);
  // The solver's move, and once it has been acted out, the defence.
  for (let count = Math.min(known + 1, texts.length); count <= texts.length; count++) {
    const previous = count > known && currentNode().scene;
    session.place = { ...session.place, tried: texts.slice(0, count) };
    if (count === texts.length) session.verdict = [`puzzle.${session.trial.verdict}`];
    drawPlace(previous);
    if (count < texts.length) await new Promise((resume) => setTimeout(resume, 1200));
  }
  // A wrong move is no place to come back to.
  if (session.trial.verdict !== "wrong") writePlace(session.place);
}

// The nearest place that the record has: a file may have been shortened, or a side may not see variations.
function existing(story, ply) {
  if (/^[\d.]+$/.test(ply) && story.nodes[ply]) return ply;
  return String(Math.max(0, Math.min(parseInt(ply) || 0, story.line.plies.length)));
}

async function arrive(wanted, { reload }) {
  const place = { ...wanted };
  const key = JSON.stringify([place.record, place.as, place.solution]);
  const isNew = reload || key !== loadedFor;
  const record = isNew ? await loadRecord(place) : session.record;
  const { story } = record;
  let trial = null;
  if (story) {
    place.ply = existing(story, place.ply);
    if (!exported && (place.tried.length || (story.goal && !place.solution))) {
      trial = await askTrial(place, story).catch(() => askTrial(Object.assign(place, { tried: [] }), story));
    }
    if (!trial) place.tried = [];
  }

  const was = session.place;
  const isNextMove = place.tried.length
    ? place.ply === was.ply && place.tried.length === was.tried.length + 1
    : story?.nodes[place.ply].parent === was.ply && !was.tried.length;
  const previous = !isNew && isNextMove && currentNode().scene;
  Object.assign(session, { place, record, trial, verdict: null });
  loadedFor = key;
  notify("");
  if (isNew) {
    drawRecord();
    const mainLine = story ? ["0", ...story.line.plies.map((ply) => ply.place)] : [];
    if (story) frameScenes(mainLine.map((ply) => story.nodes[ply].scene), Boolean(story.goal) && !place.solution);
  }
  drawPlace(previous);
}

// `change` gets the place and returns what differs in the next. With `replace`, Back will skip this step.
export const go = (change, options = {}) =>
  inTurn(async () => {
    await arrive({ ...session.place, ...change(session.place, session.record?.story) }, options);
    writePlace(session.place, options.replace);
  });
