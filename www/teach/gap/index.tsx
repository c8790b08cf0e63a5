/** The values of Gap's `explain` and `exercise` attributes. */

import type { Gap } from "../../gap/game.js";
import { exerciseText } from "../../text/exercise.js";
import { explainText as text } from "../../text/explain.js";
import { Exercise as AnyExercise, shortest } from "../exercises/by-hand.js";
import { Comparison, type Contenders } from "../figures/comparison.js";
import { runTrace } from "../figures/figure.js";
import { type Figure, FigureList } from "../figures/figure-list.js";
import { Steps } from "../figures/search-steps.js";
import { LazyLab } from "../lab/lazy-lab.js";
import { textbook } from "./adapter.js";
import { Depths, Keys } from "./depth-chart.js";

const CONTENDERS: Contenders = {
  memory_mb: 96,
  blind: {
    name: text.blindGap,
    start: ({ position, rules }: Gap["board"], limits) =>
      runTrace("trace_gap", position, { ...limits, rules, table: "none" }),
  },
  textbook: { name: text.textbookGap, algorithm: "bfs" },
};

const FIGURES: Record<string, Figure> = {
  steps: {
    title: text.stepsTitle,
    Component: () => <Steps textbook={textbook} />,
    isDefault: true,
  },
  chart: { title: text.depthsTitle, Component: Depths, isDefault: true },
  keys: { title: text.keysTitle, Component: Keys },
  compare: {
    title: text.compareTitle,
    Component: () => <Comparison {...CONTENDERS} />,
    isDefault: true,
  },
  lab: { title: text.labTitle, Component: () => <LazyLab textbook={textbook} /> },
};

const EXERCISES = { shortest: shortest(exerciseText.winTask) };

export const Exercise = () => <AnyExercise exercises={EXERCISES} />;

export const Figures = () => <FigureList figures={FIGURES} />;
