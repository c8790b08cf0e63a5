/** Which search a figure runs: the one that the attributes name, or else the reader's choice. */

import { useState } from "preact/hooks";
import type { HeuristicName } from "../../runtime/types.js";
import type { Scene } from "../../state/scene.js";
import { explainText as text } from "../../text/explain.js";
import type { Say } from "../../text/say.js";
import { Select } from "../../ui/controls.js";
import { type Algorithm, HEURISTICS, isInformed, type Strategy } from "../puzzle-adapter.js";
import { useFigure } from "./figure.js";

const DEPTH_LIMITS = Array.from({ length: 20 }, (_, index) => String(index + 1));

/** All that the reader can choose. A depth limit is text, which is empty for none. */
interface Choice {
  algorithm: Algorithm;
  heuristic: HeuristicName;
  depthLimit: string;
}

/** The attributes `heuristic` and `weight`, whether or not they came with `algorithm`. */
export const guidanceOf = ({ solveOptions, settings }: Scene) => ({
  heuristic: (solveOptions.heuristic || settings.heuristic) as HeuristicName,
  weight: Number(solveOptions.weight || settings.weight),
});

/** The search that the attribute `algorithm` names, if any. */
export function namedStrategy(scene: Scene): Strategy | null {
  const { algorithm } = scene.solveOptions;
  return algorithm === "auto" ? null : { algorithm: algorithm as Algorithm, ...guidanceOf(scene) };
}

/**
 * Gives the search `named`, and `choose` is then `null`. Without a named search the reader chooses,
 * starting with `usual`.
 */
export function useStrategy(named: Strategy | null, usual: Algorithm) {
  const { scene } = useFigure();
  const [chosen, setChosen] = useState<Partial<Choice>>({});
  const { algorithm, heuristic, weight } = {
    ...guidanceOf(scene),
    ...(named ?? { algorithm: usual, ...chosen }),
  };
  const ownLimit = !named && algorithm === "dfs" && chosen.depthLimit;
  const limit = scene.solveOptions["max-length"] || ownLimit;
  const strategy: Strategy = {
    algorithm,
    ...(isInformed(algorithm) && { heuristic, weight }),
    ...(limit && { max_length: Number(limit) }),
  };
  const choose = named ? null : (choice: Partial<Choice>) => setChosen({ ...chosen, ...choice });
  return { strategy, choose };
}

/** Names a search in full, such as "A* · h: pattern × 2". */
export function strategyName({ algorithm, heuristic, weight = 1, max_length }: Strategy, say: Say) {
  const parts = [
    say(text[`${algorithm}Name`]),
    heuristic && say(text[`${heuristic}Name`]) + (weight === 1 ? "" : ` × ${weight}`),
    max_length !== undefined && say(text.withinMoves, { n: max_length }),
  ];
  return parts.filter(Boolean).join(" · ");
}

type StrategyMenusProps = ReturnType<typeof useStrategy> & { algorithms: Algorithm[] };

/** Menus to choose the search, or only its name if the attributes have chosen it. */
export function StrategyMenus({ strategy, choose, algorithms }: StrategyMenusProps) {
  const { scene, say } = useFigure();
  const { algorithm, heuristic, weight = 1, max_length } = strategy;
  if (!choose) return <p class="label">{strategyName(strategy, say)}</p>;
  const hasFixedLimit = !!scene.solveOptions["max-length"];
  const limitName = (limit: string | number) => say(text.withinMoves, { n: Number(limit) });
  return (
    <div class="row">
      <Select
        label={say(text.algorithm)}
        value={algorithm}
        choices={algorithms.map((each) => [each, say(text[`${each}Name`])])}
        choose={(algorithm) => choose({ algorithm })}
      />
      {heuristic && (
        <Select
          label={say(text.heuristic)}
          value={heuristic}
          choices={HEURISTICS.map((each) => [each, say(text[`${each}Name`])])}
          choose={(heuristic) => choose({ heuristic })}
        />
      )}
      {weight !== 1 && <span class="label">× {weight}</span>}
      {hasFixedLimit && <span class="label">{limitName(max_length ?? 0)}</span>}
      {!hasFixedLimit && algorithm === "dfs" && (
        <Select
          label={say(text.depthLimit)}
          value={String(max_length ?? "")}
          choices={["", ...DEPTH_LIMITS].map((each) => [
            each,
            each ? limitName(each) : say(text.noDepthLimit),
          ])}
          choose={(depthLimit) => choose({ depthLimit })}
        />
      )}
    </div>
  );
}
