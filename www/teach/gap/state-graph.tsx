/** The figure `graph`: every board that a small deal can reach, with two searches run on it side by side. */

import { useMemo, useState } from "preact/hooks";
import type { Gap } from "../../gap/model.js";
import type { GapGraphOptions, GraphSearch } from "../../runtime/types.js";
import { badAttribute } from "../../state/attributes.js";
import { attempt } from "../../state/helpers.js";
import { explainText as text } from "../../text/explain.js";
import type { Say } from "../../text/say.js";
import { classes } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import {
  describeOutcome,
  ErrorNotice,
  KeepSpace,
  roundEstimate,
  runTrace,
  useFigure,
} from "../figures/figure.js";
import { type GraphLayout, layOutGraph } from "../figures/graph-layout.js";
import { GraphLegend, GraphPicture } from "../figures/graph-picture.js";
import { type GraphProgress, progressAfter } from "../figures/graph-progress.js";
import { Stepper, useStepper } from "../figures/stepper.js";
import { namedStrategy, StrategyMenus, strategyName, useStrategy } from "../figures/strategy.js";
import { HEURISTICS, hasRounds, isInformed, type Strategy } from "../puzzle-adapter.js";
import { adapter } from "./adapter.js";
import { BoardRow } from "./board-row.js";

/** In a larger graph, the marks would be too small to tell apart. */
const MAX_VERTICES = 500;
/** Only a search in rounds can need this many nodes on so small a graph. */
const MAX_NODES = 20_000;

/**
 * Reads the attribute `versus`: an algorithm, which an informed one may follow with a heuristic and a
 * weight. It gives `null` if the reader is to choose.
 */
function readVersus(written: string): Strategy | "none" | null {
  const [name, ...rest] = written.toLowerCase().match(/[^\s,]+/g) ?? [];
  if (name === undefined) return null;
  if (name === "none" && rest.length === 0) return name;
  const algorithm = adapter.algorithms.find((each) => each === name);
  const heuristic = HEURISTICS.find((each) => each === rest[0]);
  const [factor = "1", ...extra] = heuristic ? rest.slice(1) : rest;
  const weight = Number(factor);
  const acceptsWeight = isInformed(algorithm) && weight >= 0 && weight < Infinity;
  if (algorithm && (rest.length === 0 || (acceptsWeight && extra.length === 0)))
    return { algorithm, heuristic: heuristic ?? "misplaced", weight };
  const allowed = [...adapter.algorithms, "astar pattern", "astar misplaced 2", "none"];
  throw badAttribute("versus", allowed.join(", "), written);
}

function useGraphSearch(strategy: Strategy | null): GraphSearch | null {
  const { start, searchKey } = useFigure<Gap>();
  const limits = { max_vertices: MAX_VERTICES, max_nodes: MAX_NODES, time_ms: Infinity };
  const options = { ...strategy, ...limits, rules: start?.rules } as GapGraphOptions;
  return useJob(start && strategy && (() => runTrace("trace_gap_graph", start.position, options)), [
    searchKey,
    JSON.stringify(strategy),
  ]).result;
}

/** One of the searches that are compared, with the means to choose it. */
type Side = ReturnType<typeof useStrategy> & { search: GraphSearch };

export function StateGraph() {
  const { scene, searchKey, say } = useFigure<Gap>();
  const { value: versus, error } = attempt(() => readVersus(scene.settings.versus));
  const named = namedStrategy(scene);
  const isAlone = versus === "none";
  const choices = [
    useStrategy(named, "bfs"),
    useStrategy(isAlone ? null : versus, named?.algorithm === "dfs" ? "bfs" : "dfs"),
  ] as const;
  const searches = [
    useGraphSearch(choices[0].strategy),
    useGraphSearch(isAlone ? null : choices[1].strategy),
  ].slice(0, isAlone ? 1 : 2);
  if (error) return <ErrorNotice error={error} />;

  const sides = searches.map((search, index) => ({ ...choices[index], search }) as Side);
  const isReady = searches.every(Boolean);
  const isTooLarge = searches[0]?.vertices.length === 0;
  return (
    <>
      <div
        class={classes(!isAlone && "pair", "graph-menus no-print")}
        hidden={isTooLarge || !sides.some(({ choose }) => choose)}
      >
        {sides.map(({ strategy, choose }, index) => (
          <div key={index}>
            {choose && <StrategyMenus {...{ strategy, choose }} algorithms={adapter.algorithms} />}
          </div>
        ))}
      </div>
      <KeepSpace>
        {isTooLarge ? (
          <p class="notice" role="status">
            {say(text.graphTooLarge, { n: MAX_VERTICES })}
          </p>
        ) : (
          isReady && <GraphPlayer key={searchKey} sides={sides as [Side, ...Side[]]} />
        )}
      </KeepSpace>
    </>
  );
}

