/** Decides how a proof divides the available memory between workers and the deep table. */

import { bufferBytes } from "../../runtime/deep-table.js";
import type { DeepTableSize } from "../../runtime/table-format.js";
import type { SavedTable } from "../../runtime/table-storage.js";

/** What a proof may use. */
export interface ResourceLimits {
  workers: number;
  /** For all workers together. Without it they take what each would need without a deep table. */
  memory_mb?: number | undefined;
  /** Whether workers can share one buffer. If not, each needs its own copy of the deep table. */
  canShareMemory: boolean;
  /** The free space in storage. */
  storage_mb?: number;
}

/** How much searching is expected. */
export interface Workload {
  /** How long it would take one worker without a deep table. Unknown work counts as endless. */
  proof_ms?: number | null | undefined;
  /** How many times slower than a typical desktop this device is. */
  slowness?: number | null | undefined;
  /** The time limit of the whole workload. */
  time_ms?: number | undefined;
  /** If each worker solves cubes of its own, the time limit of one cube. */
  cube_ms?: number;
}

export interface ResourcePlan {
  workers: number;
  deepTable: DeepTableSize | undefined;
  /** Whether the workers rely on the deep table, and do without the other large tables. */
  isLean: boolean;
  /** Each helper's `memory_mb` option. A shared deep table counts in every one. */
  worker_mb: number | undefined;
  /** The same for the main worker. It gets what is left over, to keep the tables that it has. */
  main_mb: number | undefined;
  /** The memory and storage of all workers together. */
  memory_mb: number;
  storage_mb: number;
  /** The forecast for the whole workload, building included. */
  time_ms: number;
}

/** One way to use the resources, with the parts of its cost. */
interface Candidate extends Omit<ResourcePlan, "time_ms"> {
  start_ms: number;
  build_ms: number;
  /** How many times faster it searches than one worker without a deep table. */
  speed: number;
}

const MIB = 2 ** 20;
/** The storage for the full coset table, which is saved unless the workers are lean. */
const COSET_TABLE_MB = 41;
/** Enough for all the tables of one metric but the deep one. */
const WORKER_MB = 72;
/** The solver's default, which is too little for any deep table. */
const DEFAULT_MB = 128;
/** Costs on a typical desktop that more workers do not shorten: the smaller tables, and storage. */
const START_MS = 2000;
const LEAN_START_MS = 1000;
const LOAD_MS_PER_MB = 3;
const SAVE_MS_PER_MB = 5;
/** A first deep table serves later proofs too, so only this part of its building time is counted. */
const FIRST_BUILD_WEIGHT = 0.4;
/** A proof so long that only the speed of searching counts. */
const ENDLESS_MS = 1e9;

const workersFitting = (limits: ResourceLimits, room_mb: number, each_mb: number) =>
  Math.min(limits.workers, Math.floor(room_mb / each_mb));

function withoutDeepTable(limits: ResourceLimits, slowness: number): Candidate {
  const workers = Math.max(1, workersFitting(limits, limits.memory_mb ?? Infinity, WORKER_MB));
  const worker_mb = limits.memory_mb && Math.min(DEFAULT_MB, limits.memory_mb / workers);
  return {
    workers,
    deepTable: undefined,
    isLean: false,
    worker_mb,
    main_mb: worker_mb,
    memory_mb: workers * WORKER_MB,
    storage_mb: COSET_TABLE_MB,
    start_ms: START_MS * slowness,
    build_ms: 0,
    speed: workers,
  };
}

