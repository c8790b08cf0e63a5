/** What Check found: a counterexample to step through, or how many positions had none. */

import { useMemo, useRef } from "preact/hooks";
import { boardAt, type Kind } from "../../state/game.js";
import { labText as text } from "../../text/lab.js";
import { Bars } from "../figures/bar-chart.js";
import { rounded, useFigure } from "../figures/figure.js";
import { Stepper, useSteps } from "../figures/stepper.js";
import type { Textbook } from "../puzzle-adapter.js";
import type { Evidence, Findings } from "./evaluate.js";

interface CheckedProps {
  textbook: Textbook;
  findings: Findings;
  terms: Kind["terms"];
}

export function Checked({ textbook, findings: { audit, evidence }, terms }: CheckedProps) {
  const { say } = useFigure();
  const { overestimate, inconsistency, checked, levels, mean_ratio } = audit;
  const found = overestimate ?? inconsistency;
  const values = {
    checked,
    near: audit.exhaustive_to ?? 0,
    far: levels.length - 1,
    percent: rounded(Math.round(100 * (mean_ratio ?? 0))),
    h: rounded(found?.estimate ?? 0),
    next: rounded(inconsistency?.next_estimate ?? 0),
    n: found?.distance ?? 0,
  };
  const verdict = overestimate
    ? text.overestimate
    : inconsistency
      ? text.inconsistent
      : text.noneFound;
  const meaning = overestimate
    ? text.overestimateMeans
    : inconsistency
      ? text.inconsistentMeans
      : text.noProof;
  const means = levels.map(({ mean_estimate }) => Math.round(10 * mean_estimate) / 10);
  const distances = levels.map((_, distance) => distance);
  return (
    <div class="stack" part="findings">
      <p role="status">
        <strong data-mark={found ? "wrong" : "right"}>{say(verdict, values)}</strong>{" "}
        {say(meaning, values)}
      </p>
      {found && evidence && (
        <Counterexample {...{ textbook, evidence, terms }} distance={overestimate?.distance} />
      )}
      <div class="stack tight">
        <p class="note">{say(text.seen, values)}</p>
        <Bars
          // An estimate that is far too high would flatten the rest.
          counts={means.map((mean) => Math.min(mean, 4 * levels.length))}
          scale={distances}
          path={distances.map((distance) => distance - 0.5)}
          label={say(text.seenLabel, { means: means.map(rounded).join(", ") })}
          axis={say(text.distance)}
        />
      </div>
    </div>
  );
}

/** With `distance` the moves are a shortest solution. */
function Counterexample(props: {
  textbook: Textbook;
  evidence: Evidence;
  terms: Kind["terms"];
  distance: number | undefined;
}) {
  const { say, scene } = useFigure();
  const { textbook, evidence, terms, distance } = props;
  const { boards, moves } = evidence.line;
  const steps = useSteps(boards.length);
  const { step } = steps;
  const line = useMemo(
    () => ({ boards: boards.slice(0, step + 1), moves: moves.slice(0, step) }),
    [step],
  );
  const drawn = useRef(0);
  const isFresh = useMemo(() => {
    const isNext = step === drawn.current + 1;
    drawn.current = step;
    return isNext;
  }, [step]);

  const estimate = evidence.estimates[step] ?? 0;
  const left = moves.slice(step).reduce((sum, move) => sum + scene.game.lengthOf(move, terms), 0);
  const next = moves[step] ?? null;
  const names = evidence.moves.map((move) => textbook.nameOf(move, boardAt(line, 0), scene));
  const values = { h: rounded(estimate), n: left, move: names[step] ?? "" };
  const comparison = estimate > left ? text.tooHighHere : text.fineHere;
  const words = [
    say(distance === undefined ? text.estimateHere : comparison, values),
    next && say(text.nextMove, values),
  ];
  return (
    <div class="pair middle" part="counterexample">
      <textbook.Picture {...{ line, next, isFresh }} caption={say(text.afterMoves, { n: step })} />
      <div class="stack tight">
        {distance !== undefined && names.length > 0 && (
          <p>{say(text.solution, { moves: names.join(" ") })}</p>
        )}
        <Stepper
          {...steps}
          words={words.filter(Boolean).join(" ")}
          labels={[text.playMoves, text.movesMade]}
        />
      </div>
    </div>
  );
}
