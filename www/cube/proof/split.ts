/** How a proof divides a device's memory between workers and the deep table. */

import { bytesOf, nameOf } from "../../runtime/deep-table.js";
import type { DeepRung, Forecast } from "../../runtime/types.js";

/** What a proof may use. */
export interface Means {
  workers: number;
  /** For all workers together. Without it each takes the default, and there is no deep table. */
  memory_mb?: number | undefined;
  /** Whether workers can share a buffer. */
  shares: boolean;
  /** What is free. */
  storage_mb?: number;
  /** For each saved chunk, the table that it belongs to. */
  saved?: string[];
}

export interface Split {
  workers: number;
  rung: DeepRung | undefined;
  shares: boolean;
  /** Each worker's `memory_mb`. A shared table counts in every one. */
  worker_mb: number | undefined;
  /** In all. */
  memory_mb: number;
  storage_mb: number;
  time_ms: number;
}

const MIB = 2 ** 20;
const LARGE_TABLE_MB = 41;
const LARGE_CHUNK_MB = LARGE_TABLE_MB / 14;
/** Enough for all the tables of one metric but the deep one. */
const WORKER_MB = 72;
/** Too little for any deep table. */
const DEFAULT_MB = 128;
/** On a typical desktop, what more workers do not shorten: building those tables, and storage. */
const START_MS = 2000;
const LOAD_MS_PER_MB = 3;
const SAVE_MS_PER_MB = 10;
/** Workers search as they build, which is of little use once the table is there. */
const BUILD_STRETCH = 1.3;
/** A saved table serves later proofs too, so in the choice only this much of building it counts. */
const BUILD_WEIGHT = 0.4;
/** A proof so long that only the speed of searching counts. */
const ENDLESS_MS = 1e9;

const megabytesOf = (rung: DeepRung) => bytesOf(rung) / MIB;

/** The megabytes that chunks of these tables take. */
export function sizeOfChunks(tables: string[], rungs: DeepRung[]): number {
  return tables.reduce((sum, name) => {
    const rung = rungs.find((each) => nameOf(each) === name);
    return sum + (rung ? megabytesOf(rung) / rung.blocks : LARGE_CHUNK_MB);
  }, 0);
}

/** The split that ends this proof and the next soonest. Without an outlook, the one that searches fastest. */
export function chooseSplit(ladder: DeepRung[], means: Means, outlook?: Forecast): Split {
  const { memory_mb, shares, storage_mb = Infinity, saved = [] } = means;
  const [proof_ms, slowness] = [outlook?.proof_ms ?? ENDLESS_MS, outlook?.slowness ?? 1];
  const fitting = (room: number, each: number) => Math.min(means.workers, Math.floor(room / each));
  const count = Math.max(1, fitting(memory_mb ?? Infinity, WORKER_MB));
  let best: Split = {
    workers: count,
    rung: undefined,
    shares,
    worker_mb: memory_mb && Math.min(DEFAULT_MB, memory_mb / count),
    memory_mb: count * WORKER_MB,
    storage_mb: LARGE_TABLE_MB,
    time_ms: START_MS * slowness + proof_ms / count,
  };
  let least_ms = best.time_ms;
  for (const rung of ladder) {
    const table_mb = megabytesOf(rung);
    const common_mb = shares ? table_mb : 0;
    const workers = fitting((memory_mb ?? 0) - common_mb, rung.memory_mb - common_mb);
    const missing = 1 - saved.filter((name) => name === nameOf(rung)).length / rung.blocks;
    const whole_ms = (rung.build_ms * BUILD_STRETCH) / workers + table_mb * SAVE_MS_PER_MB;
    const build_ms = missing * whole_ms * slowness;
    const ready_ms = (START_MS + (1 - missing) * table_mb * LOAD_MS_PER_MB) * slowness;
    const rest_ms = ready_ms + proof_ms / rung.speed / workers;
    const cost_ms = rest_ms + build_ms * BUILD_WEIGHT;
    if (workers < 1 || missing * table_mb > storage_mb || cost_ms >= least_ms) continue;
    least_ms = cost_ms;
    best = {
      workers,
      rung,
      shares,
      worker_mb: rung.memory_mb,
      memory_mb: common_mb + workers * (rung.memory_mb - common_mb),
      storage_mb: LARGE_TABLE_MB + table_mb,
      time_ms: rest_ms + build_ms,
    };
  }
  return best;
}
