/** Gap's figures and exercises, by the names that `explain` and `exercise` take. */

import type { Gap } from "../../gap/model.js";
import { explainText as text } from "../../text/explain.js";
import { HandExercise } from "../exercises/by-hand.js";
import { Comparison, type ComparisonProps } from "../figures/comparison.js";
import { runTrace } from "../figures/figure.js";
import { type Figure, FigureList } from "../figures/figure-list.js";
import { SearchSteps } from "../figures/search-steps.js";
import { LazyLab } from "../lab/lazy-lab.js";
import { adapter } from "./adapter.js";
import { DepthChart } from "./depth-chart.js";
import { gapExercises } from "./exercise-rules.js";
import { KeyComparison } from "./key-comparison.js";
import { StateGraph } from "./state-graph.js";

const COMPARED_SEARCHES: ComparisonProps = {
  memory_mb: 96,
  blind: {
    name: text.blindGap,
    start: ({ position, rules }: Gap["board"], limits) =>
      runTrace("trace_gap", position, { ...limits, rules, table: "none" }),
  },
  algorithms: adapter.algorithms,
};

const FIGURES: Record<string, Figure> = {
  steps: {
    title: text.stepsTitle,
    Component: () => <SearchSteps adapter={adapter} />,
    isDefault: true,
  },
  graph: { title: text.graphTitle, Component: StateGraph },
  chart: { title: text.depthsTitle, Component: DepthChart, isDefault: true },
  keys: { title: text.keysTitle, Component: KeyComparison },
  compare: {
    title: text.compareTitle,
    Component: () => <Comparison {...COMPARED_SEARCHES} />,
    isDefault: true,
  },
  lab: { title: text.labTitle, Component: () => <LazyLab adapter={adapter} /> },
};

export const Exercise = () => <HandExercise exercises={gapExercises} />;

export const Figures = () => <FigureList figures={FIGURES} />;
