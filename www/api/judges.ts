/** The package's functions for the two contest problems. */

import { fromFields, isFewestError } from "../runtime/errors.js";
import type { Check, GenerateOptions, JudgeReport, TestFiles, Text } from "../runtime/types.js";
import { finish } from "./finish.js";

/**
 * A long text reaches the module sooner as bytes, since the bindings copy a string a character at
 * a time. One with a NUL stays a string, because as bytes it would not be decoded as UTF-8.
 */
const asBytes = (input: Text) =>
  typeof input === "string" && !input.includes("\0") ? new TextEncoder().encode(input) : input;

function judge(kind: "judge_gap" | "judge_cube", input: Text, options = {}): JudgeReport {
  try {
    const report = finish(kind, asBytes(input), options);
    if (report.error) throw fromFields(report.error);
    return report;
  } catch (caught) {
    if (isFewestError(caught)) caught.output ??= "";
    throw caught;
  }
}

function check(kind: "judge_gap" | "judge_cube", input: Text, output: Text): Check {
  // A missing output must be refused, not taken for an option that was left out.
  const { count, mistake } = judge(kind, input, { output: output ?? null });
  return { correct: mistake === null, cases: count, mistake };
}

function generate(kind: "generate_gap" | "generate_cube", options?: GenerateOptions): TestFiles {
  const { input, output, error } = finish(kind, null, options);
  if (error) throw fromFields(error);
  return { input, output };
}

/** The whole output for an input file of POJ 2046 or HDU 1067, "Gap". */
export const judge_gap = (input: Text): string => judge("judge_gap", input).output;

/** The whole output for an input file of ZOJ 2477, "Magic Cube". */
export const judge_cube = (input: Text): string => judge("judge_cube", input).output;

/** Whether a program's output is right for a Gap input file, and if not, where first and why. */
export const check_gap = (input: Text, output: Text): Check => check("judge_gap", input, output);

/** The same for a cube input file. Any shortest answer is right. */
export const check_cube = (input: Text, output: Text): Check => check("judge_cube", input, output);

/** A seeded Gap input file and its answers. */
export const generate_gap = (options?: GenerateOptions): TestFiles =>
  generate("generate_gap", options);

/** A seeded cube input file and its answers. */
export const generate_cube = (options?: GenerateOptions): TestFiles =>
  generate("generate_cube", options);
