/** A worker for occasional jobs, such as scans and traces, that should not hold up a search. */

import { load } from "./load.js";
import type { SpawnWorker } from "./spawn.js";
import { type RunJob, WorkerClient } from "./worker-client.js";

/** Long enough to retake a face of a scan, or to try another puzzle in a figure. */
const IDLE_MS = 30_000;

/** Gives a function that runs a job in a worker of its own. The worker ends once it has been idle. */
export function temporaryWorker(loadModule = load, spawn?: SpawnWorker | null): RunJob {
  const worker = new WorkerClient(spawn, loadModule);
  let closing: ReturnType<typeof setTimeout> | undefined;
  function closeLater(): void {
    clearTimeout(closing);
    closing = setTimeout(
      () => (worker.pendingCount === 0 ? worker.close() : closeLater()),
      IDLE_MS,
    );
    // In Node the timer must not keep the process alive. A browser's timer is a plain number.
    closing.unref?.();
  }
  return (...args) => {
    closeLater();
    return worker.run(...args);
  };
}
