// A bot. Let it play: apsaras selfplay --red "cmd:node examples/bot.mjs" --blue random
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {{id: number, moves: string[], view: {mover: string}}} */
  const { id, moves, view } = JSON.parse(line);
  const [mine, theirs] = view.mover === "red" ? ["R", "B"] : ["B", "R"];
  // R1:n+R2 raises R2's die, and R1:n-B2 lowers B2's.
  const good = moves.filter((move) => move.includes(`+${mine}`) || move.includes(`-${theirs}`));
  const choices = good.length > 0 ? good : moves;
  console.log(JSON.stringify({ id, move: choices[Math.floor(Math.random() * choices.length)] }));
}
