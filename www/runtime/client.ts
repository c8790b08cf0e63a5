/** What the elements use of the engine. All elements of a page share it. */

import { Lane } from "./lane.js";

export type { Running } from "./lane.js";
export { core, load } from "./load.js";

/** Long enough for a framework or a slide deck to put an element back. */
const LINGER_MS = 10_000;

export const mainLane = new Lane();

/** Runs a job in the shared worker. Options cross threads, so progress is a separate argument. */
export const runJob: Lane["run"] = (...args) => mainLane.run(...args);

let users = 0;
let closing: ReturnType<typeof setTimeout> | undefined;

/** Keeps the worker and its tables until the returned function is called. */
export function holdEngine(): () => void {
  users++;
  clearTimeout(closing);
  return () => {
    if (--users > 0) return;
    closing = setTimeout(() => mainLane.idle && mainLane.close(), LINGER_MS);
  };
}

/** Whether this is a phone or the like, which kills a tab that takes too much memory. */
export function isSmallDevice(): boolean {
  const { deviceMemory = 8 } = navigator as { deviceMemory?: number };
  return deviceMemory <= 2 || matchMedia("(pointer: coarse)").matches;
}
