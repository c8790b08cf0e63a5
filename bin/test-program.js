/** `--test`: runs a student's program on the trap cases, and then on random ones. */

import { cases, describeCheck, linesOf } from "./describe-check.js";
import { runProgram } from "./program.js";
import { showProgress } from "./terminal.js";

/**
 * There are this many trap cases, so they fill the first run. Equal runs can share one time limit.
 */
const CASES_PER_RUN = 30;
/** How many lines of the program's output, or of its standard error, are shown. */
const SHOWN_LINES = 10;
const SHOWN_LINE_LENGTH = 100;
const NO_SINGLE_CASE = {
  crash: [
    "No single case was found that does this. Does the program skip the blank line between cases,",
    "and reset its tables for each? The whole input:",
  ],
  other: ["No single case was found that does this. The whole input:"],
};

/**
 * @typedef {object} Test
 * @property {string[]} program the program and its arguments
 * @property {"gap" | "cube"} puzzle
 * @property {number} time_ms for each run
 * @property {typeof import("fewest").check_gap} check
 */

/**
 * @typedef {object} Outcome
 * @property {boolean} correct
 * @property {object} json
 * @property {string[]} lines
 */

/**
 * An input file of these cases. As in the contests, there is a blank line above every case except
 * the first cube, which a program that reads by lines may count on.
 * @param {string[]} texts
 * @param {Test} test
 */
const fileOf = (texts, { puzzle }) =>
  `${texts.length}\n${puzzle === "gap" ? "\n" : ""}${texts.join("\n\n")}\n`;

/**
 * The first case that makes the program fail by itself. The search ends after as long as one run
 * may take, since a program that is only slow fails on none.
 * @param {string[]} texts
 * @param {Test} test
 */
async function isolateFault(texts, test) {
  const { program, time_ms } = test;
  const deadline = performance.now() + time_ms;
  for (const text of texts) {
    const input = fileOf([text], test);
    const run = await runProgram(program, input, time_ms);
    if (run.fault) return { ...run, fault: run.fault, input };
    if (performance.now() > deadline) break;
  }
  return null;
}

/**
 * Describes a run that crashed, took too long or printed without end.
 * @param {{ fault: import("./program.js").Fault, stderr: string }} run
 * @param {string[]} texts
 * @param {Test} test
 * @returns {Promise<Outcome>}
 */
async function faultOutcome(run, texts, test) {
  showProgress(`${run.fault.message} Looking for the case…`);
  const isolated = await isolateFault(texts, test);
  const { fault, stderr, input } = isolated ?? { ...run, input: fileOf(texts, test) };
  const stderrLines = stderr.trim() ? linesOf(stderr).slice(-SHOWN_LINES) : [];
  const heading = isolated
    ? ["Input:"]
    : NO_SINGLE_CASE[fault.code === "crashed" ? "crash" : "other"];
  const lines = [
    fault.message,
    ...(stderrLines.length > 0 ? ["", "The end of its standard error:", ...stderrLines] : []),
    ...["", ...heading, ...linesOf(input)],
  ];
  return { correct: false, json: { correct: false, fault: { ...fault, input, stderr } }, lines };
}

/**
 * Shows the start of what the program printed for one case.
 * @param {string} stdout
 */
function describeOutput(stdout) {
  if (!stdout.trim()) return ["For this input alone, the program prints nothing."];
  const lines = linesOf(stdout).map((line) =>
    line.length > SHOWN_LINE_LENGTH ? `${line.slice(0, SHOWN_LINE_LENGTH)}…` : line,
  );
  const more = lines.length > SHOWN_LINES ? ["…"] : [];
  return ["For this input alone, the program prints:", ...lines.slice(0, SHOWN_LINES), ...more];
}

/**
 * A short input on which the program gets the last of these cases wrong. It holds the last two if
 * they are enough, and otherwise all.
 * @param {string[]} texts
 * @param {Test} test
 */
async function inputWithEarlierCases(texts, test) {
  const pair = fileOf(texts.slice(-2), test);
  const { stdout, fault } = await runProgram(test.program, pair, test.time_ms);
  const isEnough = !fault && test.check(pair, stdout).mistake?.details.case === 2;
  return isEnough ? pair : fileOf(texts, test);
}

/**
 * Describes wrong answers. It runs the smallest wrong case alone, as the student is about to do.
 * @param {import("fewest").Check} result
 * @param {string[]} texts
 * @param {Test} test
 * @returns {Promise<Outcome>}
 */
async function wrongOutcome(result, texts, test) {
  const lines = describeCheck(result);
  const json = { ...result, needs_earlier_cases: false };
  const outcome = { correct: false, json, lines };
  const smallest = result.smallest_wrong_case;
  if (!smallest) return outcome;

  const { stdout, fault } = await runProgram(test.program, smallest.input, test.time_ms);
  if (fault) return outcome;
  if (!test.check(smallest.input, stdout).correct) {
    lines.push("", ...describeOutput(stdout));
  } else if (smallest.case === 1) {
    lines.push(
      "",
      "The program gets this case right when it is the only one, but not when others follow. Does it",
      "end each answer with a line break, and read exactly one case at a time?",
    );
  } else {
    json.needs_earlier_cases = true;
    lines.push(
      "",
      "The program gets this case right when it is the only one, so something is left over from the",
      "cases before it, such as a visited table, a queue or an unread blank line. It goes wrong at the",
      "end of this input:",
      ...linesOf(await inputWithEarlierCases(texts.slice(0, smallest.case), test)),
    );
  }
  return outcome;
}

/**
 * Runs the program on a part of the cases at a time, until it gets one wrong.
 * @param {string} input a generated file, whose cases have blank lines between them
 * @param {Test} test
 * @returns {Promise<Outcome>}
 */
export async function testProgram(input, test) {
  const all = input
    .replace(/^\d+\n+/, "")
    .trimEnd()
    .split("\n\n");
  for (let passed = 0; passed < all.length; passed += CASES_PER_RUN) {
    showProgress(`${passed} of ${cases(all.length)} right so far…`);
    const texts = all.slice(passed, passed + CASES_PER_RUN);
    const { stdout, stderr, fault } = await runProgram(
      test.program,
      fileOf(texts, test),
      test.time_ms,
    );
    if (fault) return faultOutcome({ fault, stderr }, texts, test);
    const result = test.check(fileOf(texts, test), stdout);
    if (result.correct) continue;
    const outcome = await wrongOutcome(result, texts, test);
    if (passed > 0) outcome.lines.unshift(`The first ${passed} cases are right. In the next run:`);
    return outcome;
  }
  // A check of no cases has the fields of one that found nothing wrong.
  const result = { ...test.check("0", ""), cases: all.length };
  return { correct: true, json: result, lines: describeCheck(result) };
}
