/** Nodes and time of three searches on the same puzzle, run one after another. */

import { useState } from "preact/hooks";
import type { Running } from "../../runtime/client.js";
import type { Result } from "../../runtime/types.js";
import { type Kind, withAlgorithm } from "../../state/game.js";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { Drawn, describeOutcome, grouped, useFigure } from "./figure.js";

const SECONDS_EACH = 3;
const WARM_UP_MS = 500;
/** A full bar stands for 10 to this power of nodes. */
const BAR_DIGITS = 9;

interface Limits {
  time_ms: number;
  memory_mb?: number;
}

export interface Contenders {
  memory_mb?: number;
  blind: {
    name: Phrase;
    start(board: Kind["board"], limits: Limits): Running<{ result: Result<unknown> }>;
  };
  textbook: { name: Phrase; algorithm: string };
}

function printTime(milliseconds: number): string {
  if (milliseconds < 0.1) return "< 0.1";
  return milliseconds < 10 ? milliseconds.toFixed(1) : grouped(Math.round(milliseconds));
}

export function Comparison(contenders: Contenders) {
  const { start, subject } = useFigure();
  return <Drawn>{start && <Race key={subject} board={start} {...contenders} />}</Drawn>;
}

function Race({ board, blind, textbook, memory_mb }: Contenders & { board: Kind["board"] }) {
  const { scene, say } = useFigure();
  const [round, setRound] = useState(0);
  const limits = { time_ms: SECONDS_EACH * 1000, ...(memory_mb && { memory_mb }) };
  // Without its source, since a scramble would give the answer away.
  const solve = (algorithm: string, options = limits) =>
    scene.game.search({ board, terms: withAlgorithm(scene.terms, algorithm), options });

  // Builds the tables and lets the browser optimise the code, so that neither is timed.
  const warmUp = useJob(round > 0 && (() => solve("auto", { ...limits, time_ms: WARM_UP_MS })), [
    round,
  ]);
  const first = useJob(warmUp.result && (() => blind.start(board, limits)), [round]);
  const second = useJob(first.result && (() => solve(textbook.algorithm)), [round]);
  const third = useJob(second.result && (() => solve("auto")), [round]);
  const isRunning = [warmUp, first, second, third].some(({ running }) => running);
  const rows = [
    { name: blind.name, running: first.running, result: first.result?.result },
    { name: textbook.name, ...second },
    { name: text.auto, ...third },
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
            <tr key={name[0]}>
              <th scope="row">
                {say(name)}
                <div class="note">
                  {result
                    ? describeOutcome(result, say)
                    : isRunning && say(running ? text.running : text.waiting)}
                </div>
                <div
                  class="meter"
                  style={{
                    width: `${(100 * Math.log10((result?.stats.nodes ?? 0) + 1)) / BAR_DIGITS}%`,
                  }}
                />
              </th>
              <td>{result ? grouped(result.stats.nodes) : "–"}</td>
              <td>{result ? printTime(result.stats.time_ms) : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="row">
        <Button off={isRunning} press={() => setRound(round + 1)}>
          {say(text.compare)}
        </Button>
        <p class="note">{say(text.compareNote, { n: SECONDS_EACH })}</p>
      </div>
    </>
  );
}
