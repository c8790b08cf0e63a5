/** Errors with a `code`: their types, and how they are made and passed between threads. */

import type { Cause, ErrorFields, Where } from "./types.js";

export type { Detail, ErrorFields, Where } from "./types.js";

/** What can go wrong outside Rust: in loading the module, in calling it, or in an element. */
type HostCause =
  | { code: "busy" | "not_ready" | "unfinished_entry" | "worker_died" }
  | { code: "internal" | "load_failed" | "wasm_unavailable"; details: { cause: string } }
  | { code: "wasm_blocked"; details: { directive: string } }
  | { code: "bad_attribute"; details: { attribute: string; allowed: string; found: string } };

type DetailsByCode = {
  [Each in Cause | HostCause as Each["code"]]: Each extends { details: infer Details }
    ? Details
    : Record<string, never>;
};

/** Every code that this release gives. */
export type ErrorCode = keyof DetailsByCode;

/** The details that an error of this code always has. */
export type DetailsOf<Code extends ErrorCode> = DetailsByCode[Code];

/** What every function throws. */
export type FewestError = Error & ErrorFields;

/** Makes an error. The types demand `details` only for the codes that have some. */
export function fewestError<Code extends ErrorCode>(
  code: Code,
  message: string,
  ...[details, where = null]: Record<string, never> extends DetailsOf<Code>
    ? [details?: DetailsOf<Code>, where?: Where]
    : [details: DetailsOf<Code>, where?: Where]
): FewestError {
  return fromFields({ code, message, details: { ...details }, where });
}

/** Marks an error from reading a goal, which would otherwise be taken for a fault of the cube. */
export function inGoal({ code, message, details, where }: ErrorFields): FewestError {
  const marked = { ...details, option: "goal" };
  return fromFields({ code, message: `In the goal: ${message}`, details: marked, where });
}

/** Anything caught, as an error with a code. */
export function asFewestError(caught: unknown): FewestError {
  if (isFewestError(caught)) return caught;
  const cause = String(caught);
  const message = `The solver failed (${cause}). Nothing is lost; try again.`;
  return fewestError("internal", message, { cause });
}

export function isFewestError(caught: unknown): caught is FewestError {
  return caught instanceof Error && "code" in caught && "where" in caught;
}

/** A message between threads drops an error's own fields, so they travel as a plain object. */
export function toFields(error: FewestError): ErrorFields {
  return { ...error, message: error.message };
}

export function fromFields(fields: ErrorFields): FewestError {
  return Object.assign(new Error(fields.message), fields);
}
