/** Runs a job to its end on this thread: the loop behind the package's synchronous functions. */

import { fewestError } from "../runtime/errors.js";
import { core } from "../runtime/load.js";
import type { JobInput, JobKind, JobOptions, JobResult, Progress } from "../runtime/types.js";

const PROGRESS_EVERY_MS = 100;

let isReporting = false;

export function runSync<Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  options?: JobOptions<Kind>,
): JobResult<Kind> {
  if (isReporting)
    throw fewestError("busy", "The solver is busy: it cannot be called from on_progress.");
  const job = core(kind).start(kind, input, options);
  try {
    const onProgress = (options as Progress<JobResult<Kind>> | undefined)?.on_progress;
    for (let ended = false; !ended; ) {
      ended = job.advance(PROGRESS_EVERY_MS) === "ended";
      isReporting = true;
      const shouldStop = onProgress?.(job.report()) === false;
      isReporting = false;
      if (shouldStop) {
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
 * A throw from a user's heuristic must not unwind through Rust. So `work` gets a copy of `holder` whose
 * heuristic returns `undefined` instead. That ends the job, and the original error is then thrown.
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
