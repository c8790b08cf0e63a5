/**
 * What the command's worker threads use of the runtime, as `#worker-runtime`. It leaves out the
 * WebAssembly, which they are sent, so that each takes less memory. It is not part of the public interface.
 */

export { serve } from "./runtime/serve.js";
export { chunkBytes, isDeepTable, tableName } from "./runtime/table-format.js";
export type { TableStorage } from "./runtime/table-storage.js";
export type { TableLayout } from "./runtime/types.js";
