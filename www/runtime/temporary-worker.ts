/** A worker for occasional jobs, such as scans and traces, that should not hold up a search. */

import { type RunJob, WorkerClient } from "./worker-client.js";
import { load } from "./load.js";

/** Long enough to retake a face of a scan, or to try another puzzle in a figure. */
const IDLE_MS = 30_000;

/** Gives a function that runs a job in a worker of its own. The worker ends once it has been idle. */
export function temporaryWorker(loadModule = load): RunJob {
  const worker = new WorkerClient(undefined, loadModule);
  let closing: ReturnType<typeof setTimeout> | undefined;
  function closeLater(): void {
    clearTimeout(closing);
    closing = setTimeout(() => (worker.idle ? worker.close() : closeLater()), IDLE_MS);
  }
  return (...args) => {
    closeLater();
    return worker.run(...args);
  };
}
