/** Where scans and traces run. They need the module's second part, which other pages never load. */

import { loadWhole } from "./load.js";
import { type RunJob, WorkerClient } from "./worker-client.js";

/** Long enough to retake a face of a scan, or to try another puzzle in a figure. */
const LINGER_MS = 30_000;

/** Runs jobs with the whole module, in a worker that ends when it has been left alone. */
export function wholeModuleLane(): RunJob {
  const lane = new WorkerClient(undefined, loadWhole);
  let closing: ReturnType<typeof setTimeout> | undefined;
  function closeLater(): void {
    clearTimeout(closing);
    closing = setTimeout(() => (lane.pendingCount === 0 ? lane.close() : closeLater()), LINGER_MS);
  }
  return (...args) => {
    closeLater();
    return lane.run(...args);
  };
}
