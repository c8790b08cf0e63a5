/**
 * A search for one cube on several workers. The main worker begins alone. If it has not finished
 * after a moment, each worker takes a fixed *share* of the search, and their reports are joined.
 */

import { core } from "../../runtime/load.js";
import type { CubeReport, Metric } from "../../runtime/types.js";
import type { Running, RunningJob } from "../../runtime/worker-client.js";
import type { ProofWorkers, ReadyWorkers } from "./proof-workers.js";
import { type CubeSearch, plannedPart, resumeFrom } from "./request.js";
import type { ResourceLimits, ResourcePlan } from "./resource-plan.js";

/** How long the main worker searches alone. Most nearly solved cubes are proved by then. */
const ALONE_MS = 500;

export class ParallelSearch implements Running<CubeReport> {
  readonly result: Promise<CubeReport>;
  readonly #search: CubeSearch;
  readonly #workers: ProofWorkers;
  readonly #metric: Metric;
  #jobs: RunningJob<CubeReport>[] = [];
  #isStopped = false;

  /** `onPlan` is told the chosen workers and memory, just before the shares begin to use them. */
  constructor(
    search: CubeSearch,
    workers: ProofWorkers,
    limits: ResourceLimits | Promise<ResourceLimits>,
    onPlan?: (plan: ResourcePlan) => void,
  ) {
    this.#search = search;
    this.#workers = workers;
    // `searchMode` never lets a search in the slice metric run in parallel.
    this.#metric = (search.options.metric ?? "half") as Metric;
    this.result = this.#run(limits, onPlan).finally(this.stop);
  }

  readonly stop = (): void => {
    this.#isStopped = true;
    for (const job of this.#jobs) job.stop();
  };

  async #run(
    limits: ResourceLimits | Promise<ResourceLimits>,
    onPlan?: (plan: ResourcePlan) => void,
  ): Promise<CubeReport> {
    const { cube, options, earlier, progress } = this.#search;
    let forecast = earlier?.forecast;
    const input = resumeFrom(cube, earlier, { large_tables: false });
    const alone = this.#workers.pool.mainWorker.run("solve_cube_part", input, options, (report) => {
      forecast = earlier?.forecast ?? report.forecast;
      progress(whileStarting(report));
    });
    this.#jobs = [alone];
    // A search that goes on from an earlier one has a forecast already, and is known to be long.
    const early = await resultWithin(alone.result, forecast ? 0 : ALONE_MS);
    if (early) return early;

    // The main worker goes on searching while the others start and load their tables.
    const workload = { ...forecast, time_ms: options.time_ms };
    const ready = await Promise.race([
      alone.result.then(() => null),
      this.#workers.prepare(this.#metric, await limits, workload, () => !this.#isStopped),
    ]);
    alone.stop();
    const soFar = whileStarting(await alone.result);
    if (!ready || soFar.stopped_by !== "caller" || this.#isStopped) return soFar;
    onPlan?.(ready.plan);
    return this.#runShares(ready, soFar);
  }

  async #runShares({ workers, plan }: ReadyWorkers, soFar: CubeReport): Promise<CubeReport> {
    const { cube, options, progress } = this.#search;
    const reports: (CubeReport | undefined)[] = workers.map(() => undefined);
    let joined = soFar;
    let isSaving = false;

    // Each report is joined with the others' latest, and a shorter solution is passed to every worker.
    const onReport = (share: number, report: CubeReport) => {
      reports[share] = report;
      const { moves, length } = joined;
      // Of equally short answers the first is kept, since the page may be showing it already.
      joined = core().call("join_shares", { ...soFar, moves, length }, reports);
      if (joined.length !== length) for (const job of this.#jobs) job.offer(joined.moves.join(" "));
      // Share 0 runs on the main worker, which may have finished its coset table since its last report.
      if (share === 0 && !isSaving) {
        isSaving = true;
        // Saving rejects only if the worker dies, which the search itself reports.
        this.#workers.saveCosetTable(this.#metric).then(
          () => (isSaving = false),
          () => {},
        );
      }
      if (joined.optimal || joined.stopped_by) this.stop();
      else progress(joined);
    };

    const time_ms = Math.max(0, (options.time_ms ?? Infinity) - soFar.stats.time_ms);
    const input = { ...plannedPart(cube, soFar, plan), shares: workers.length };
    this.#jobs = workers.map((worker, share) => {
      const memory_mb = share === 0 ? plan.main_mb : plan.worker_mb;
      const shareOptions = { ...options, memory_mb, time_ms };
      return worker.run("solve_cube_part", { ...input, share }, shareOptions, (report) =>
        onReport(share, report),
      );
    });
    await Promise.all(this.#jobs.map(async (job, share) => onReport(share, await job.result)));
    return joined;
  }
}

/**
 * Shows the building progress as 0 until the other workers have started. The main worker counts only its
 * small tables, so the figure would drop once the large ones begin.
 */
function whileStarting(report: CubeReport): CubeReport {
  const { forecast } = report;
  return forecast?.building ? { ...report, forecast: { ...forecast, building: 0 } } : report;
}

/** The result if it comes in time, and else `undefined`. */
function resultWithin<Result>(result: Promise<Result>, ms: number): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, undefined);
    result.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
