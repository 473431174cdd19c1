// Making a move by choices. The server lists every legal move with its choices; this only narrows them down.

import { drawPicks } from "./board.js";
import { byId, fill, html } from "./dom.js";
import { say } from "./language.js";
import { cardName } from "./words.js";

const ARROWS = { n: "↑", ne: "↗", e: "→", se: "↘", s: "↓", sw: "↙", w: "←", nw: "↖" };

function pickLabel(story, pick) {
  const words = {
    dancer: () => [pick.apsara],
    step: () => [say(`step.${pick.step}`), pick.direction && say(`way.${pick.direction}`), ARROWS[pick.direction]],
    target: () => (pick.apsara ? [say(`effect.${pick.effect}`), pick.apsara] : [say("pick.silence")]),
    card: () => [cardName(story, pick.card)],
    lying: () => [say(pick.faceDown ? "card.down" : "pick.up"), pick.lotus && `· ${say("card.lotus", pick)}`],
    cell: () => [pick.label || say("pick.first")],
    pass: () => [say("pick.passes")],
  };
  return words[pick.kind]().filter(Boolean).join(" ");
}

function showChoices(prompt, buttons) {
  const hadFocus = byId("choices").contains(document.activeElement) || byId("choices").dataset.waiting;
  byId("picker").hidden = !buttons.length;
  byId("prompt").textContent = prompt;
  fill(byId("choices"), buttons);
  // The keyboard stays among the choices, also across the wait for the server.
  byId("choices").dataset.waiting = hadFocus && !buttons.length ? "yes" : "";
  if (hadFocus) buttons[0]?.focus({ preventScroll: true });
}

const choiceButton = (label, onclick, kind) => html("button", { type: "button", class: kind, onclick }, label);

// With `onBegin`, leaves one button that starts a move.
export function closePicker(scene, onBegin) {
  drawPicks(scene, []);
  showChoices("", onBegin ? [choiceButton(say("try"), () => onBegin(), "quiet")] : []);
}

// `dancer` may name an apsara that is chosen already. `onMove` gets the text of the move.
export function openPicker(story, scene, options, onMove, dancer) {
  const cellOf = (pick) => pick.cell ?? scene.cards.find((card) => card.name === pick.apsara)?.cell;

  function offer(left, chosen) {
    const groups = new Map();
    for (const option of left) {
      const key = JSON.stringify(option.picks[chosen.length]);
      groups.set(key, [...(groups.get(key) ?? []), option]);
    }
    const choices = [...groups.values()].map((rest) => ({ rest, pick: rest[0].picks[chosen.length] }));
    const choose = ({ rest, pick }) => {
      const next = rest[0].picks[chosen.length + 1];
      if (next && (rest.length > 1 || next.apsara || next.kind !== "target")) return offer(rest, [...chosen, pick]);
      closePicker(scene);
      onMove(rest[0].text);
    };
    const restart = () => offer(options, []);

    const marks = chosen.filter(cellOf).map((pick) => ({ cell: cellOf(pick), kind: "chosen", onClick: restart }));
    for (const choice of choices.filter(({ pick }) => cellOf(pick))) {
      const label = ARROWS[choice.pick.direction] ?? (choice.pick.kind === "cell" ? "+" : "");
      // An unknown card may have several effects on one target; the buttons tell those apart.
      const twins = choices.filter(({ pick }) => pick.apsara && pick.apsara === choice.pick.apsara);
      const onClick = twins.length > 1 ? () => offer(twins.flatMap(({ rest }) => rest), chosen) : () => choose(choice);
      marks.push({ cell: cellOf(choice.pick), label, kind: choice.pick.kind, onClick });
    }
    drawPicks(scene, marks);
    const buttons = choices.map((choice) => choiceButton(pickLabel(story, choice.pick), () => choose(choice)));
    if (chosen.length) buttons.push(choiceButton(say("pick.cancel"), restart, "quiet"));
    showChoices(say(`pick.${choices[0].pick.kind}`), buttons);
  }

  const own = options.filter((option) => dancer && option.picks[0].apsara === dancer);
  if (own.length) offer(own, [own[0].picks[0]]);
  else offer(options, []);
}
