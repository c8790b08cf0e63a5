/** The values of the cube's `explain` and `exercise` attributes. */

import type { Cube } from "../../cube/game.js";
import { optionsOf as termOptions } from "../../cube/terms.js";
import { core } from "../../runtime/client.js";
import { withAlgorithm } from "../../state/game.js";
import { explainText as text } from "../../text/explain.js";
import { useHost } from "../../ui/host.js";
import { Comparison, type Contenders } from "../figures/comparison.js";
import { runTrace } from "../figures/figure.js";
import { type Figure, FigureList } from "../figures/figure-list.js";
import { Steps } from "../figures/search-steps.js";
import { LazyLab } from "../lab/lazy-lab.js";
import { textbook } from "./adapter.js";
import { Marked } from "./exercises.js";
import { Bound, optionsOf, PruningTable } from "./lower-bounds.js";

function CubeComparison() {
  const { terms } = useHost<Cube>().scene;
  const start: Contenders["blind"]["start"] = ({ position }, limits) =>
    runTrace("trace_cube", position, {
      ...limits,
      ...optionsOf(terms),
      heuristic: "none",
      algorithm: "ida",
    });
  return (
    <Comparison
      blind={{ name: text.blindCube, start }}
      textbook={{ name: text.textbookCube, algorithm: "ida" }}
    />
  );
}

/** The textbook's search knows no other question. */
const ofWholeCube = (Component: Figure["Component"]) => () => {
  const { scene, say } = useHost<Cube>();
  const isPlain = core().call("can_share_search", termOptions(withAlgorithm(scene.terms, "auto")));
  return isPlain ? <Component /> : <p class="note">{say(text.onlyWholeCubes)}</p>;
};

const FIGURES: Record<string, Figure> = {
  steps: {
    title: text.stepsTitle,
    Component: ofWholeCube(() => <Steps textbook={textbook} />),
    isDefault: true,
  },
  bound: { title: text.boundTitle, Component: ofWholeCube(Bound) },
  table: { title: text.tableTitle, Component: ofWholeCube(PruningTable) },
  compare: { title: text.compareTitle, Component: ofWholeCube(CubeComparison), isDefault: true },
  lab: { title: text.labTitle, Component: ofWholeCube(() => <LazyLab textbook={textbook} />) },
};

const BoundExercise = ofWholeCube(Marked);

export const Exercise = () =>
  useHost().scene.settings.exercise === "bound" ? <BoundExercise /> : <Marked />;

export const Figures = () => <FigureList figures={FIGURES} />;
