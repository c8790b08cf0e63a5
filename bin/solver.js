/** Runs the command's searches: on this thread, or on worker threads that share the saved tables. */

import { availableParallelism } from "node:os";
import {
  core,
  isFewestError,
  nodeWorkerSpawner,
  ParallelSearch,
  ProofWorkers,
  plannedPart,
  resumeFrom,
  searchMode,
  WorkerPool,
} from "#runtime";
import { fileStorage } from "./table-files.js";

/** @typedef {import("./describe.js").AnyResult} AnyResult */
/** @typedef {Pick<import("./arguments.js").Command, "puzzle" | "options" | "each" | "threads" | "plan">} Command */

/**
 * @typedef {object} Solver
 * @property {number} concurrency how many puzzles it can solve at once
 * @property {(input: string | Uint8Array, progress: (result: AnyResult) => void, overrides?: object) => { result: Promise<AnyResult>, stop: () => void }} solve
 * @property {() => void} close
 */

/** The library's default for a cube. A parallel search has no time limit unless it is given one. */
const DEFAULT_TIME_MS = 1000;
/** The work of a file is forecast from this many of its cubes, each searched for this long. */
const SAMPLE = { cubes: 5, time_ms: 100 };

/** @param {Command} command */
const jobKind = ({ puzzle, plan }) =>
  puzzle === "cube" ? "solve_cube" : plan ? "plan_gap" : "solve_gap";

/** @param {Command} command */
const metricOf = ({ options }) => (options.metric === "quarter" ? "quarter" : "half");

/** @param {WorkerPool} pool */
function closePool(pool) {
  pool.closeHelpers();
  pool.mainWorker.close();
}

/**
 * @param {Command} command
 * @param {string[]} [puzzles] with `--each`, all that will be solved
 * @returns {Promise<Solver>}
 */
export async function createSolver(command, puzzles = []) {
  const { puzzle, options, each } = command;
  const { isLong, canRunInParallel } = searchMode(options);
  const isParallelCube = puzzle === "cube" && canRunInParallel;
  // A long search of a cube is taken to be a proof, which gains from every core.
  const isProof = isParallelCube && isLong;
  const wanted = command.threads ?? (isProof ? availableParallelism() : 1);
  const threads = each ? Math.min(wanted, puzzles.length) : wanted;
  // Even on this thread a job runs in time slices, so that Ctrl-C is noticed.
  const needsWorkers = isProof || (threads > 1 && (each || isParallelCube));
  // A `memory_mb` that is not a number is left for the solver to refuse.
  if (!needsWorkers || typeof options.memory_mb === "string")
    return poolSolver(new WorkerPool(null), command);

  const pool = new WorkerPool(nodeWorkerSpawner(new URL("worker.js", import.meta.url)));
  const memory_mb = /** @type {number | undefined} */ (options.memory_mb);
  const limits = { workers: threads, memory_mb, canShareMemory: true };
  const workers = new ProofWorkers(pool, fileStorage);
  if (!each) return parallelSolver(workers, limits, command);

  if (!isParallelCube) {
    pool.size = threads;
    if (memory_mb === undefined) return poolSolver(pool, command);
    while (pool.size > 1 && isTooLittleMemory(memory_mb / pool.size, command, puzzles)) pool.size--;
    return poolSolver(pool, command, memory_mb / pool.size);
  }

  const metric = metricOf(command);
  // A forecast takes half a second, so short searches skip it. But without one, the plan might
  // replace a saved deep table.
  const needsForecast = isLong || (await workers.hasSavedDeepTable(metric));
  const cube_ms = Number(options.time_ms ?? DEFAULT_TIME_MS);
  const workload = {
    cube_ms,
    ...(needsForecast && {
      proof_ms: forecastProofTime(puzzles, options),
      time_ms: (cube_ms * puzzles.length) / threads,
    }),
  };
  const ready = await workers.prepare(metric, limits, workload);
  pool.size = ready.workers.length;
  return plannedSolver(workers, ready.plan, command);
}

