/** The package's functions for the two contest problems. */

import type { Check, GenerateOptions, JudgeReport, TestFiles, Text } from "../runtime/types.js";
import { checkOf, filesOf, outputOf, withOutput } from "./judge-results.js";
import { runSync } from "./run-sync.js";

/**
 * A long text reaches the module sooner as bytes, since the bindings copy a string a character at
 * a time. One with a NUL stays a string, because as bytes it would not be decoded as UTF-8.
 */
const asBytes = (input: Text) =>
  typeof input === "string" && !input.includes("\0") ? new TextEncoder().encode(input) : input;

function judge(kind: "judge_gap" | "judge_cube", input: Text, options = {}): JudgeReport {
  try {
    return runSync(kind, asBytes(input), options);
  } catch (caught) {
    throw withOutput(caught);
  }
}

// A missing output is sent as `null`, so that it is refused and not taken for an option left out.
const check = (kind: "judge_gap" | "judge_cube", input: Text, output: Text) =>
  checkOf(judge(kind, input, { output: output ?? null }));

/** The whole output for an input file of POJ 2046 or HDU 1067, "Gap". */
export const judge_gap = (input: Text): string => outputOf(judge("judge_gap", input));

/** The whole output for an input file of ZOJ 2477, "Magic Cube". */
export const judge_cube = (input: Text): string => outputOf(judge("judge_cube", input));

/** Whether a program's output is right for a Gap input file, and if not, where and why. */
export const check_gap = (input: Text, output: Text): Check => check("judge_gap", input, output);

/** The same for a cube input file. Any shortest answer is right. */
export const check_cube = (input: Text, output: Text): Check => check("judge_cube", input, output);

/** A seeded Gap input file and its answers. */
export const generate_gap = (options?: GenerateOptions): TestFiles =>
  filesOf(runSync("generate_gap", null, options));

/** A seeded cube input file and its answers. */
export const generate_cube = (options?: GenerateOptions): TestFiles =>
  filesOf(runSync("generate_cube", null, options));
