// Scenes and events in words.

import { inChinese, say } from "./language.js";
import { sprites } from "./source.js";

export function cardName(story, name) {
  if (!name) return say("card.unknown");
  return (inChinese() && story.deck[name].chinese) || name;
}

export const stepNames = (steps) => steps.map((step) => say(`step.${step}`)).join(say("or"));

export function cardLabel(story, card, [left, top]) {
  const face = sprites[card.face];
  const [x, y] = [card.cell[0] - left + 1, card.cell[1] - top + 1];
  return [
    say("card.label", { ...card, card: cardName(story, face.card), x, y }),
    face.effect && say(`effect.${face.effect}`),
    face.lotus && say("card.lotus", face),
    sprites[card.die].lotusSix && say("card.six"),
    face.faceDown && say("card.down"),
    face.heard && say("card.heard"),
  ]
    .filter(Boolean)
    .join(say("comma"));
}

export function outcomeWords({ outcome, scores }) {
  if (!outcome) return say("over.open", { scores: scores.join(say("or")) });
  return say(outcome.winner ? "over.win" : "over.draw", { color: say(outcome.winner), score: outcome.score });
}

function danceWords(event, scene) {
  const die = (name) => scene.cards.find((card) => card.name === name).value;
  const danced = event.dice.find((change) => !change.byMusic);
  let words = say(`said.${event.step}`, { ...event, way: say(`way.${event.direction}`) });
  if (event.pushed.length) words += say("said.push", { names: event.pushed.join(say("comma")) });
  if (danced) words += say("said.die", danced);
  if (!event.target) return words;
  const key = event.dice.some((change) => change.byMusic) ? event.effect : "nothing";
  return words + say("then") + say(`said.${key}`, { ...event, value: die(event.target), own: die(event.apsara) });
}

export function sentence(story, { event, scene }) {
  const ending = scene.phase === "over" ? outcomeWords(scene) + say("stop") : "";
  if (!event) {
    return ending || say(scene.cards.length ? "said.start" : "said.start.place", { color: say(scene.mover) });
  }
  const values = { ...event, color: say(event.color), card: cardName(story, event.card) };
  const key = `said.${event.kind}${event.faceDown ? ".down" : ""}`;
  return (event.kind === "dance" ? danceWords(event, scene) : say(key, values)) + say("stop") + ending;
}

export const goalWords = (goal) => say(goal.margin > 1 ? "goal.by" : "goal", { ...goal, color: say(goal.color) });
