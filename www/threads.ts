/** What the command needs to run the engine on Node's threads. It is no part of the public interface. */

export { Crew } from "./cube/proof/crew.js";
export { DeepSearch } from "./cube/proof/deep-search.js";
export type { Chunks } from "./runtime/chunks.js";
export { Lane, type Thread } from "./runtime/lane.js";
export { core } from "./runtime/load.js";
export { serve } from "./runtime/serve.js";
