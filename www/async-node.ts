/** The entry of `fewest/async` in Node, where workers come from `node:worker_threads`. */

import { availableParallelism } from "node:os";
import { setPool } from "./api/run-async.js";
import { MAX_WORKERS } from "./runtime/device.js";
import { nodeWorkerSpawner } from "./runtime/spawn-node.js";
import { WorkerPool } from "./runtime/worker-pool.js";

setPool(new WorkerPool(nodeWorkerSpawner(), Math.min(availableParallelism(), MAX_WORKERS)));

export * from "./async.js";
