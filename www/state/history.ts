/** Undo and redo for any value. */

export interface History<Value> {
  /** The earlier values, with the nearest first. */
  past: readonly Value[];
  present: Value;
  /** The values that were undone, with the nearest first. */
  future: readonly Value[];
  /** Changes that follow each other under one name, such as the steps of a drag, are undone together. */
  run?: string | undefined;
}

const MOST_UNDOS = 1000;

export const begin = <Value>(present: Value): History<Value> => ({ past: [], present, future: [] });

/** Makes `next` the present. If `run` names the last change too, the two share one step of Undo. */
export function commit<Value>(history: History<Value>, next: Value, run?: string): History<Value> {
  const { past, present } = history;
  if (next === present) return history;
  const continues = run !== undefined && run === history.run;
  const kept = continues ? past : [present, ...past.slice(0, MOST_UNDOS - 1)];
  return { past: kept, present: next, future: [], run };
}

export function undo<Value>(history: History<Value>): History<Value> {
  const [present, ...past] = history.past;
  return present ? { past, present, future: [history.present, ...history.future] } : history;
}

export function redo<Value>(history: History<Value>): History<Value> {
  const [present, ...future] = history.future;
  return present ? { past: [history.present, ...history.past], present, future } : history;
}

export const mapHistory = <Value, Changed>(
  { past, present, future }: History<Value>,
  change: (value: Value) => Changed,
): History<Changed> => ({
  past: past.map(change),
  present: change(present),
  future: future.map(change),
});
