/** The command's modes for the contest formats: `--judge`, `--generate`, `--check` and `--test`. */

import { check_cube, check_gap, generate_cube, generate_gap, judge_cube, judge_gap } from "fewest";
import { parseFlags, readNumber, readPuzzleName, readTimeout } from "./arguments.js";
import { describeCheck } from "./describe-check.js";
import { ANSWERED, usageError } from "./errors.js";
import { readContestFile } from "./input.js";
import { print, printLines, showProgress } from "./terminal.js";
import { testProgram } from "./test-program.js";

/** The exit status for a program or an output that is wrong. */
const WRONG = 1;
const TEST_DEFAULTS = { cases: 150, time_ms: 10_000 };

const PROBLEMS = {
  gap: { judge: judge_gap, generate: generate_gap, check: check_gap },
  cube: { judge: judge_cube, generate: generate_cube, check: check_cube },
};

/** The flags that each mode takes, besides its own. */
const FLAGS_OF_MODE = {
  judge: [],
  generate: ["seed", "cases", "traps", "json"],
  check: ["json"],
  test: ["seed", "cases", "traps", "time-ms", "time_ms", "json"],
};
const FLAGS = {
  switches: ["judge", "generate", "test", "traps", "json"],
  withValue: ["check", "seed", "cases", "time-ms", "time_ms"],
};

/** @typedef {keyof typeof FLAGS_OF_MODE} Mode */

/**
 * @typedef {object} ContestCommand
 * @property {"gap" | "cube"} puzzle
 * @property {string[]} words
 * @property {ReturnType<typeof parseFlags>["values"]} values
 */

/** @param {string} arg */
const flagName = (arg) => /^--([^=]+)/.exec(arg)?.[1] ?? "";

/**
 * The flags before any `--`, by name.
 * @param {string[]} args
 */
const flagNames = (args) =>
  (args.includes("--") ? args.slice(0, args.indexOf("--")) : args).map(flagName).filter(Boolean);

/**
 * The mode that the arguments ask for, if any.
 * @param {string[]} args
 */
export const contestMode = (args) =>
  /** @type {Mode | undefined} */ (
    flagNames(args).find((name) => Object.hasOwn(FLAGS_OF_MODE, name))
  );

/** @param {ContestCommand} command */
async function judge({ puzzle, words }) {
  await print(PROBLEMS[puzzle].judge(await readContestFile(words)));
  return ANSWERED;
}

/** @param {ContestCommand} command */
function generated({ puzzle, values: { seed, cases, traps } }) {
  const options = { seed: readNumber(seed), cases: readNumber(cases), traps };
  return PROBLEMS[puzzle].generate(/** @type {object} */ (options));
}

/** @param {ContestCommand} command */
async function generate(command) {
  if (command.words.length > 0) throw usageError("--generate takes no input.");
  const files = generated(command);
  await (command.values.json ? printLines(JSON.stringify(files)) : print(files.input));
  return ANSWERED;
}

/** @param {ContestCommand} command */
async function check({ puzzle, words, values }) {
  const outputFile = String(values.check);
  if (outputFile === "-" && (words[0] ?? "-") === "-")
    throw usageError("Only one of the input and the output can come from standard input.");
  const input = await readContestFile(words);
  const result = PROBLEMS[puzzle].check(input, await readContestFile([outputFile], "file"));
  await printLines(...(values.json ? [JSON.stringify(result)] : describeCheck(result)));
  return result.correct ? ANSWERED : WRONG;
}

/** @param {ContestCommand} command */
async function test(command) {
  const { puzzle, words: program, values } = command;
  if (!program[0]) throw usageError(`Name the program, as in: fewest ${puzzle} --test -- ./a.out.`);
  const time_ms = readTimeout(values, TEST_DEFAULTS.time_ms);
  const { cases = String(TEST_DEFAULTS.cases) } = values;
  if (readNumber(cases) === 0) throw usageError("--test needs at least one case.");
  const { input } = generated({ ...command, values: { ...values, cases, traps: true } });
  const options = { program, puzzle, time_ms, check: PROBLEMS[puzzle].check };
  const { correct, json, lines } = await testProgram(input, options).finally(() =>
    showProgress(""),
  );
  await printLines(...(values.json ? [JSON.stringify(json)] : lines));
  return correct ? ANSWERED : WRONG;
}

/**
 * @param {Mode} mode
 * @param {string[]} args
 */
export function runContestMode(mode, args) {
  /** @type {string[]} */
  const allowed = FLAGS_OF_MODE[mode];
  const refusedFlag = flagNames(args).find((name) => name !== mode && !allowed.includes(name));
  if (refusedFlag) {
    const takes = allowed.length === 0 ? "no other option" : `no --${refusedFlag}`;
    const hint = mode === "test" ? " Put -- before the program." : "";
    throw usageError(`--${mode} takes ${takes}.${hint}`);
  }
  const { values, positionals } = parseFlags(args, FLAGS);
  const [puzzle, ...words] = positionals;
  return { judge, generate, check, test }[mode]({ puzzle: readPuzzleName(puzzle), words, values });
}
