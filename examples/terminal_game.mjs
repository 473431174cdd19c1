// A match against a bot, over `apsaras engine`. You play red, and type the number of a choice; 0 takes one back.
//
//   node examples/terminal_game.mjs --bot casual --lang zh --file match.aps
//
// With --file, the match is saved after every move, and resumed if the file exists.
import { spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

const option = /** @type {const} */ ({ type: "string" });
const options = { bot: option, lang: option, file: option, seed: option };
const { bot = "casual", lang, file, seed } = parseArgs({ options }).values;

const engine = spawn("apsaras", ["engine"], { stdio: ["pipe", "pipe", "inherit"] });
engine.on("error", (error) => fail(`${error.message}. Is apsaras on your PATH?`));
const answers = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();
const typed = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @param {object} request */
async function ask(request) {
  engine.stdin.write(`${JSON.stringify({ ...request, lang })}\n`);
  const answer = JSON.parse((await answers.next()).value);
  return answer.error ? fail(answer.error.message) : answer;
}

/** @param {{text: string, rules: string}} position It has blue's cards too, so only red's view of it is drawn. */
async function show({ text, rules }) {
  const view = await ask({ do: "view", position: text, rules, as: "red" });
  console.log(`\n${(await ask({ do: "describe", position: view.position.text, rules })).diagram}`);
}

/** @typedef {{text: string, choices: {stage: string, label: string}[]}} Move */

/**
 * Asks for one choice after another, until they make up a move.
 * @param {Move[]} moves
 * @param {Record<string, string>} prompts
 */
async function pick(moves, prompts) {
  /** @type {string[]} */
  const chosen = [];
  for (;;) {
    const left = moves.filter((move) => chosen.every((label, index) => move.choices[index]?.label === label));
    if (left[0].choices.length === chosen.length) return left[0].text;
    const labels = [...new Set(left.map((move) => move.choices[chosen.length].label))];
    console.log(prompts[left[0].choices[chosen.length].stage]);
    console.log(labels.map((label, index) => `  ${index + 1}  ${label}`).join("\n"));
    const { value, done } = await typed.next();
    if (done) process.exit();
    const number = Number.parseInt(value.normalize("NFKC"), 10);
    if (number === 0) chosen.pop();
    else if (labels[number - 1]) chosen.push(labels[number - 1]);
  }
}

const { prompts } = await ask({ do: "words" });
let game =
  file && existsSync(file)
    ? await ask({ do: "match-resume", match: readFileSync(file, "utf8") })
    : await ask({ do: "match-new", seed, tags: { Blue: bot } });

while (!game.standing.winner) {
  if (game.score) {
    console.log(game.match_status);
    game = await ask({ do: "match-next", match: game.match, seed });
  }
  const { text: position, rules, mover } = game.position;
  let move;
  if (mover === "red") {
    await show(game.position);
    move = await pick((await ask({ do: "moves", position, rules })).moves, prompts);
  } else {
    move = (await ask({ do: "choose", position, rules, bot, seed })).move;
  }
  game = await ask({ do: "match-play", match: game.match, move });
  if (file) writeFileSync(file, game.match);
  console.log(game.said);
  if (game.score) await show(game.position);
}
console.log(game.match_status);
process.exit();
