/** Shows the result of Check: a counterexample to step through, or how many positions passed. */

import { useMemo } from "preact/hooks";
import { boardAt, type PuzzleTypes } from "../../state/model.js";
import { labText as text } from "../../text/lab.js";
import { BarChart } from "../figures/bar-chart.js";
import { roundEstimate, useFigure } from "../figures/figure.js";
import { Stepper, useStepper } from "../figures/stepper.js";
import type { PuzzleAdapter } from "../puzzle-adapter.js";
import type { CheckResult, Counterexample } from "./evaluate.js";

interface CheckResultsProps {
  adapter: PuzzleAdapter;
  check: CheckResult;
  solveOptions: PuzzleTypes["solveOptions"];
}

function verdictOf({ overestimate, inconsistency }: CheckResult["audit"]) {
  if (overestimate) return [text.overestimate, text.overestimateMeans] as const;
  if (inconsistency) return [text.inconsistent, text.inconsistentMeans] as const;
  return [text.noneFound, text.noProof] as const;
}

export function CheckResults({
  adapter,
  check: { audit, counterexample },
  solveOptions,
}: CheckResultsProps) {
  const { say } = useFigure();
  const { overestimate, inconsistency, checked, levels, mean_ratio } = audit;
  const found = overestimate ?? inconsistency;
  const values = {
    checked,
    near: audit.exhaustive_to ?? 0,
    far: levels.length - 1,
    percent: roundEstimate(Math.round(100 * (mean_ratio ?? 0))),
    h: roundEstimate(found?.estimate ?? 0),
    next: roundEstimate(inconsistency?.next_estimate ?? 0),
    n: found?.distance ?? 0,
  };
  const [verdict, meaning] = verdictOf(audit);
  const means = levels.map(({ mean_estimate }) => Math.round(10 * mean_estimate) / 10);
  const distances = levels.map((_, distance) => distance);
  return (
    <div class="stack" part="findings">
      <p role="status">
        <strong data-mark={found ? "wrong" : "right"}>{say(verdict, values)}</strong>{" "}
        {say(meaning, values)}
      </p>
      {found && counterexample && (
        <CounterexamplePlayer
          {...{ adapter, counterexample, solveOptions }}
          distance={overestimate?.distance}
        />
      )}
      <div class="stack tight">
        <p class="note">{say(text.meanEstimate, values)}</p>
        <BarChart
          // The bars are capped, since one huge estimate would flatten all the others.
          counts={means.map((mean) => Math.min(mean, 4 * levels.length))}
          alsoFit={distances}
          // The line marks the true distances. The chart adds 0.5 to each value, which this
          // cancels.
          path={distances.map((distance) => distance - 0.5)}
          label={say(text.meanEstimateLabel, { means: means.map(roundEstimate).join(", ") })}
          axis={say(text.distance)}
        />
      </div>
    </div>
  );
}

/** `distance` is given for an overestimate, whose moves are a shortest solution. */
function CounterexamplePlayer(props: {
  adapter: PuzzleAdapter;
  counterexample: Counterexample;
  solveOptions: PuzzleTypes["solveOptions"];
  distance: number | undefined;
}) {
  const { say, scene } = useFigure();
  const { adapter, counterexample, solveOptions, distance } = props;
  const { boards, moves } = counterexample.line;
  const stepper = useStepper(boards.length);
  const { step, hasJustAdvanced: animatesLastMove } = stepper;
  const line = useMemo(
    () => ({ boards: boards.slice(0, step + 1), moves: moves.slice(0, step) }),
    [step],
  );

  const estimate = counterexample.estimates[step] ?? 0;
  const left = moves
    .slice(step)
    .reduce((sum, move) => sum + scene.model.lengthOf(move, solveOptions), 0);
  const next = moves[step] ?? null;
  const names = counterexample.moves.map((move) => adapter.moveName(move, boardAt(line, 0), scene));
  const values = { h: roundEstimate(estimate), n: left, move: names[step] ?? "" };
  const comparison = estimate > left ? text.tooHighHere : text.fineHere;
  const sentences = [
    say(distance === undefined ? text.estimateHere : comparison, values),
    next && say(text.nextMove, values),
  ];
  return (
    <div class="pair middle" part="counterexample">
      <adapter.Picture
        {...{ line, next, animatesLastMove }}
        caption={say(text.afterMoves, { n: step })}
      />
      <div class="stack tight">
        {distance !== undefined && names.length > 0 && (
          <p>{say(text.solution, { moves: names.join(" ") })}</p>
        )}
        <Stepper
          {...stepper}
          narration={sentences.filter(Boolean).join(" ")}
          labels={[text.playMoves, text.movesMade]}
        />
      </div>
    </div>
  );
}
