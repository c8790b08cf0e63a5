/** `judge_cube` against the textbook IDA* on the same file. */

import { readFileSync } from "node:fs";
import init, { judge_cube, solve_cube } from "fewest";
import { median, printRatio, timed } from "./figures.js";

const TEXTBOOK = /** @type {const} */ ({ algorithm: "ida", metric: "quarter", max_length: 5 });

/** @param {{ quick?: boolean }} options */
export async function run({ quick }) {
  await init();
  const input = readFileSync(new URL("../tests/data/cube/judge.in", import.meta.url), "utf8");
  const nets = input
    .slice(input.indexOf("\n"))
    .trim()
    .split(/\n\s*\n/);
  const runs = quick ? 3 : 11;
  const [judge, ida] = [
    () => judge_cube(input),
    () => nets.map((net) => solve_cube(net, TEXTBOOK)),
  ].map((work) =>
    median(Array.from({ length: runs }, () => timed(/** @type {() => unknown} */ (work)).ms)),
  );
  const name = `judge_cube on ${nets.length} cases, warm`;
  printRatio(name, `median of ${runs}`, judge, ida, '"ida" with max_length 5');
}
