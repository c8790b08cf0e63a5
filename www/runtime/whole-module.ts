/** Where scans and traces run. They need the module's second part, which other pages never load. */

import { Lane } from "./lane.js";
import { loadWhole } from "./load.js";

/** Long enough to retake a face of a scan, or to try another puzzle in a figure. */
const LINGER_MS = 30_000;

/** Runs jobs with the whole module, in a worker that ends when it has been left alone. */
export function wholeModuleLane(): Lane["run"] {
  const lane = new Lane(undefined, loadWhole);
  let closing: ReturnType<typeof setTimeout> | undefined;
  function closeLater(): void {
    clearTimeout(closing);
    closing = setTimeout(() => (lane.idle ? lane.close() : closeLater()), LINGER_MS);
  }
  return (...args) => {
    closeLater();
    return lane.run(...args);
  };
}