/**
 * Gives each puzzle to one worker.
 * @param {WorkerPool} pool
 * @param {Command} command
 * @param {unknown} memory_mb for each worker
 * @returns {Solver}
 */
function poolSolver(pool, command, memory_mb = command.options.memory_mb) {
  return {
    concurrency: pool.size,
    solve(input, progress, overrides) {
      const options = /** @type {object} */ ({ ...command.options, memory_mb, ...overrides });
      return pool.run(jobKind(command), input, options, progress);
    },
    close: () => closePool(pool),
  };
}

/**
 * Gives each cube to one of the workers that a plan has prepared.
 * @param {ProofWorkers} workers
 * @param {Parameters<typeof plannedPart>[2]} plan
 * @param {Command} command
 * @returns {Solver}
 */
function plannedSolver(workers, plan, command) {
  const { pool } = workers;
  return {
    concurrency: pool.size,
    solve(cube, progress, overrides) {
      const options = { ...command.options, memory_mb: plan.worker_mb, ...overrides };
      const search = pool.run("solve_cube_part", plannedPart(cube, null, plan), options, progress);
      return withTablesSaved(search, workers, command);
    },
    close: () => closePool(pool),
  };
}

/**
 * Saves the full coset table after a search, and drops the forecast, which only the page shows.
 * @param {Pick<ParallelSearch, "result" | "stop">} search
 * @param {ProofWorkers} workers
 * @param {Command} command
 */
function withTablesSaved(search, workers, command) {
  const result = search.result.then(async ({ forecast: _, ...result }) => {
    await workers.saveCosetTable(metricOf(command));
    return result;
  });
  return { result, stop: search.stop };
}

/**
 * Divides one cube's search among all the workers.
 * @param {ProofWorkers} workers
 * @param {Parameters<ProofWorkers["prepare"]>[1]} limits
 * @param {Command} command
 * @returns {Solver}
 */
function parallelSolver(workers, limits, command) {
  return {
    concurrency: 1,
    solve(cube, progress) {
      const options = { time_ms: DEFAULT_TIME_MS, ...command.options };
      const search = new ParallelSearch(
        { cube, options, earlier: null, progress },
        workers,
        limits,
      );
      return withTablesSaved(search, workers, command);
    },
    close: () => closePool(workers.pool),
  };
}

/**
 * The least memory depends on the other options, so this asks the solver by starting a job.
 * @param {number} memory_mb
 * @param {Command} command
 * @param {string[]} puzzles
 */
function isTooLittleMemory(memory_mb, command, puzzles) {
  for (const puzzle of puzzles) {
    try {
      core()
        .start(jobKind(command), puzzle, { ...command.options, memory_mb })
        .free();
      return false;
    } catch (error) {
      // Any other error is about this line, and says nothing about memory.
      if (isFewestError(error) && error.code === "bad_option")
        return error.details.option === "memory_mb";
    }
  }
  return false;
}

/**
 * Estimates the time to prove a file of cubes, which decides whether a larger table is worth building.
 * @param {string[]} cubes
 * @param {Command["options"]} options
 */
function forecastProofTime(cubes, options) {
  const step = Math.ceil(cubes.length / SAMPLE.cubes);
  const sample = cubes.filter((_, index) => index % step === 0);
  let total_ms = 0;
  for (const cube of sample) {
    try {
      const input = resumeFrom(cube, null, { large_tables: false });
      const job = core().start("solve_cube_part", input, { ...options, time_ms: SAMPLE.time_ms });
      while (job.advance(Infinity) !== "ended");
      total_ms += job.report().forecast?.proof_ms ?? 0;
      job.free();
    } catch {
      // A bad line takes no time. Its error is printed in its turn.
    }
  }
  return (total_ms / sample.length) * cubes.length;
}
