/** The two lower bounds of the cube on screen: from its stickers, and from a pruning table. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, Cube } from "../../cube/game.js";
import { Net } from "../../cube/net.js";
import { inColours, isCentre, STICKERS, schemeOf } from "../../cube/space.js";
import { core } from "../../runtime/client.js";
import type { CubeBounds, Metric } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import { Bars } from "../figures/bar-chart.js";
import { Drawn, Exhibit, useFigure } from "../figures/figure.js";

/** The options that say what a cube's solution is. */
export const optionsOf = ({ metric, goal }: Cube["terms"]) => ({
  metric: metric as Metric,
  goal: goal || undefined,
});

function useBounds() {
  const { scene, say } = useFigure<Cube>();
  const { board, terms } = scene;
  const bounds = useMemo(
    () => board && { board, ...core().call("cube_bounds", board.position, optionsOf(terms)) },
    [board?.colours, terms.metric, terms.goal],
  );
  return { bounds, say };
}

/** A net with the stickers that h counts picked out. The centres say where the others belong. */
export function CountedNet({ position, misplaced, board }: CubeBounds & { board: Board }) {
  const { scene, say } = useFigure<Cube>();
  const dimmed = STICKERS.map(({ index }) => index).filter(
    (at) => !isCentre(at) && !misplaced.includes(at),
  );
  const count = say(text.misplaced, { n: misplaced.length });
  return (
    <Exhibit caption={scene.terms.goal ? `${count} ${say(text.fromGoal)}` : count}>
      <Net
        paint={{ colours: inColours(position, schemeOf(board.colours)), dimmed, forced: misplaced }}
      />
    </Exhibit>
  );
}

const Formula = (props: { formula: string; meaning: string; children: ComponentChildren }) => (
  <div class="pair middle">
    {props.children}
    <div class="stack tight">
      <strong class="formula">{props.formula}</strong>
      <p>{props.meaning}</p>
    </div>
  </div>
);

export function Bound() {
  const { bounds, say } = useBounds();
  return (
    <Drawn>
      {bounds && (
        <Formula
          formula={`h = ⌈${bounds.misplaced.length} / 12⌉ = ${bounds.h}`}
          meaning={say(text.boundMeaning, { n: bounds.h })}
        >
          <CountedNet {...bounds} />
        </Formula>
      )}
    </Drawn>
  );
}

export function PruningTable() {
  const { bounds, say } = useBounds();
  if (!bounds) return <Drawn>{null}</Drawn>;
  const { h, entry, bound, counts } = bounds;
  const entries = counts.reduce((sum, count) => sum + count);
  return (
    <Drawn>
      <Formula
        formula={say(text.lookUp, { entry: String(entry), n: bound })}
        meaning={say(text.tableMeaning, { entries, n: bound, h })}
      >
        <Bars
          counts={counts}
          marked={bound}
          label={say(text.tableLabel, { counts: counts.join(", ") })}
          axis={say(text.tableAxis)}
        />
      </Formula>
    </Drawn>
  );
}
