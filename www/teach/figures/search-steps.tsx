/** The figure `steps`: it traces a search, which the reader can then step through. */

import { useJob } from "../../ui/hooks.js";
import { type Algorithm, hasRounds, type PuzzleAdapter } from "../puzzle-adapter.js";
import { KeepSpace, runTrace, useFigure } from "./figure.js";
import { useRewind } from "./stepper.js";
import { namedStrategy, StrategyMenus, useStrategy } from "./strategy.js";
import { TracePlayer } from "./trace-player.js";

/** These limits end a search within a fraction of a second. */
const MAX_NODES = 20_000;
/**
 * Depth-first search generates one successor at a time and not all at once, so its nodes are
 * cheaper.
 */
const MAX_DFS_NODES = 200_000;
const MEMORY_MB = 32;

function nodeLimit(algorithm: Algorithm, { idaNodeLimit }: PuzzleAdapter): number {
  if (hasRounds(algorithm)) return idaNodeLimit;
  return algorithm === "dfs" ? MAX_DFS_NODES : MAX_NODES;
}

/** If the attribute `algorithm` names no search, the figure has menus to choose one. */
export function SearchSteps({ adapter }: { adapter: PuzzleAdapter }) {
  const { scene, start, searchKey } = useFigure();
  const { strategy, choose } = useStrategy(namedStrategy(scene), adapter.algorithms[0]);
  const rewind = useRewind();
  const chooseAndRewind: typeof choose =
    choose &&
    ((choice) => {
      choose(choice);
      rewind();
    });

  const max_nodes = nodeLimit(strategy.algorithm, adapter);
  const options = { ...strategy, max_nodes, memory_mb: MEMORY_MB, time_ms: Infinity };
  const key = JSON.stringify([searchKey, strategy]);
  const { result } = useJob(
    start && (() => adapter.trace(runTrace, start, scene.solveOptions, options)),
    [key],
  );
  return (
    <>
      <StrategyMenus strategy={strategy} choose={chooseAndRewind} algorithms={adapter.algorithms} />
      <KeepSpace>
        {start && result && (
          <TracePlayer key={key} {...{ adapter, start, strategy }} trace={result} />
        )}
      </KeepSpace>
    </>
  );
}
