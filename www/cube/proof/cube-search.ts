/** Starts a page's search for a cube: a quick one on the main worker, or a proof on several workers. */

import { type Running, runJob } from "../../runtime/client.js";
import { loadOnDemand } from "../../runtime/on-demand.js";
import type { CubeReport } from "../../runtime/types.js";
import { type CubeSearch, resumeFrom, searchMode } from "./request.js";

/** `isUnlimited` means that a person has asked for a proof, however long it takes. */
export function searchCube(search: CubeSearch & { isUnlimited: boolean }): Running<CubeReport> {
  const { cube, earlier, isUnlimited, progress } = search;
  const options = { ...(isUnlimited && { time_ms: Infinity }), ...search.options };
  const { isResumable, isLong, canRunInParallel } = searchMode(options);
  if (!isResumable) {
    // Methods and textbook searches cannot start from a known solution.
    const takesKnown = !options.method && (options.algorithm ?? "auto") === "auto";
    const known = takesKnown && earlier?.moves.length ? earlier.moves : undefined;
    return runJob("solve_cube", cube, { known, ...options }, progress);
  }
  if (!isLong || !canRunInParallel) {
    // One worker runs the whole search, going on from what earlier searches found.
    const input = resumeFrom(cube, earlier, { large_tables: isLong });
    return runJob("solve_cube_part", input, options, progress);
  }
  const proof = loadOnDemand(() => import("./page-proofs.js")).then(({ startProof }) =>
    startProof({ ...search, options }, { useDeviceMemory: isUnlimited }),
  );
  return {
    result: proof.then(({ result }) => result),
    // If the code fails to load, `result` reports it.
    stop: () => void proof.then(({ stop }) => stop()).catch(() => {}),
  };
}
