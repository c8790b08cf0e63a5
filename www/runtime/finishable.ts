/** Jobs whose result may be needed at once, as when a page is about to be printed. */

import { core } from "./load.js";
import type { RunJob } from "./worker-client.js";

/** The longest that `finishNow` may freeze the page. The lesson's searches need a fraction of it. */
const MAX_FREEZE_MS = 3000;

/**
 * Gives the jobs of `run` a `finishNow`, which does the same job on this thread. If that does not end
 * in time, the worker just carries on. It suits jobs that need none of a worker's tables.
 */
export const finishable =
  (run: RunJob): RunJob =>
  (kind, input, options, progress) => {
    const running = run(kind, input, options, progress);
    let hasTried = false;

    function runHere() {
      const job = core(kind).start(kind, input, options);
      try {
        const deadline = performance.now() + MAX_FREEZE_MS;
        while (performance.now() < deadline)
          if (job.advance(deadline - performance.now()) === "ended") return job.report();
        return null;
      } finally {
        job.free();
      }
    }

    function finishNow() {
      if (hasTried) return null;
      hasTried = true;
      try {
        const result = runHere();
        if (result) running.stop();
        return result;
      } catch {
        // The worker meets the same error, and reports it.
        return null;
      }
    }

    return { ...running, finishNow };
  };
