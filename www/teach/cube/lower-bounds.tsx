/**
 * The figures `bound` and `table`. Each gives a lower bound on the moves that the cube on screen needs:
 * one by counting misplaced stickers, the other from a pruning table.
 */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Board, Cube } from "../../cube/model.js";
import { Net } from "../../cube/net.js";
import { inColours, isCentre, STICKERS, schemeOf } from "../../cube/space.js";
import { core } from "../../runtime/client.js";
import type { CubeBounds } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import { BarChart } from "../figures/bar-chart.js";
import { Captioned, KeepSpace, useFigure } from "../figures/figure.js";
import { goalAndMetric } from "./searches.js";

function useBounds() {
  const { scene, say } = useFigure<Cube>();
  const { board, solveOptions } = scene;
  const bounds = useMemo(
    () =>
      board && {
        board,
        ...core().call("cube_bounds", board.position, goalAndMetric(solveOptions)),
      },
    [board?.colours, solveOptions.metric, solveOptions.goal],
  );
  return { bounds, say };
}

/** The unfolded cube with its misplaced stickers marked. The centres stay bright for comparison. */
export function MisplacedNet({ position, misplaced, board }: CubeBounds & { board: Board }) {
  const { scene, say } = useFigure<Cube>();
  const dimmed = STICKERS.map(({ index }) => index).filter(
    (at) => !isCentre(at) && !misplaced.includes(at),
  );
  const count = say(text.misplaced, { n: misplaced.length });
  return (
    <Captioned caption={scene.solveOptions.goal ? `${count} ${say(text.fromGoal)}` : count}>
      <Net
        paint={{ colours: inColours(position, schemeOf(board.colours)), dimmed, forced: misplaced }}
      />
    </Captioned>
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

/**
 * A face turn moves at most 12 stickers from one face to another, which is why the count is divided
 * by 12.
 */
export function StickerBound() {
  const { bounds, say } = useBounds();
  return (
    <KeepSpace>
      {bounds && (
        <Formula
          formula={`h = ⌈${bounds.misplaced.length} / 12⌉ = ${bounds.h}`}
          meaning={say(text.boundMeaning, { n: bounds.h })}
        >
          <MisplacedNet {...bounds} />
        </Formula>
      )}
    </KeepSpace>
  );
}

export function PruningTable() {
  const { bounds, say } = useBounds();
  if (!bounds) return <KeepSpace>{null}</KeepSpace>;
  const { h, entry, bound, counts } = bounds;
  const entries = counts.reduce((sum, count) => sum + count);
  return (
    <KeepSpace>
      <Formula
        formula={say(text.lookUp, { entry: String(entry), n: bound })}
        meaning={say(text.tableMeaning, { entries, n: bound, h })}
      >
        <BarChart
          counts={counts}
          marked={bound}
          label={say(text.tableLabel, { counts: counts.join(", ") })}
          axis={say(text.tableAxis)}
        />
      </Formula>
    </KeepSpace>
  );
}
