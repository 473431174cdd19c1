// Picks a move one choice at a time. The server lists every legal move with its choices, and this only filters them.

/** @import { Cell, Choice, LegalMove, Lying, Scene } from "../schema.js" */
/** @import { Tap } from "./events.js" */

/**
 * A move in progress: `all` the legal moves, the choices `chosen` so far, and the `remaining` moves that match them.
 * @typedef {Readonly<{ all: readonly LegalMove[], remaining: readonly LegalMove[], chosen: readonly Choice[] }>} Picking
 */

/**
 * A cell that can be tapped, to make an offered choice, to cancel the choices so far, or to switch to another dancer.
 * @typedef {{ cell: Cell, choice: Choice, role: "offered" | "chosen" | "other-dancer", tap: Tap }} TapTarget
 */

/**
 * Starts picking a move. If `dancer` is given and has a legal move, she is already chosen.
 * @type {(all: readonly LegalMove[], dancer?: string) => Picking}
 */
export function startPicking(all, dancer) {
  const own = all.filter((move) => dancer && move.choices[0].apsara === dancer);
  return own.length ? { all, remaining: own, chosen: [own[0].choices[0]] } : { all, remaining: all, chosen: [] };
}

/** @param {Choice | null} choice */
export const keyOf = (choice) => JSON.stringify(choice);

/** @type {(picking: Picking) => Choice[]} */
export function offeredChoices({ remaining, chosen }) {
  const choices = remaining.map((move) => move.choices[chosen.length]);
  return [...new Map(choices.map((choice) => [keyOf(choice), choice])).values()];
}

/**
 * Returns the placements of a card that lies in that way.
 * @type {(picking: Picking, card: string, lying: Lying) => LegalMove[]}
 */
export const movesWith = ({ all }, card, lying) =>
  all.filter(({ choices: [first, second] }) => first.card === card && second.lying === lying);

/**
 * Returns the preview of the step that is chosen, if it has one.
 * @param {Picking | null} picking
 */
export const chosenStep = (picking) => picking?.chosen.find((choice) => choice.preview)?.preview;

/**
 * Returns the scene with its cards and the dancer's die as the chosen step leaves them.
 * @type {(picking: Picking | null, scene: Scene) => Scene}
 */
export function afterChosenStep(picking, scene) {
  const step = chosenStep(picking);
  if (!step) return scene;
  const cards = scene.cards.map((card) => ({
    ...card,
    cell: step.cells[card.name] ?? card.cell,
    die: step.animation.dice.find(({ name }) => name === card.name)?.die ?? card.die,
  }));
  return { ...scene, cards };
}

/**
 * Returns the picking after a tap, or the move if the tap completes it.
 * @type {(picking: Picking, tap: Tap) => Picking | LegalMove}
 */
export function applyTap(picking, tap) {
  if (tap.type === "restart") return startPicking(picking.all, tap.dancer);
  if (tap.type === "hold") {
    const remaining = movesWith(picking, tap.card, tap.lying);
    return remaining.length ? { ...picking, remaining, chosen: remaining[0].choices.slice(0, 2) } : picking;
  }
  const depth = picking.chosen.length;
  const remaining = picking.remaining.filter(({ choices }) =>
    tap.type === "narrow" ? choices[depth].apsara === tap.apsara : keyOf(choices[depth]) === keyOf(tap.choice),
  );
  if (!remaining.length) return picking;
  if (tap.type === "narrow") return { ...picking, remaining };
  const isComplete = remaining[0].choices.length === depth + 1;
  return isComplete ? remaining[0] : { ...picking, remaining, chosen: [...picking.chosen, tap.choice] };
}

/**
 * Returns the tap targets in drawing order, so a later one covers an earlier one on the same cell.
 * @type {(picking: Picking | null, scene: Scene) => TapTarget[]}
 */
export function tapTargets(picking, scene) {
  if (!picking) return [];
  const offered = offeredChoices(picking);
  const [dancer, step] = picking.chosen;
  /** @type {(choice: Choice, role: TapTarget["role"], tap: Tap) => TapTarget[]} */
  const target = (choice, role, tap) => {
    const cell = choice.cell ?? scene.cards.find((card) => card.name === choice.apsara)?.cell;
    return cell ? [{ cell, choice, role, tap }] : [];
  };
  const others =
    dancer && !step ? offeredChoices(startPicking(picking.all)).filter(({ apsara }) => apsara !== dancer.apsara) : [];
  return [
    ...others.flatMap((choice) => target(choice, "other-dancer", { type: "restart", dancer: choice.apsara })),
    ...picking.chosen.flatMap((choice) => target(choice, "chosen", { type: "restart" })),
    ...offered.flatMap((choice) => target(choice, "offered", tapOn(choice, offered))),
  ];
}

/**
 * Returns the event for tapping a choice. An unknown card may have several effects on one target. Tapping the target
 * then only narrows the choices, and the user picks the effect with a button.
 * @type {(choice: Choice, offered: Choice[]) => Tap}
 */
function tapOn(choice, offered) {
  const { apsara } = choice;
  const isAmbiguous = choice.kind === "target" && offered.some((other) => other !== choice && other.apsara === apsara);
  return apsara && isAmbiguous ? { type: "narrow", apsara } : { type: "choose", choice };
}
