/** What Run found: a chart of the totals, a table by puzzle, and the reader's search to step through. */

import { useState } from "preact/hooks";
import type { Trace } from "../../runtime/types.js";
import { explainText } from "../../text/explain.js";
import { labText as text } from "../../text/lab.js";
import type { Say } from "../../text/say.js";
import { classes, Select } from "../../ui/controls.js";
import { describeOutcome, grouped, useFigure } from "../figures/figure.js";
import { Walk } from "../figures/trace-player.js";
import type { Textbook } from "../puzzle-adapter.js";
import {
  CONTENDERS,
  type Contender,
  excessOf,
  isUnfinished,
  MEMORY_MB,
  nodesOf,
  type Request,
  type Trial,
} from "./evaluate.js";

interface TrialsProps {
  textbook: Textbook;
  trials: Trial[];
  request: Request;
}

const nameOf = (contender: Contender, say: Say) =>
  say(contender === "own" ? text.own : explainText[`${contender}Name`]);

function printBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20
    ? `${Math.round(bytes / 1024)} KiB`
    : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function Trials({ textbook, trials, request }: TrialsProps) {
  const { say } = useFigure();
  const { algorithm, weight } = request.strategy;
  const longer = trials.filter(({ traces, best }) => excessOf(traces.own, best) > 0).length;
  const unfinished = trials.filter(({ traces }) => isUnfinished(traces.own)).length;
  const values = {
    algorithm: say(explainText[`${algorithm}Name`]) + (weight === 1 ? "" : ` (${weight} × h)`),
    nodes: nodesOf(trials, "own"),
    n: trials.length,
    longer,
    unfinished,
    most: request.max_nodes,
    memory: MEMORY_MB,
  };
  const isExact = algorithm !== "greedy" && weight <= 1;
  return (
    <div class="stack" part="trials">
      <p role="status">
        <strong>{say(text.summary, values)}</strong>{" "}
        {unfinished > 0 && `${say(text.someUnfinished, values)} `}
        {longer > 0 && (
          <span data-mark="wrong">
            {say(text.someLonger, values)} {isExact && say(text.soOverestimates)}
          </span>
        )}
      </p>
      <Chart trials={trials} />
      <table class="comparison">
        <thead>
          <tr>
            {[explainText.heuristic, text.length, explainText.nodes, text.memory].map((head) => (
              <th key={head[0]} scope="col">
                {say(head)}
              </th>
            ))}
          </tr>
        </thead>
        {trials.map((trial, index) => (
          <Rows key={index} trial={trial} title={trials.length > 1 ? index + 1 : null} />
        ))}
      </table>
      <p class="note">{say(text.limits, values)}</p>
      <Watch {...{ textbook, trials, request }} />
    </div>
  );
}

function Rows({ trial: { source, traces, best }, title }: { trial: Trial; title: number | null }) {
  const { say } = useFigure();
  function lengthOf(trace: Trace) {
    const { length, status, stopped_by } = trace.result;
    if (status === "unsolvable") return say(text.noSolution);
    if (length === null) return say(stopped_by === "memory" ? text.outOfMemory : text.outOfNodes);
    const excess = excessOf(trace, best);
    return excess > 0 ? <strong data-mark="wrong">{`${length} (+${excess})`}</strong> : length;
  }
  return (
    <tbody>
      <tr class="subject">
        <th scope="rowgroup" colSpan={4}>
          {title !== null && `${say(text.puzzle, { n: title })} · `}
          {describeOutcome(best, say)} <span class="note code">{source}</span>
        </th>
      </tr>
      {CONTENDERS.map((each) => (
        <tr key={each} class={each}>
          <th scope="row">{nameOf(each, say)}</th>
          <td>{lengthOf(traces[each])}</td>
          <td>{grouped(traces[each].result.stats.nodes)}</td>
          <td>{printBytes(traces[each].bytes)}</td>
        </tr>
      ))}
    </tbody>
  );
}

/** Nodes and memory differ by powers of ten, so their bars are on a log scale. */
function Chart({ trials }: { trials: Trial[] }) {
  const { say } = useFigure();
  const totals = CONTENDERS.map((contender) => {
    const traces = trials.map((trial) => trial.traces[contender]);
    const isPartial = traces.some(isUnfinished);
    const length = traces.reduce((sum, { result }) => sum + (result.length ?? 0), 0);
    const nodes = nodesOf(trials, contender);
    const bytes = Math.max(...traces.map((trace) => trace.bytes));
    const atLeast = isPartial ? "≥ " : "";
    const bars = [
      isPartial ? { size: 0, words: "–" } : { size: length, words: grouped(length) },
      { size: Math.log1p(nodes), words: atLeast + grouped(nodes) },
      { size: Math.log1p(bytes), words: atLeast + printBytes(bytes) },
    ];
    return { contender, bars };
  });
  return (
    <div class="totals">
      {[text.lengthChart, text.nodesChart, text.memoryChart].map((title, measure) => {
        const most = Math.max(1, ...totals.map(({ bars }) => bars[measure]?.size ?? 0));
        return (
          <figure key={title[0]}>
            <figcaption class="label">{say(title)}</figcaption>
            {totals.map(({ contender, bars }) => (
              <div key={contender} class={classes("total", contender)}>
                <span>{nameOf(contender, say)}</span>
                <span>{bars[measure]?.words}</span>
                <div
                  class="meter"
                  style={{ width: `${(100 * (bars[measure]?.size ?? 0)) / most}%` }}
                />
              </div>
            ))}
          </figure>
        );
      })}
    </div>
  );
}

function Watch({ textbook, trials, request }: TrialsProps) {
  const { say } = useFigure();
  const [isOpen, setOpen] = useState(false);
  const [shown, show] = useState("0");
  const trial = trials[Number(shown)];
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{say(text.watch)}</summary>
      {isOpen && trial && (
        <div class="stack">
          {trials.length > 1 && (
            <div class="row">
              <Select
                label={say(text.watched)}
                value={shown}
                choices={trials.map((_, at) => [String(at), say(text.puzzle, { n: at + 1 })])}
                choose={show}
              />
            </div>
          )}
          <Walk
            key={shown}
            textbook={textbook}
            start={trial.board}
            strategy={request.strategy}
            trace={trial.traces.own}
          />
        </div>
      )}
    </details>
  );
}
