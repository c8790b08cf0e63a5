/** The values of the cube's `explain` and `exercise` attributes. */

import { core } from "../../runtime/client.js";
import { withAlgorithm } from "../../state/game.js";
import { explainText as text } from "../../text/explain.js";
import { Comparison, type Contenders } from "../../ui/figures/comparison.js";
import { runTrace } from "../../ui/figures/figure.js";
import { LazyLab } from "../../ui/figures/lazy-lab.js";
import { Steps } from "../../ui/figures/steps.js";
import { useHost } from "../../ui/host.js";
import type { Figure } from "../../ui/puzzle.js";
import type { Cube } from "../game.js";
import { optionsOf as termOptions } from "../terms.js";
import { Bound, optionsOf, PruningTable } from "./bounds.js";
import { Marked } from "./exercises.js";
import { textbook } from "./textbook.js";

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
const ofWholeCube = (Draw: Figure["Draw"]) => () => {
  const { scene, say } = useHost<Cube>();
  const isPlain = core().call("can_share_search", termOptions(withAlgorithm(scene.terms, "auto")));
  return isPlain ? <Draw /> : <p class="note">{say(text.onlyWholeCubes)}</p>;
};

export const FIGURES: Record<string, Figure> = {
  steps: {
    title: text.stepsTitle,
    Draw: ofWholeCube(() => <Steps textbook={textbook} />),
    usual: true,
  },
  bound: { title: text.boundTitle, Draw: ofWholeCube(Bound) },
  table: { title: text.tableTitle, Draw: ofWholeCube(PruningTable) },
  compare: { title: text.compareTitle, Draw: ofWholeCube(CubeComparison), usual: true },
  lab: { title: text.labTitle, Draw: ofWholeCube(() => <LazyLab textbook={textbook} />) },
};

const BoundExercise = ofWholeCube(Marked);

export const Exercise = () =>
  useHost().scene.settings.exercise === "bound" ? <BoundExercise /> : <Marked />;
