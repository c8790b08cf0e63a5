/** The options that a script passes to an element's `solve()`. */

import { fewestError } from "../runtime/errors.js";
import type { Result } from "../runtime/types.js";

export type ScriptOptions = Record<string, unknown> & {
  on_progress?(result: Result<unknown>): unknown;
};

/**
 * Leaves out the options that are undefined, and refuses functions, which cannot be sent to a
 * worker. The solver checks everything else.
 */
export function checkScriptOptions(options: Record<string, unknown>): ScriptOptions {
  if (typeof options !== "object" || Array.isArray(options)) {
    const details = { argument: "options", expected: "an object", found: typeof options };
    throw fewestError("bad_argument", "The options must be an object.", details);
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [option, value] of given) {
    // `on_progress` must be a function, and no other option may be one.
    if ((typeof value === "function") === (option === "on_progress")) continue;
    const expected = option === "on_progress" ? "a function" : "a plain value";
    const details = { option, expected, found: typeof value };
    const message = `Option ${option} cannot be of type ${details.found}.`;
    throw fewestError("bad_option", message, details, { option });
  }
  return Object.fromEntries(given);
}