/** Each step is one node of each search, so the search that needs fewer is seen to finish first. */
function GraphPlayer({ sides }: { sides: [Side, ...Side[]] }) {
  const { say } = useFigure();
  const { vertices } = sides[0].search;
  const layout = useMemo(() => layOutGraph(vertices), []);
  const stepper = useStepper(1 + Math.max(...sides.map(({ search }) => search.result.stats.nodes)));
  const { step } = stepper;
  const panels = sides.map((side) => ({
    ...side,
    progress: progressAfter(side.search, step, side.strategy),
  }));
  const narration =
    step === 0
      ? say(text.graphStart, { n: vertices.length })
      : panels.map((panel) => narrate(panel, step, say)).join(" ");
  return (
    <>
      <Stepper {...stepper} narration={narration} />
      <div class={classes(sides.length > 1 && "pair", "graphs")}>
        {panels.map((panel, index) => (
          <GraphPanel key={index} {...panel} {...{ layout, step }} />
        ))}
      </div>
      <GraphLegend hasCuts={sides.some(({ search }) => search.steps.some(isCut))} />
    </>
  );
}

const isCut = ({ action }: { action: string }) => action === "cut";

type Panel = Side & { progress: GraphProgress };

function narrate({ strategy, search, progress: { latest } }: Panel, step: number, say: Say) {
  const { stats, stopped_by, length } = search.result;
  const name = say(text[`${strategy.algorithm}Name`]);
  const values = { search: name, n: stats.nodes, g: latest?.g ?? 0 };
  if (step < stats.nodes)
    return say(latest && isCut(latest) ? text.graphCut : text.graphVisit, values);
  if (stopped_by) return say(text.graphStopped, values);
  return say(length === null ? text.graphNoGoal : text.graphGoal, values);
}

function GraphPanel(props: Panel & { layout: GraphLayout; step: number }) {
  const { say } = useFigure();
  const { strategy, search, progress, layout, step } = props;
  const { vertices, result } = search;
  const { visits, frontier, latest } = progress;
  // The reader may click any vertex to see its board. That selection lasts until the next step.
  const [clicked, setClicked] = useState({ step: -1, vertex: 0 });
  const selected = clicked.step === step ? clicked.vertex : (latest?.vertex ?? 0);
  const select = (vertex: number) => setClicked({ step, vertex });
  const { position = "", depth = 0 } = vertices[selected] ?? {};
  const [g, h] = [latest?.g ?? 0, latest?.h ?? 0];
  const lines = [
    say(text.graphNodes, { n: Math.min(step, result.stats.nodes) }),
    say(text.graphVisited, { n: visits.size, total: vertices.length }),
    say(text.graphFrontier, { n: frontier.size }),
    latest &&
      hasRounds(strategy.algorithm) &&
      say(text.graphLimit, { n: roundEstimate(latest.limit) }),
    latest && isInformed(strategy.algorithm) && `g + h = ${g} + ${roundEstimate(h)}`,
  ];
  return (
    <div class="graph-panel">
      <div>
        <p class="label">{strategyName(strategy, say)}</p>
        <GraphPicture {...{ vertices, layout, progress, selected, select }} />
      </div>
      <div class="graph-foot">
        <BoardRow boards={[{ position, caption: say(text.distance, { n: depth }) }]} />
        <div class="graph-status">
          <strong>{say(text[`${strategy.algorithm}Name`])}</strong>
          {lines.filter(Boolean).map((line, index) => (
            <p key={index}>{line}</p>
          ))}
          {step >= result.stats.nodes && <strong>{describeOutcome(result, say)}</strong>}
        </div>
      </div>
    </div>
  );
}
