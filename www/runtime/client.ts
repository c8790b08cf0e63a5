/** What the elements use of the runtime. All elements of a page share one worker pool. */

import type { RunJob } from "./worker-client.js";
import { WorkerPool } from "./worker-pool.js";

export { isSmallDevice } from "./device.js";
export { core, load, loadNow } from "./load.js";
export type { Running } from "./worker-client.js";

/** How long the worker outlives the last element. A framework or a slide deck may put one back. */
const IDLE_MS = 10_000;

export const pagePool = new WorkerPool();
const { mainWorker } = pagePool;

/** Runs a job in the page's main worker. */
export const runJob: RunJob = (...args) => mainWorker.run(...args);

let users = 0;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

/** Keeps the main worker and its tables until the returned function is called. */
export function holdMainWorker(): () => void {
  users++;
  clearTimeout(idleTimer);
  return () => {
    if (--users > 0) return;
    idleTimer = setTimeout(() => mainWorker.pendingCount === 0 && mainWorker.close(), IDLE_MS);
  };
}
