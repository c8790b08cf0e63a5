#!/usr/bin/env node
/** The `fewest` command: chooses the subcommand, and reports any error that it throws. */

import init from "fewest";
import { ANSWERED, FAILED, fieldsOf, UNKNOWN } from "./errors.js";
import { HELP, version } from "./help.js";
import { print, printLines, warn } from "./terminal.js";

/**
 * Each module exports `run`, which takes the arguments after the subcommand's name and gives the exit
 * status. Any other command line goes to `solve.js`.
 * @type {Record<string, () => Promise<{ run(args: string[]): Promise<number> }>>}
 */
const SUBCOMMANDS = {
  cache: () => import("./cache.js"),
  draw: () => import("./draw.js"),
  mark: () => import("./mark.js"),
  shuffle: () => import("./shuffle.js"),
  slip: () => import("./slip.js"),
};

const args = process.argv.slice(2);

/** @param {string} flag */
function hasFlag(flag) {
  // What follows `--` is not for this command.
  const end = args.indexOf("--");
  return (end < 0 ? args : args.slice(0, end)).includes(flag);
}

async function main() {
  const wantsHelp = hasFlag("--help") || hasFlag("-h");
  if (wantsHelp || hasFlag("--version")) {
    await print(`${wantsHelp ? HELP : version()}\n`);
    return ANSWERED;
  }
  await init();
  const [name, ...rest] = args;
  if (Object.hasOwn(SUBCOMMANDS, name)) return (await SUBCOMMANDS[name]()).run(rest);
  return (await import("./solve.js")).run(args);
}

try {
  process.exitCode = await main();
} catch (caught) {
  const error = fieldsOf(caught);
  const { use, found } = /** @type {Record<string, unknown>} */ (error.details);
  const goal = String(found).replaceAll('"', "");
  // Someone gave a goal's name to --goal. The library's advice on that is in JavaScript's syntax.
  warn(
    use === "until"
      ? `--goal takes a cube. For the goal of that name, write --until ${goal}.`
      : error.message,
  );
  process.exitCode = error.code === "case_undecided" ? UNKNOWN : FAILED;
  // A judge's error carries the answers to the cases before the bad one.
  const { output } = /** @type {import("fewest").FewestError} */ (caught);
  try {
    if (output) await print(output);
    else if (hasFlag("--json")) await printLines(JSON.stringify({ error }));
  } catch {
    process.exitCode = FAILED;
  }
}
