/** Runs a job to its end on this thread: the loop behind the package's synchronous functions. */

import { fewestError } from "../runtime/errors.js";
import { core } from "../runtime/load.js";
import type { JobInput, JobKind, JobOptions, JobResult, Progress } from "../runtime/types.js";

const PROGRESS_EVERY_MS = 100;

let isReporting = false;

export function finish<Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  options?: JobOptions<Kind>,
): JobResult<Kind> {
  if (isReporting)
    throw fewestError("busy", "The solver is busy: it cannot be called from on_progress.");
  const job = core().start(kind, input, options);
  try {
    const onProgress = (options as Progress<JobResult<Kind>> | undefined)?.on_progress;
    for (let ended = false; !ended; ) {
      ended = job.advance(PROGRESS_EVERY_MS) === "ended";
      isReporting = true;
      const isUnwanted = onProgress?.(job.report()) === false;
      isReporting = false;
      if (isUnwanted) {
        job.stop();
        break;
      }
    }
    return job.report();
  } finally {
    isReporting = false;
    job.free();
  }
}

/**
 * Does `work` with a copy of `holder` whose heuristic cannot throw into Rust, which would crash it.
 * It gives no number instead, which ends the job, and then its throw is passed on.
 */
export function withHeuristic<Holder extends { heuristic?: unknown } | undefined, Result>(
  holder: Holder,
  work: (holder: Holder) => Result,
): Result {
  const given = holder?.heuristic;
  if (typeof given !== "function") return work(holder);
  const thrown: unknown[] = [];
  const heuristic = (position: string): unknown => {
    try {
      return given(position);
    } catch (caught) {
      return void thrown.push(caught);
    }
  };
  try {
    return work({ ...holder, heuristic });
  } catch (caught) {
    throw thrown.length > 0 ? thrown[0] : caught;
  }
}
