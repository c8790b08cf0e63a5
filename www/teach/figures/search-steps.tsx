/** The figure `steps`: which search to trace, and its trace. */

import { useState } from "preact/hooks";
import type { HeuristicName } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import { Select } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import {
  type Algorithm,
  HEURISTICS,
  isInformed,
  type Strategy,
  type Textbook,
} from "../puzzle-adapter.js";
import { Drawn, runTrace, useFigure } from "./figure.js";
import { Walk } from "./trace-player.js";

/** With this memory, a fraction of a second. */
const QUICK_EXPANSIONS = 20_000;
const MEMORY_MB = 32;

/** The element's attributes choose the search. Where they do not, the reader may. */
export function Steps({ textbook }: { textbook: Textbook }) {
  const { scene, start, subject, say } = useFigure();
  const { terms } = scene;
  const [ownAlgorithm, chooseAlgorithm] = useState(textbook.algorithms[0]);
  const [ownHeuristic, chooseHeuristic] = useState<HeuristicName>("misplaced");
  const isFree = terms.algorithm === "auto";
  const algorithm = isFree ? ownAlgorithm : (terms.algorithm as Algorithm);
  const heuristic = isFree ? ownHeuristic : ((terms.heuristic || "misplaced") as HeuristicName);
  const strategy: Strategy = isInformed(algorithm)
    ? { algorithm, heuristic, weight: Number(terms.weight || 1) }
    : { algorithm };

  const max_nodes = algorithm === "ida" ? textbook.quickVisits : QUICK_EXPANSIONS;
  const options = { ...strategy, max_nodes, memory_mb: MEMORY_MB, time_ms: Infinity };
  const key = JSON.stringify([subject, strategy]);
  const { result } = useJob(start && (() => textbook.trace(runTrace, start, terms, options)), [
    key,
  ]);
  return (
    <>
      {isFree ? (
        <div class="row">
          <Select
            label={say(text.algorithm)}
            value={algorithm}
            choices={textbook.algorithms.map((each) => [each, say(text[`${each}Name`])])}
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
      <Drawn>
        {start && result && <Walk key={key} {...{ textbook, start, strategy }} trace={result} />}
      </Drawn>
    </>
  );
}
