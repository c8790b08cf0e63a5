/** Puts the check of a contest program's output into words. */

import { bugText } from "#runtime";

/** @param {string} text */
export const linesOf = (text) => text.trimEnd().split(/\r?\n/);

/** @param {number} count */
export const cases = (count) => `${count} ${count === 1 ? "case" : "cases"}`;

/**
 * @param {import("fewest").Check} check
 * @returns {string[]}
 */
export function describeCheck(check) {
  const { wrong_cases, smallest_wrong_case: smallest, likely_cause, mistake } = check;
  if (!mistake) return [`Accepted: ${check.cases} of ${cases(check.cases)} right.`];
  if (!smallest) return [`Wrong answer. ${mistake.message}`];
  return [
    `Wrong answer in ${wrong_cases} of ${cases(check.cases)}.${wrong_cases > 1 ? " The smallest:" : ""}`,
    smallest.mistake.message,
    ...["", "Input:", ...linesOf(smallest.input)],
    ...["", "Right output:", ...linesOf(smallest.output)],
    // A phrase is a pair of texts, and the English one is first.
    ...(likely_cause ? ["", `Likely cause: ${bugText[likely_cause][0]}`] : []),
  ];
}
