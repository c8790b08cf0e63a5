/** `--test`: runs a student's program on the trap cases, and then on random ones. */

import { cases, describeCheck, linesOf } from "./describe-check.js";
import { runProgram } from "./program.js";
import { showProgress } from "./terminal.js";

/** The first run then holds exactly the trap cases, and one time limit suits every run. */
const CASES_PER_RUN = 30;
const SHOWN_STDERR_LINES = 10;

/**
 * @typedef {object} Test
 * @property {string[]} program the program and its arguments
 * @property {number} time_ms for each run
 * @property {typeof import("fewest").check_gap} check
 */

/**
 * @typedef {object} Outcome
 * @property {boolean} correct
 * @property {object} json
 * @property {string[]} lines
 */

/** @param {string[]} texts */
const fileOf = (texts) => `${texts.length}\n${texts.join("\n\n")}\n`;

/**
 * The first case that makes the program fail by itself. The search ends after as long as one run
 * may take, since a program that is only slow fails on none.
 * @param {string[]} texts
 * @param {Test} test
 */
async function isolateFault(texts, { program, time_ms }) {
  const deadline = performance.now() + time_ms;
  for (const text of texts) {
    const run = await runProgram(program, fileOf([text]), time_ms);
    if (run.fault) return { ...run, fault: run.fault, input: fileOf([text]) };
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
  const { fault, stderr, input } = isolated ?? { ...run, input: fileOf(texts) };
  const lastWords = stderr.trim() ? linesOf(stderr).slice(-SHOWN_STDERR_LINES) : [];
  const heading = isolated ? "Input:" : "No single case was found that does this. The whole input:";
  const lines = [
    fault.message,
    ...(lastWords.length > 0 ? ["", "The end of its standard error:", ...lastWords] : []),
    ...["", heading, ...linesOf(input)],
  ];
  return { correct: false, json: { correct: false, fault: { ...fault, input, stderr } }, lines };
}

/**
 * Describes wrong answers. It runs the smallest wrong case alone, as the student is about to do.
 * @param {import("fewest").Check} result
 * @param {string[]} texts
 * @param {Test} test
 * @returns {Promise<Outcome>}
 */
async function wrongOutcome(result, texts, { program, time_ms, check }) {
  const lines = describeCheck(result);
  const smallest = result.smallest_wrong_case;
  const alone = smallest && (await runProgram(program, smallest.input, time_ms));
  const needs_earlier_cases =
    !!alone && !alone.fault && check(smallest.input, alone.stdout).correct;
  if (needs_earlier_cases)
    lines.push(
      "",
      "The program gets this case right when it is the only one, so something is left over from the",
      "cases before it, such as a visited table or a queue. It goes wrong at the end of this input:",
      ...linesOf(fileOf(texts.slice(0, smallest.case))),
    );
  return { correct: false, json: { ...result, needs_earlier_cases }, lines };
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
    const { stdout, stderr, fault } = await runProgram(test.program, fileOf(texts), test.time_ms);
    if (fault) return faultOutcome({ fault, stderr }, texts, test);
    const result = test.check(fileOf(texts), stdout);
    if (result.correct) continue;
    const outcome = await wrongOutcome(result, texts, test);
    if (passed > 0) outcome.lines.unshift(`The first ${passed} cases are right. In the next run:`);
    return outcome;
  }
  // A check of no cases has the fields of one that found nothing wrong.
  const result = { ...test.check("0", ""), cases: all.length };
  return { correct: true, json: result, lines: describeCheck(result) };
}
