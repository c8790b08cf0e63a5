/** The figure `steps`: it traces a search, which the reader can then step through. */

import { useState } from "preact/hooks";
import type { HeuristicName } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import { Select } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import {
  type Algorithm,
  HEURISTICS,
  isInformed,
  type PuzzleAdapter,
  type Strategy,
} from "../puzzle-adapter.js";
import { KeepSpace, runTrace, useFigure } from "./figure.js";
import { TracePlayer } from "./trace-player.js";

/** These limits end a search within a fraction of a second. */
const MAX_NODES = 20_000;
const MEMORY_MB = 32;

/** If the attribute `algorithm` names no search, the figure has menus to choose one. */
export function SearchSteps({ adapter }: { adapter: PuzzleAdapter }) {
  const { scene, start, searchKey, say } = useFigure();
  const { solveOptions } = scene;
  const [chosenAlgorithm, chooseAlgorithm] = useState(adapter.algorithms[0]);
  const [chosenHeuristic, chooseHeuristic] = useState<HeuristicName>("misplaced");
  const canChoose = solveOptions.algorithm === "auto";
  const algorithm = canChoose ? chosenAlgorithm : (solveOptions.algorithm as Algorithm);
  const heuristic = canChoose
    ? chosenHeuristic
    : ((solveOptions.heuristic || "misplaced") as HeuristicName);
  const strategy: Strategy = isInformed(algorithm)
    ? { algorithm, heuristic, weight: Number(solveOptions.weight || 1) }
    : { algorithm };

  const max_nodes = algorithm === "ida" ? adapter.idaNodeLimit : MAX_NODES;
  const options = { ...strategy, max_nodes, memory_mb: MEMORY_MB, time_ms: Infinity };
  const key = JSON.stringify([searchKey, strategy]);
  const { result } = useJob(
    start && (() => adapter.trace(runTrace, start, solveOptions, options)),
    [key],
  );
  return (
    <>
      {canChoose ? (
        <div class="row">
          <Select
            label={say(text.algorithm)}
            value={algorithm}
            choices={adapter.algorithms.map((each) => [each, say(text[`${each}Name`])])}
            choose={(chosen) => chooseAlgorithm(chosen)}
          />
          {isInformed(algorithm) && (
            <Select
              label={say(text.heuristic)}
              value={heuristic}
              choices={HEURISTICS.map((each) => [each, say(text[`${each}Name`])])}
              choose={(chosen) => chooseHeuristic(chosen)}
            />
          )}
        </div>
      ) : (
        <p class="label">
          {say(text[`${algorithm}Name`])}
          {strategy.heuristic && ` · ${say(text[`${heuristic}Name`])}`}
          {(strategy.weight ?? 1) !== 1 && ` × ${strategy.weight}`}
        </p>
      )}
      <KeepSpace>
        {start && result && (
          <TracePlayer key={key} {...{ adapter, start, strategy }} trace={result} />
        )}
      </KeepSpace>
    </>
  );
}
