/** The cube's figures and exercises, by the names that `explain` and `exercise` take. */

import type { Cube } from "../../cube/model.js";
import { optionsOf } from "../../cube/solve-options.js";
import { core } from "../../runtime/client.js";
import { withAlgorithm } from "../../state/model.js";
import { explainText as text } from "../../text/explain.js";
import { useHost } from "../../ui/host.js";
import { Comparison, type ComparisonProps } from "../figures/comparison.js";
import { runTrace } from "../figures/figure.js";
import { type Figure, FigureList } from "../figures/figure-list.js";
import { SearchSteps } from "../figures/search-steps.js";
import { LazyLab } from "../lab/lazy-lab.js";
import { adapter } from "./adapter.js";
import { CubeExercise } from "./exercises.js";
import { PruningTable, StickerBound } from "./lower-bounds.js";
import { goalAndMetric } from "./searches.js";

function CubeComparison() {
  const { solveOptions } = useHost<Cube>().scene;
  const start: ComparisonProps["blind"]["start"] = ({ position }, limits) =>
    runTrace("trace_cube", position, {
      ...limits,
      ...goalAndMetric(solveOptions),
      heuristic: "none",
      algorithm: "ida",
    });
  return <Comparison blind={{ name: text.blindCube, start }} algorithms={adapter.algorithms} />;
}

/** The textbook searches only solve a whole cube with all face turns. For other goals, show a note. */
const wholeCubeOnly = (Component: Figure["Component"]) => () => {
  const { scene, say } = useHost<Cube>();
  const isWholeCube = core().call(
    "can_share_search",
    optionsOf(withAlgorithm(scene.solveOptions, "auto")),
  );
  return isWholeCube ? <Component /> : <p class="note">{say(text.onlyWholeCubes)}</p>;
};

const FIGURES: Record<string, Figure> = {
  steps: {
    title: text.stepsTitle,
    Component: wholeCubeOnly(() => <SearchSteps adapter={adapter} />),
    isDefault: true,
  },
  bound: { title: text.boundTitle, Component: wholeCubeOnly(StickerBound), needsBoard: true },
  table: { title: text.tableTitle, Component: wholeCubeOnly(PruningTable), needsBoard: true },
  compare: { title: text.compareTitle, Component: wholeCubeOnly(CubeComparison), isDefault: true },
  lab: { title: text.labTitle, Component: wholeCubeOnly(() => <LazyLab adapter={adapter} />) },
};

const BoundExercise = wholeCubeOnly(CubeExercise);

export const Exercise = () =>
  useHost().scene.settings.exercise === "bound" ? <BoundExercise /> : <CubeExercise />;

export const Figures = () => <FigureList figures={FIGURES} />;
