/** What the command in `bin/` uses of the runtime, as `#runtime`. It is not part of the public interface. */

export { ParallelSearch } from "./cube/proof/parallel-search.js";
export { ProofWorkers } from "./cube/proof/proof-workers.js";
export { plannedPart, resumeFrom, searchMode } from "./cube/proof/request.js";
export { isFewestError } from "./runtime/errors.js";
export { core } from "./runtime/load.js";
export { nodeWorkerSpawner } from "./runtime/spawn-node.js";
export { tableName } from "./runtime/table-format.js";
export { deleteAllTables, savedTables } from "./runtime/table-storage.js";
export { WorkerPool } from "./runtime/worker-pool.js";
export { bugText } from "./text/bugs.js";
