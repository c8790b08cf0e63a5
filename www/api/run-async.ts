/** Runs a job in the worker pool, for the functions of `fewest/async`. */

import { maxWorkers } from "../runtime/device.js";
import { fewestError } from "../runtime/errors.js";
import type { JobInput, JobKind, JobResult } from "../runtime/types.js";
import { WorkerPool } from "../runtime/worker-pool.js";

export interface Abortable {
  /** Aborting ends the search, which then resolves with its best result so far. */
  signal?: AbortSignal | undefined;
}

/** Created on first use, since a module may be imported where there is no `navigator`. */
let pool: WorkerPool | undefined;

export function setPool(given: WorkerPool): void {
  pool = given;
}

function refuseOption(option: string, expected: string, value: unknown): never {
  const found = typeof value === "function" ? "a function" : String(value).slice(0, 60);
  const message = `The option ${option} must be ${expected}, not ${found}.`;
  throw fewestError("bad_option", message, { option, expected, found }, { option });
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

/**
 * Copies a value now, since the caller may change it before a worker is free. `structuredClone` alone
 * would refuse the proxies in which frameworks such as Vue wrap arrays and objects.
 */
function copyForWorker(value: unknown, name: string): unknown {
  if (typeof value === "function" || typeof value === "symbol")
    refuseOption(name, name === "heuristic" ? "a built-in heuristic" : "plain data", value);
  if (Array.isArray(value)) return value.map((item) => copyForWorker(item, name));
  if (!isRecord(value)) return structuredClone(value);
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, copyForWorker(field, key)]),
  );
}

/** Separates the options that stay on this thread from those for the worker, which checks them. */
function splitOptions(options: unknown) {
  if (!isRecord(options)) return { forWorker: options };
  const { signal, on_progress, ...forWorker } = options;
  if (signal !== undefined && typeof (signal as AbortSignal | null)?.aborted !== "boolean")
    refuseOption("signal", "an AbortSignal", signal);
  if (on_progress !== undefined && typeof on_progress !== "function")
    refuseOption("on_progress", "a function", on_progress);
  return { signal: signal as AbortSignal | undefined, on_progress, forWorker };
}

/** `on_progress` behaves as in the synchronous functions: `false` or a throw stops the job. */
export async function runAsync<Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  options?: object,
): Promise<JobResult<Kind>> {
  const { signal, on_progress, forWorker } = splitOptions(options);
  // A function in place of the input is sent as `null`, for the worker to refuse as a bad argument.
  const inputCopy = typeof input === "function" ? null : copyForWorker(input, "input");
  const optionsCopy = copyForWorker(forWorker, "options");
  const thrown: unknown[] = [];
  let wantsProgress = true;

  function report(result: JobResult<Kind>): void {
    if (!wantsProgress) return;
    try {
      wantsProgress = on_progress?.(result) !== false;
    } catch (caught) {
      thrown.push(caught);
      wantsProgress = false;
    }
    if (!wantsProgress) job.stop();
  }

  pool ??= new WorkerPool(undefined, typeof Worker === "function" ? maxWorkers() : 1);
  const job = pool.run(kind, inputCopy as never, optionsCopy as never, report);
  if (signal?.aborted) job.stop();
  signal?.addEventListener("abort", job.stop);
  const result = await job.result.finally(() => signal?.removeEventListener("abort", job.stop));
  report(result);
  if (thrown.length > 0) throw thrown[0];
  return result;
}

/** For a job whose unfinished result would be wrong. Aborting rejects, with the signal's reason. */
export async function runToEnd<Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  options?: Abortable,
): Promise<JobResult<Kind>> {
  if (options && "on_progress" in options && options.on_progress !== undefined)
    refuseOption("on_progress", "left out", options.on_progress);
  const result = await runAsync(kind, input, options);
  options?.signal?.throwIfAborted();
  return result;
}
