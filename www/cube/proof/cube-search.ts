/** A page's search for a cube: quick on one worker, or deep on several with the large tables. */

import { core, mainLane, type Running } from "../../runtime/client.js";
import { loadOnDemand } from "../../runtime/on-demand.js";
import type { CubeReport } from "../../runtime/types.js";
import { type CubeSearch, partFrom } from "./cube-part.js";

/** A time limit above this selects the deep search. */
const QUICK_MS = 2000;

/** With `deeper` a person has asked for a proof, however long it takes. */
export function searchCube(search: CubeSearch & { deeper: boolean }): Running<CubeReport> {
  const { cube, earlier, deeper, progress } = search;
  const options = { ...(deeper && { time_ms: Infinity }), ...search.options };
  if (!core().call("can_share_search", options))
    return mainLane.run("solve_cube", cube, options, progress);
  const isDeep = (options.time_ms ?? 0) > QUICK_MS;
  // A limit on nodes must repeat exactly, which several workers would not.
  if (!isDeep || options.max_nodes != null)
    return mainLane.run("solve_cube_part", partFrom(cube, earlier, isDeep), options, progress);
  const deep = loadOnDemand(() => import("./proving.js")).then(({ searchDeeply }) =>
    searchDeeply({ ...search, options }, deeper),
  );
  return {
    result: deep.then(({ result }) => result),
    stop: () =>
      void deep.then(
        ({ stop }) => stop(),
        () => {},
      ),
  };
}
