/**
 * Checks the names and types of a picture's options. A text value such as `view: "side"` is checked
 * later, by the code that parses the element's attribute of the same name.
 */

import { fewestError } from "../runtime/errors.js";
import type { DrawCubeOptions, DrawGapOptions } from "./types.js";

type Check = [expected: string, isValid: (value: unknown) => boolean];
type Checks<Options> = Record<keyof Options, Check>;

const MAX_WIDTH = 100_000;

const isText = (value: unknown) => typeof value === "string";
const TEXT: Check = ["text", isText];
const FLAG: Check = ["true or false", (value) => typeof value === "boolean"];

const SHARED_OPTIONS = {
  step: [
    "a whole number from 0 up, or Infinity",
    (step) => step === Infinity || (Number.isInteger(step) && Number(step) >= 0),
  ],
  highlight: TEXT,
  hide_answer: FLAG,
  strip: FLAG,
  theme: TEXT,
  lang: TEXT,
  width: [
    `a number from 1 to ${MAX_WIDTH}`,
    (width) => typeof width === "number" && width >= 1 && width <= MAX_WIDTH,
  ],
} satisfies Record<string, Check>;

export const CUBE_OPTIONS: Checks<DrawCubeOptions> = {
  moves: [
    "text or a list of moves",
    (moves) => isText(moves) || (Array.isArray(moves) && moves.every(isText)),
  ],
  ...SHARED_OPTIONS,
  view: TEXT,
  angle: [
    "text or two numbers",
    (angle) =>
      isText(angle) || (Array.isArray(angle) && angle.length === 2 && angle.every(Number.isFinite)),
  ],
  palette: TEXT,
  letters: FLAG,
};

export const GAP_OPTIONS: Checks<DrawGapOptions> = {
  moves: ["text or a list of moves", (moves) => isText(moves) || Array.isArray(moves)],
  ...SHARED_OPTIONS,
  rules: TEXT,
  numbers: FLAG,
};

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (Array.isArray(value)) return "this array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function badOption(option: string, expected: string, value: unknown, more = {}) {
  const found = describe(value);
  const message = `Option ${option} must be ${expected}, not ${found}.`;
  return fewestError("bad_option", message, { option, expected, found, ...more }, { option });
}

export function checkOptions<Options extends object>(
  checks: Checks<Options>,
  options: Options | undefined,
): Partial<Options> {
  if (options === undefined || options === null) return {};
  if (typeof options !== "object" || Array.isArray(options)) {
    const details = { argument: "options", expected: "an object", found: describe(options) };
    throw fewestError("bad_argument", "The options must be an object.", details);
  }
  const known = Object.keys(checks);
  for (const [option, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!known.includes(option)) {
      const message = `There is no option ${describe(option)}. Known: ${known.join(", ")}.`;
      throw fewestError("unknown_option", message, { option, known }, { option });
    }
    const [expected, isValid] = checks[option as keyof Options];
    if (!isValid(value)) throw badOption(option, expected, value);
  }
  return options;
}
