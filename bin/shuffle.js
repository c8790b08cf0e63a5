/** `fewest shuffle`: prints a scramble. */

import { shuffle_cube } from "fewest";
import { parseFlags, readNumber } from "./arguments.js";
import { ANSWERED, usageError } from "./errors.js";
import { printLines } from "./terminal.js";

/** @param {string[]} args */
export async function run(args) {
  const { values, positionals } = parseFlags(args, {
    switches: ["json"],
    withValue: ["stage", "turns", "metric", "seed"],
  });
  if (positionals.length > 0) throw usageError("fewest shuffle takes no input.");
  const { json, ...flags } = values;
  const options = Object.entries(flags).map(([name, text]) => [name, readNumber(text)]);
  const shuffled = shuffle_cube(Object.fromEntries(options));
  const scramble = [...shuffled.moves, "// seed", shuffled.seed].join(" ");
  await printLines(json ? JSON.stringify(shuffled) : scramble);
  return ANSWERED;
}
