/** Parses the command's arguments. The solver itself checks the values of its options. */

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { usageError } from "./errors.js";

export const HELP = `Usage: fewest gap|cube [INPUT | FILE | -] [options]
       fewest cache [--clear]

Prints the shortest solution that it can find. Without INPUT or FILE it reads standard input.
Ctrl-C ends a search, and prints the best answer so far.

  fewest cube "R U R' U' F2"
  fewest cube scramble.txt --until cross --solutions 5
  fewest gap deal.txt --rules montana
  fewest gap --pysol 4404 --rules blue-moon --plan
  fewest cube --each scrambles.txt
  fewest cube --each scrambles.txt --time-ms Infinity --memory-mb 1024
  fewest gap --judge < contest.in

Options
  --json               print the result object
  --each               take each line and each argument as a puzzle; answer each on one line
  --judge              read and write the contest's format (POJ 2046, ZOJ 2477)
  --algorithm NAME     auto, or a textbook search: bfs, greedy, astar, ida, or for the cube
                       bidirectional
  --heuristic NAME     for greedy, astar and ida: none, misplaced (the default) or pattern
  --weight N           multiplies the heuristic; above 1, nothing is proved shortest
  --known MOVES        a solution that you already have; the answer is never longer
  --time-ms N          how long to search (Gap 10000, cube 1000), or Infinity
  --max-nodes N        a limit that repeats exactly
  --memory-mb N        most memory for tables and search data (Gap 256, cube 128)
  --threads N          how many cores to use: for --each, or for one cube (default 1, or all for a
                       cube with --time-ms over 2000, whose tables are kept in your cache folder)
  --help, --version

Gap
  --rules NAME         gap, montana, montana-locked, spaces, addiction, blue-moon or red-moon
  --plan               without a win, give the play that leaves the most cards in sequence
  --pysol NUMBER       take PySolFC's game of this number as the input
  --redeal SEED        redeal the input first

Cube
  --metric NAME        half (R2 is one move), quarter (R2 is two) or slice (M is one)
  --target-length N    stop at a solution this short
  --max-length N       accept no longer solution
  --goal CUBE          the cube to reach; in facelets or a net, ? is any colour
  --until NAME         a named goal: cross, xcross, f2l, oll, eo, eoline, dr, htr, 2x2x2, 2x2x3,
                       1x2x3 or corners
  --anywhere           with --until, the best of the 24 ways to hold the cube
  --allow TURNS        use only these turns, such as "R U" or "U D R2 L2 F2 B2"
  --solutions N        list up to N solutions, or Infinity
  --slack N            with --solutions, also those up to N moves longer than the shortest
  --method NAME        solve in stages: layers, cfop or thistlethwaite
  --format NAME        read the input as moves, facelets, net or reid

fewest cache lists the tables that long searches have saved, and --clear deletes them.

Exit status: 0 for an answer (also "no solution"), 1 if a limit was hit first, 2 for bad input or
output that cannot be written.`;

const MAX_THREADS = 256;
const SWITCHES = ["json", "clear", "each", "judge", "plan", "version", "anywhere"];
const TEXTS = [
  "algorithm",
  "heuristic",
  "rules",
  "pysol",
  "metric",
  "goal",
  "format",
  "until",
  "allow",
  "method",
  "known",
];
const NUMBERS = [
  "time_ms",
  "max_nodes",
  "memory_mb",
  "target_length",
  "max_length",
  "solutions",
  "slack",
  "weight",
  "redeal",
];

/**
 * @typedef {object} Command
 * @property {"gap" | "cube"} puzzle
 * @property {string[]} words puzzles or files
 * @property {boolean} json
 * @property {boolean} each
 * @property {boolean} judge
 * @property {boolean} plan
 * @property {unknown} pysol
 * @property {unknown} redeal
 * @property {number | undefined} threads
 * @property {Record<string, string | number | boolean>} options for the solver, which checks them
 */

/** @typedef {{ cache: "list" | "clear", json: boolean }} CacheCommand */

export function version() {
  return JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).version;
}

/** @param {string[]} args */
function parse(args) {
  // Options may be spelled as in the API too, with underscores.
  const spellings = [...TEXTS, ...NUMBERS].flatMap((name) => [name, name.replaceAll("_", "-")]);
  /** @type {NonNullable<import("node:util").ParseArgsConfig["options"]>} */
  const options = Object.fromEntries([
    ...SWITCHES.map((name) => [name, { type: "boolean" }]),
    ...[...spellings, "threads"].map((name) => [name, { type: "string" }]),
    ["help", { type: "boolean", short: "h" }],
  ]);
  try {
    return parseArgs({ args, options, strict: true, allowPositionals: true });
  } catch (error) {
    throw usageError(/** @type {Error} */ (error).message.replace(/\.?$/, "."));
  }
}

/**
 * @param {string[]} args
 * @returns {Command | CacheCommand | "help" | "version"}
 */
export function readArguments(args) {
  const { values, positionals } = parse(args);
  if (values.help) return "help";
  if (values.version) return "version";
  if (positionals[0] === "cache") {
    const { clear, json, ...others } = values;
    if (positionals.length > 1 || Object.keys(others).length > 0)
      throw usageError("fewest cache takes only --clear and --json.");
    return { cache: clear ? "clear" : "list", json: !!json };
  }
  if (values.clear) throw usageError("--clear is for fewest cache only.");

  /** @type {Command["options"]} */
  const options = values.anywhere ? { anywhere: true } : {};
  for (const [flag, value] of Object.entries(values)) {
    if (typeof value !== "string" || flag === "threads") continue;
    const name = flag.replaceAll("-", "_");
    // A value that is not a number is passed on as text, so that the solver's error names the option.
    const isNumber = NUMBERS.includes(name) && value.trim() && !Number.isNaN(Number(value));
    options[name] = isNumber ? Number(value) : value;
  }
  const [puzzle, ...words] = positionals;
  if (puzzle !== "gap" && puzzle !== "cube")
    throw usageError("Name the puzzle first: gap or cube.");
  if (values.judge && Object.keys(values).length > 1)
    throw usageError("--judge takes no other option.");
  const { pysol, redeal, ...solverOptions } = options;
  const gapFlag = ["plan", "pysol", "redeal"].find((name) => values[name] !== undefined);
  if (gapFlag && puzzle !== "gap") throw usageError(`--${gapFlag} is for gap only.`);
  if (pysol !== undefined && (words.length > 0 || values.each))
    throw usageError("--pysol is the input, so it takes no other and no --each.");
  const threads = values.threads === undefined ? undefined : Number(values.threads);
  if (
    threads !== undefined &&
    !(Number.isInteger(threads) && threads >= 1 && threads <= MAX_THREADS)
  )
    throw usageError(`--threads takes a whole number from 1 to ${MAX_THREADS}.`);
  return {
    puzzle,
    words,
    json: !!values.json,
    each: !!values.each,
    judge: !!values.judge,
    threads,
    plan: !!values.plan,
    pysol,
    redeal,
    options: solverOptions,
  };
}
