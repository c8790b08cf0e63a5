/** The workers of deep searches, and the deep table that they share. */

import { bytesOf } from "../../runtime/deep-table.js";
import type { Lane } from "../../runtime/lane.js";
import { core } from "../../runtime/load.js";
import type { DeepRung, Forecast, Metric, TableOptions } from "../../runtime/types.js";
import { chooseSplit, type Means, type Split } from "./split.js";

/** Workers that are up and have looked in storage, and the options that give each its tables. */
export interface Team {
  lanes: Lane[];
  table: TableOptions & { metric: Metric };
  split: Split;
}

export function ladderOf(metric: Metric): DeepRung[] {
  const rungs: DeepRung[] = [];
  for (;;) {
    const rung = core().call("deep_rung", metric === "quarter", rungs.length);
    if (!rung) return rungs;
    rungs.push(rung);
  }
}

export class Crew {
  /** It outlives the others. */
  readonly first: Lane;
  /** From when one is chosen until it is released. */
  hasDeepTable = false;
  readonly #hire: () => Lane;
  readonly #helpers: Lane[] = [];
  #shared: { id: number; buffer: SharedArrayBuffer } | undefined;

  constructor(first: Lane, hire: () => Lane) {
    this.first = first;
    this.#hire = hire;
  }

  /** No helper starts once `isWanted` is false. */
  async muster(
    metric: Metric,
    means: Means,
    outlook?: Forecast,
    isWanted = () => true,
  ): Promise<Team> {
    const workers = (await this.first.hasWorker()) ? means.workers : 1;
    const split = this.#allot(metric, { ...means, workers }, outlook);
    const { rung, worker_mb } = split;
    if (rung) this.hasDeepTable = true;
    while (isWanted() && this.#helpers.length < split.workers - 1) this.#helpers.push(this.#hire());
    const lanes = [this.first, ...this.#helpers.slice(0, split.workers - 1)];
    const table = { metric, memory_mb: worker_mb };
    const buffer = split.shares ? this.#shared?.buffer : undefined;
    const woken = lanes.map(async (lane, index) => {
      if ((index > 0 && !(await lane.hasWorker())) || !isWanted()) return [];
      const part = rung && { rung, buffer, start: index / lanes.length };
      return lane.tables("restore", table, part).then(
        () => [lane],
        () => (index === 0 ? [lane] : []),
      );
    });
    return { lanes: (await Promise.all(woken)).flat(), table, split };
  }

  /** Saves the first worker's large table, once it has one. A deep table is saved as it is built. */
  save(metric: Metric): Promise<void> {
    return this.first.tables("save", { metric });
  }

  /** Ends the helpers, which frees their own tables. */
  dismiss(): void {
    for (const lane of this.#helpers.splice(0)) lane.close();
  }

  /** Frees the deep table too. */
  release(): void {
    this.hasDeepTable = false;
    this.#shared = undefined;
    if (this.first.isOpen) this.first.tables("release", {}).catch(() => {});
  }

  /** The best split for whose shared table the system has memory. */
  #allot(metric: Metric, means: Means, outlook?: Forecast): Split {
    const split = chooseSplit(ladderOf(metric), means, outlook);
    const { rung } = split;
    if (!rung || !split.shares || this.#shared?.id === rung.id) return split;
    try {
      this.#shared = undefined;
      this.#shared = { id: rung.id, buffer: new SharedArrayBuffer(bytesOf(rung)) };
      return split;
    } catch {
      return this.#allot(metric, { ...means, memory_mb: rung.memory_mb - 1 }, outlook);
    }
  }
}
