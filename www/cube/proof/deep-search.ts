/** A search for one cube that is split among workers, with the large tables. */

import type { Running, RunningJob } from "../../runtime/lane.js";
import { core } from "../../runtime/load.js";
import type { CubeReport, Metric } from "../../runtime/types.js";
import type { Crew, Team } from "./crew.js";
import { type CubeSearch, partFrom } from "./cube-part.js";
import type { Means, Split } from "./split.js";

/** How long one worker searches before others start. Most nearly solved cubes are proved by then. */
const ALONE_MS = 500;

export class DeepSearch implements Running<CubeReport> {
  readonly result: Promise<CubeReport>;
  readonly #search: CubeSearch;
  #jobs: RunningJob<CubeReport>[] = [];
  #stopped = false;

  /** `begins` is told of the split just before its memory is used. */
  constructor(
    search: CubeSearch,
    crew: Crew,
    means: Means | Promise<Means>,
    begins?: (split: Split) => void,
  ) {
    this.#search = search;
    this.result = this.#run(crew, means, begins).finally(this.stop);
  }

  readonly stop = (): void => {
    this.#stopped = true;
    for (const job of this.#jobs) job.stop();
  };

  /** One worker searches without large tables until the others are up and have looked in storage. */
  async #run(crew: Crew, means: Means | Promise<Means>, begins?: (split: Split) => void) {
    const { cube, options, earlier, progress } = this.#search;
    // A search in the slice metric is never shared.
    const metric = (options.metric ?? "half") as Metric;
    let outlook = earlier?.outlook;
    const part = partFrom(cube, earlier, false);
    const alone = crew.first.run("solve_cube_part", part, options, (report) => {
      if (!earlier) outlook = report.outlook;
      progress(report);
    });
    this.#jobs = [alone];
    const pause = new Promise<undefined>((resolve) => setTimeout(resolve, earlier ? 0 : ALONE_MS));
    const early = await Promise.race([alone.result, pause]);
    if (early) return early;
    const team = await Promise.race([
      alone.result.then(() => null),
      crew.muster(metric, await means, outlook, () => !this.#stopped),
    ]);
    alone.stop();
    const whole = await alone.result;
    if (!team || whole.stopped_by !== "caller" || this.#stopped) return whole;
    begins?.(team.split);
    return this.#share(crew, team, whole);
  }

  async #share(crew: Crew, { lanes, table }: Team, whole: CubeReport): Promise<CubeReport> {
    const { cube, options, progress } = this.#search;
    const time_ms = Math.max(0, (options.time_ms ?? Infinity) - whole.stats.time_ms);
    const shares: (CubeReport | undefined)[] = lanes.map(() => undefined);
    let joined = whole;
    let saving = false;

    const take = (share: number, report: CubeReport) => {
      shares[share] = report;
      const { moves, length } = joined;
      // Of equally short answers the first stays, since it may be in the player already.
      joined = core().call("join_shares", { ...whole, moves, length }, shares);
      if (joined.length !== length) for (const job of this.#jobs) job.hear(joined.moves.join(" "));
      if (share === 0 && !saving) {
        saving = true;
        // Saving rejects only if the worker dies, which the search itself reports.
        crew.save(table.metric).then(
          () => (saving = false),
          () => {},
        );
      }
      if (joined.optimal || joined.stopped_by) this.stop();
      else progress(joined);
    };
    this.#jobs = lanes.map((lane, share) => {
      const part = { ...partFrom(cube, whole, true), share, shares: lanes.length };
      return lane.run("solve_cube_part", part, { ...options, ...table, time_ms }, (report) =>
        take(share, report),
      );
    });
    await Promise.all(this.#jobs.map(async (job, share) => take(share, await job.result)));
    return joined;
  }
}
