/** Two small tools for values that are derived from the state. */

import { asFewestError } from "../runtime/errors.js";

/** Remembers the last result, and gives it again while the arguments are the very same objects. */
export function memo<Args extends unknown[], Value>(compute: (...args: Args) => Value) {
  let last: { args: Args; value: Value } | undefined;
  return (...args: Args): Value => {
    if (!last || args.some((arg, index) => arg !== last?.args[index]))
      last = { args, value: compute(...args) };
    return last.value;
  };
}

/** Gives an error as a value, so that it can be shown in place. */
export function attempt<Value>(work: () => Value) {
  try {
    return { value: work(), error: null };
  } catch (caught) {
    return { value: null, error: asFewestError(caught) };
  }
}
