// The page of one record: its buttons and keys.

import { onCardClick } from "./board.js";
import { byId, fill, html } from "./dom.js";
import { offerLanguages, say } from "./language.js";
import { readPlace } from "./place.js";
import { acceptDrops, watch } from "./server.js";
import { beginMove, currentNode, drawPlace, drawRecord, go, inTurn, isSolving, session, showVerdict } from "./session.js";
import { ask, exported } from "./source.js";

const AUTOPLAY_PAUSE = 1500;

const onClick = (id, handler) => byId(id).addEventListener("click", handler);

const nextInLine = (ply) => ply.replace(/\d+$/, (count) => Number(count) + 1);

// Up and Down go through the moves that the record has in place of this one.
function alternative({ ply }, story, by) {
  const places = Object.keys(story.nodes).filter((place) => story.nodes[place].parent === story.nodes[ply].parent);
  return { ply: places.at((places.indexOf(ply) + by) % places.length), tried: [] };
}

const STEPS = {
  start: () => ({ ply: "0", tried: [] }),
  end: (_, story) => ({ ply: String(story.line.plies.length), tried: [] }),
  forward: ({ ply, tried }, story) => (!tried.length && story.nodes[nextInLine(ply)] ? { ply: nextInLine(ply) } : {}),
  back: ({ ply, tried }, story) => {
    if (!tried.length) return { ply: story.nodes[ply].parent ?? ply };
    return { tried: tried.slice(0, isSolving() && tried.length % 2 === 0 ? -2 : -1) };
  },
  down: (place, story) => alternative(place, story, 1),
  up: (place, story) => alternative(place, story, -1),
};
const KEYS = { Home: "start", End: "end", ArrowLeft: "back", ArrowRight: "forward", ArrowDown: "down", ArrowUp: "up" };

let autoplay = null;

function stopAutoplay() {
  clearInterval(autoplay);
  autoplay = null;
  byId("autoplay").setAttribute("aria-pressed", "false");
}

function startAutoplay() {
  const isAtEnd = () => !session.record.story?.nodes[nextInLine(session.place.ply)];
  const advance = () => go(STEPS.forward, { replace: true }).then(() => isAtEnd() && stopAutoplay());
  byId("autoplay").setAttribute("aria-pressed", "true");
  autoplay = setInterval(advance, AUTOPLAY_PAUSE);
  go((place, story) => (isAtEnd() ? STEPS.start() : { ...STEPS.forward({ ...place, tried: [] }, story), tried: [] }));
}

function takeStep(name, replace) {
  stopAutoplay();
  go((place, story) => (story ? STEPS[name](place, story) : {}), { replace });
}

function onKey(event) {
  if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey || event.target.closest?.("select, pre")) return;
  const name = KEYS[event.key];
  // Up and Down scroll the page, except in the move list.
  if (name && (!["up", "down"].includes(name) || byId("moves").contains(event.target))) {
    event.preventDefault();
    takeStep(name, event.repeat);
  } else if (event.key === "Escape") {
    stopAutoplay();
    inTurn(() => drawPlace());
  }
}

async function copy(text, button) {
  let key = "copied";
  await (navigator.clipboard?.writeText(text) ?? Promise.reject()).catch(() => (key = "copy.failed"));
  button.parentElement.append(byId("copied"));
  byId("copied").textContent = say(key);
}

function copyPosition({ currentTarget }) {
  const { text } = currentNode().scene;
  const { rulesTags } = session.record.story;
  copy(rulesTags ? `${rulesTags}[Position "${text}"]\n` : text, currentTarget);
}

async function giveHint() {
  const wantsMore = ["puzzle.hint.apsara", "puzzle.hint.move"].includes(session.verdict?.[0]);
  if (currentNode().scene.phase === "over") return;
  showVerdict("puzzle.thinking");
  const hint = await ask("hint", { moves: session.place.tried });
  showVerdict(hint.verdict ? `puzzle.${hint.verdict}` : wantsMore || !hint.apsara ? "puzzle.hint.move" : "puzzle.hint.apsara", hint);
}

for (const name of ["start", "back", "forward", "end"]) onClick(name, () => takeStep(name));
onClick("take-back", () => takeStep("back"));
onClick("autoplay", () => (autoplay ? stopAutoplay() : startAutoplay()));
onClick("leave", () => go(() => ({ tried: [] })));
onClick("solution", () => go(({ solution }) => ({ solution: !solution, ply: solution ? "0" : "1", as: "", tried: [] })));
onClick("hint", () => {
  if (session.verdict?.[0] === "puzzle.wrong") takeStep("back");
  inTurn(giveHint);
});
onClick("copy-position", copyPosition);
onClick("copy-line", ({ currentTarget }) => copy(session.trial.record, currentTarget));
for (const id of ["moves", "chart", "board", "choices"]) onClick(id, stopAutoplay);
onCardClick(beginMove);
document.addEventListener("keydown", onKey);
addEventListener("popstate", () => {
  const place = readPlace();
  stopAutoplay();
  go(() => place, { replace: true });
});

// One drag of the slider is one step for Back.
let isDragging = false;
byId("slider").addEventListener("input", ({ target: { value } }) => {
  stopAutoplay();
  go(() => ({ ply: value, tried: [] }), { replace: isDragging });
  isDragging = true;
});
byId("slider").addEventListener("change", () => (isDragging = false));

offerLanguages(() =>
  inTurn(() => {
    drawRecord();
    drawPlace();
  }),
);

if (exported) {
  byId("others").hidden = exported.length < 2;
  fill(byId("others"), exported.map(({ title }, index) => html("option", { value: index + 1 }, title)));
  byId("others").addEventListener("change", ({ target: { value } }) =>
    go(() => ({ record: Number(value), ply: "0", solution: false, tried: [] })),
  );
}

await go(() => ({}), { replace: true });

if (!exported && session.record) {
  let { file, version: seenVersion } = session.record.version;
  acceptDrops();
  watch(
    () => `file=${file}`,
    async ({ version }) => {
      if (version === seenVersion) return;
      seenVersion = version;
      await go(() => ({}), { replace: true, reload: true });
    },
  );
}
