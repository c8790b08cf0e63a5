/** Turns a contest job's report into the result of a public function, synchronous or not. */

import { fromFields, isFewestError } from "../runtime/errors.js";
import type { Check, JudgeReport, TestFiles } from "../runtime/types.js";

/**
 * Every error of a judge has `output`, the answers before the fault. This defaults it to empty
 * text.
 */
export function withOutput(caught: unknown): unknown {
  if (isFewestError(caught)) caught.output ??= "";
  return caught;
}

function checked(report: JudgeReport): JudgeReport {
  if (report.error) throw withOutput(fromFields(report.error));
  return report;
}

export const outputOf = (report: JudgeReport): string => checked(report).output;

export function checkOf(report: JudgeReport): Check {
  const { count: cases, mistake, wrong_cases, smallest_wrong_case, likely_cause } = checked(report);
  const correct = mistake === null;
  return { correct, cases, mistake, wrong_cases, smallest_wrong_case, likely_cause };
}

export function filesOf(report: JudgeReport): TestFiles {
  const { input, output } = checked(report);
  return { input, output };
}
