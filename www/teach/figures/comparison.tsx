/** The figure `compare`: the nodes and time of three searches on the same puzzle. */

import { useState } from "preact/hooks";
import type { Running } from "../../runtime/client.js";
import type { Result } from "../../runtime/types.js";
import { type PuzzleTypes, withAlgorithm } from "../../state/model.js";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import type { PuzzleAdapter, Strategy } from "../puzzle-adapter.js";
import { describeOutcome, formatCount, KeepSpace, useFigure } from "./figure.js";
import { namedStrategy, StrategyMenus, strategyName, useStrategy } from "./strategy.js";

const SECONDS_EACH = 3;
const WARM_UP_MS = 500;
/** The bars have a log scale, on which a full bar is 10⁹ nodes. */
const FULL_BAR_LOG10 = 9;

interface Limits {
  time_ms: number;
  memory_mb?: number;
  max_length?: number;
}

/** The two searches that are compared with Fewest's own. */
export interface ComparisonProps {
  memory_mb?: number;
  /** A search without a heuristic. */
  blind: {
    name: Phrase;
    start(board: PuzzleTypes["board"], limits: Limits): Running<{ result: Result<unknown> }>;
  };
  /** The choices for the textbook search. The first is the one that a textbook would use. */
  algorithms: PuzzleAdapter["algorithms"];
}

function formatTime(milliseconds: number): string {
  if (milliseconds < 0.1) return "< 0.1";
  return milliseconds < 10 ? milliseconds.toFixed(1) : formatCount(Math.round(milliseconds));
}

export function Comparison(props: ComparisonProps) {
  const { scene, start, searchKey } = useFigure();
  const { algorithms } = props;
  const { strategy, choose } = useStrategy(namedStrategy(scene), algorithms[0]);
  const key = JSON.stringify([searchKey, strategy]);
  return (
    <>
      {choose && <StrategyMenus {...{ strategy, choose, algorithms }} />}
      <KeepSpace>
        {start && <ComparisonTable key={key} board={start} textbook={strategy} {...props} />}
      </KeepSpace>
    </>
  );
}

function ComparisonTable({
  board,
  blind,
  textbook,
  memory_mb,
}: ComparisonProps & { board: PuzzleTypes["board"]; textbook: Strategy }) {
  const { scene, say } = useFigure();
  const [presses, setPresses] = useState(0);
  const maxLength = scene.solveOptions["max-length"];
  const limits = {
    time_ms: SECONDS_EACH * 1000,
    ...(memory_mb && { memory_mb }),
    ...(maxLength && { max_length: Number(maxLength) }),
  };
  // The search gets only the board. Given the scramble too, it would begin with the scramble's
  // inverse as a known solution.
  const solve = (algorithm: string, options = limits) =>
    scene.model.search({
      board,
      solveOptions: withAlgorithm(scene.solveOptions, algorithm),
      options,
    });

  // A first run builds the tables and lets the browser optimise the code, so neither is timed.
  // Each later search starts when the one before it has its result.
  const warmUp = useJob(presses > 0 && (() => solve("auto", { ...limits, time_ms: WARM_UP_MS })), [
    presses,
  ]);
  const first = useJob(warmUp.result && (() => blind.start(board, limits)), [presses]);
  const second = useJob(
    first.result && (() => solve(textbook.algorithm, { ...limits, ...textbook })),
    [presses],
  );
  const third = useJob(second.result && (() => solve("auto")), [presses]);
  const isRunning = [warmUp, first, second, third].some(({ running }) => running);
  const rows = [
    { name: say(blind.name), running: first.running, result: first.result?.result },
    { name: say(text.textbook, { search: strategyName(textbook, say) }), ...second },
    { name: say(text.auto), ...third },
  ];

  return (
    <>
      <table class="comparison">
        <thead>
          <tr>
            {[text.search, text.nodes, text.milliseconds].map((head) => (
              <th key={head[0]} scope="col">
                {say(head)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody aria-live="polite">
          {rows.map(({ name, running, result }) => (
            <tr key={name}>
              <th scope="row">
                {name}
                <div class="note">
                  {result
                    ? describeOutcome(result, say)
                    : isRunning && say(running ? text.running : text.waiting)}
                </div>
                <div
                  class="meter"
                  style={{
                    width: `${(100 * Math.log10((result?.stats.nodes ?? 0) + 1)) / FULL_BAR_LOG10}%`,
                  }}
                />
              </th>
              <td>{result ? formatCount(result.stats.nodes) : "–"}</td>
              <td>{result ? formatTime(result.stats.time_ms) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <Button isDisabled={isRunning} onPress={() => setPresses(presses + 1)}>
          {say(text.compare)}
        </Button>
        <p class="note">{say(text.compareNote, { n: SECONDS_EACH })}</p>
      </div>
    </>
  );
}
