/** Parses the command's arguments. The solver itself checks the values of its options. */

import { parseArgs } from "node:util";
import { usageError } from "./errors.js";

const MAX_THREADS = 256;
const SWITCHES = ["json", "each", "judge", "plan", "anywhere"];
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

/**
 * Splits any subcommand's arguments into its flags and the rest. It throws at an unknown flag.
 * @param {string[]} args
 * @param {{ switches?: string[], withValue?: string[] }} flags
 * @returns {{ values: Record<string, string | boolean | undefined>, positionals: string[] }}
 */
export function parseFlags(args, { switches = [], withValue = [] }) {
  /** @type {Record<string, { type: "boolean" | "string" }>} */
  const options = Object.fromEntries([
    ...switches.map((name) => [name, { type: "boolean" }]),
    ...withValue.map((name) => [name, { type: "string" }]),
  ]);
  try {
    return parseArgs({ args, options, strict: true, allowPositionals: true });
  } catch (error) {
    throw usageError(/** @type {Error} */ (error).message.replace(/\.?$/, "."));
  }
}

/**
 * Reads the arguments of `fewest gap` or `fewest cube`.
 * @param {string[]} args
 * @returns {Command}
 */
export function readArguments(args) {
  // Options may be spelled as in the API too, with underscores.
  const spellings = [...TEXTS, ...NUMBERS].flatMap((name) => [name, name.replaceAll("_", "-")]);
  const { values, positionals } = parseFlags(args, {
    switches: SWITCHES,
    withValue: [...spellings, "threads"],
  });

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