/** `undefined` if the table does not fit. `savedPart` is how much of it is in storage, from 0 to 1. */
function withDeepTable(
  size: DeepTableSize,
  { savedPart, isLean }: { savedPart: number; isLean: boolean },
  limits: ResourceLimits,
  slowness: number,
): Candidate | undefined {
  const table_mb = bufferBytes(size) / MIB;
  const shared_mb = limits.canShareMemory ? table_mb : 0;
  const worker_mb = isLean ? size.lean_memory_mb : size.memory_mb;
  const room_mb = limits.memory_mb ?? (isLean ? limits.workers * WORKER_MB : 0);
  const workers = workersFitting(limits, room_mb - shared_mb, worker_mb - shared_mb);
  if (workers < 1 || (1 - savedPart) * table_mb > (limits.storage_mb ?? Infinity)) return undefined;
  const needed_mb = shared_mb + workers * (worker_mb - shared_mb);
  const extra_mb = Math.min(Math.floor(room_mb - needed_mb), size.memory_mb - worker_mb);
  const wholeBuild_ms = size.build_ms / workers + table_mb * SAVE_MS_PER_MB;
  const load_ms = savedPart * table_mb * LOAD_MS_PER_MB;
  return {
    workers,
    deepTable: size,
    isLean,
    worker_mb,
    main_mb: worker_mb + extra_mb,
    memory_mb: needed_mb + extra_mb,
    storage_mb: table_mb + (isLean ? 0 : COSET_TABLE_MB),
    start_ms: ((isLean ? LEAN_START_MS : START_MS) + load_ms) * slowness,
    build_ms: (1 - savedPart) * wholeBuild_ms * slowness,
    speed: workers * size.speed,
  };
}

/** How long a candidate takes for work that would take one worker `work_ms` without a deep table. */
const duration = (candidate: Candidate, work_ms: number, buildWeight = 1) =>
  candidate.start_ms + candidate.build_ms * buildWeight + work_ms / candidate.speed;

function fastest(candidates: Candidate[], work_ms: number, buildWeight = 1): Candidate {
  const cost = (candidate: Candidate) => duration(candidate, work_ms, buildWeight);
  return candidates.reduce((best, candidate) => (cost(candidate) < cost(best) ? candidate : best));
}

/** A table that is less than half built may be replaced as if it were not there. */
export const isWorthKeeping = ({ layout, savedBlocks }: SavedTable) =>
  savedBlocks > layout.blocks / 2;

/** The plan that ends the work soonest. `sizes` are those of the search's metric. */
export function planResources(
  sizes: DeepTableSize[],
  saved: SavedTable[],
  limits: ResourceLimits,
  workload: Workload = {},
): ResourcePlan {
  const work_ms = workload.proof_ms ?? ENDLESS_MS;
  const slowness = workload.slowness ?? 1;
  const firstCubeLimit_ms = workload.cube_ms ?? workload.time_ms ?? Infinity;
  const candidateFor = (size: DeepTableSize) => {
    const savedBlocks = saved.find(({ layout }) => layout.id === size.id)?.savedBlocks ?? 0;
    const savedPart = savedBlocks / size.blocks;
    const lean = withDeepTable(size, { savedPart, isLean: true }, limits, slowness);
    // Lean workers achieve little before they have their table, so that must come early.
    if (lean && duration(lean, 0) <= firstCubeLimit_ms / 2) return lean;
    // Workers that solve cubes of their own can still use this table if they are not lean. They answer
    // the first cubes from their other tables while it is built.
    if (workload.cube_ms === undefined) return undefined;
    return withDeepTable(size, { savedPart, isLean: false }, limits, slowness);
  };
  const candidates = [
    withoutDeepTable(limits, slowness),
    ...sizes.flatMap((size) => candidateFor(size) ?? []),
  ];

  let best = fastest(candidates, work_ms, FIRST_BUILD_WEIGHT);
  const savedSize = sizes.find(({ id }) =>
    saved.some((table) => table.layout.id === id && isWorthKeeping(table)),
  );
  if (savedSize) {
    // Another size would replace the saved table, so it must repay its building in this search. It
    // has to beat the best plan that keeps the table, on the work which that plan has time for.
    const keeping = candidates.filter(({ deepTable }) => !deepTable || deepTable === savedSize);
    const kept = fastest(keeping, work_ms, FIRST_BUILD_WEIGHT);
    const searching_ms = Math.max(0, (workload.time_ms ?? Infinity) - duration(kept, 0));
    // A table that can be used is never given up for a smaller one, which would only load sooner.
    const least = keeping.some(({ deepTable }) => deepTable) ? savedSize.block_words : 0;
    const replacing = candidates.filter(({ deepTable }) => (deepTable?.block_words ?? 0) > least);
    best = fastest([kept, ...replacing], Math.min(work_ms, searching_ms * kept.speed));
  }
  return { ...best, time_ms: duration(best, work_ms) };
}
