/** Shows the result of Run: charts of the totals, a table for each puzzle, and the search's steps. */

import { useState } from "preact/hooks";
import type { Trace } from "../../runtime/types.js";
import { explainText } from "../../text/explain.js";
import { labText as text } from "../../text/lab.js";
import type { Say } from "../../text/say.js";
import { classes, Select } from "../../ui/controls.js";
import { describeOutcome, formatCount, useFigure } from "../figures/figure.js";
import { TracePlayer } from "../figures/trace-player.js";
import type { PuzzleAdapter } from "../puzzle-adapter.js";
import {
  COMPARED_HEURISTICS,
  type ComparedHeuristic,
  type EvaluationRequest,
  extraMoves,
  guaranteesShortest,
  isUnfinished,
  MEMORY_MB,
  type PuzzleResult,
  totalNodes,
} from "./evaluate.js";

interface RunResultsProps {
  adapter: PuzzleAdapter;
  results: PuzzleResult[];
  request: EvaluationRequest;
}

const heuristicName = (heuristic: ComparedHeuristic, say: Say) =>
  say(heuristic === "own" ? text.yourHeuristic : explainText[`${heuristic}Name`]);

function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < 2 ** 20
    ? `${Math.round(bytes / 1024)} KiB`
    : `${(bytes / 2 ** 20).toFixed(1)} MiB`;
}

export function RunResults({ adapter, results, request }: RunResultsProps) {
  const { say } = useFigure();
  const { algorithm, weight } = request.strategy;
  const longer = results.filter(({ traces, best }) => extraMoves(traces.own, best) > 0).length;
  const unfinished = results.filter(({ traces }) => isUnfinished(traces.own)).length;
  const values = {
    algorithm: say(explainText[`${algorithm}Name`]) + (weight === 1 ? "" : ` (${weight} × h)`),
    nodes: totalNodes(results, "own"),
    n: results.length,
    longer,
    unfinished,
    most: request.max_nodes,
    memory: MEMORY_MB,
  };
  return (
    <div class="stack" part="trials">
      <p role="status">
        <strong>{say(text.summary, values)}</strong>{" "}
        {unfinished > 0 && `${say(text.someUnfinished, values)} `}
        {longer > 0 && (
          <span data-mark="wrong">
            {say(text.someLonger, values)}{" "}
            {guaranteesShortest(request.strategy) && say(text.soOverestimates)}
          </span>
        )}
      </p>
      <TotalsChart results={results} />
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
        {results.map((puzzleResult, index) => (
          <PuzzleRows
            key={index}
            puzzleResult={puzzleResult}
            number={results.length > 1 ? index + 1 : null}
          />
        ))}
      </table>
      <p class="note">{say(text.limits, values)}</p>
      <SearchViewer {...{ adapter, results, request }} />
    </div>
  );
}

function PuzzleRows({
  puzzleResult: { source, traces, best },
  number,
}: {
  puzzleResult: PuzzleResult;
  number: number | null;
}) {
  const { say } = useFigure();
  function lengthOf(trace: Trace) {
    const { length, status, stopped_by } = trace.result;
    if (status === "unsolvable") return say(text.noSolution);
    if (length === null) return say(stopped_by === "memory" ? text.outOfMemory : text.outOfNodes);
    const excess = extraMoves(trace, best);
    return excess > 0 ? <strong data-mark="wrong">{`${length} (+${excess})`}</strong> : length;
  }
  return (
    <tbody>
      <tr class="puzzle-heading">
        <th scope="rowgroup" colSpan={4}>
          {number !== null && `${say(text.puzzle, { n: number })} · `}
          {describeOutcome(best, say)} <span class="note code">{source}</span>
        </th>
      </tr>
      {COMPARED_HEURISTICS.map((each) => (
        <tr key={each} class={each}>
          <th scope="row">{heuristicName(each, say)}</th>
          <td>{lengthOf(traces[each])}</td>
          <td>{formatCount(traces[each].result.stats.nodes)}</td>
          <td>{formatBytes(traces[each].bytes)}</td>
        </tr>
      ))}
    </tbody>
  );
}

/** Nodes and memory differ by powers of ten, so their bars are on a log scale. */
function TotalsChart({ results }: { results: PuzzleResult[] }) {
  const { say } = useFigure();
  const totals = COMPARED_HEURISTICS.map((heuristic) => {
    const traces = results.map((puzzleResult) => puzzleResult.traces[heuristic]);
    const isPartial = traces.some(isUnfinished);
    const length = traces.reduce((sum, { result }) => sum + (result.length ?? 0), 0);
    const nodes = totalNodes(results, heuristic);
    const bytes = Math.max(...traces.map((trace) => trace.bytes));
    const atLeast = isPartial ? "≥ " : "";
    const bars = [
      isPartial ? { size: 0, label: "–" } : { size: length, label: formatCount(length) },
      { size: Math.log1p(nodes), label: atLeast + formatCount(nodes) },
      { size: Math.log1p(bytes), label: atLeast + formatBytes(bytes) },
    ];
    return { heuristic, bars };
  });
  return (
    <div class="totals">
      {[text.lengthChart, text.nodesChart, text.memoryChart].map((title, measure) => {
        const largest = Math.max(1, ...totals.map(({ bars }) => bars[measure]?.size ?? 0));
        return (
          <figure key={title[0]}>
            <figcaption class="label">{say(title)}</figcaption>
            {totals.map(({ heuristic, bars }) => (
              <div key={heuristic} class={classes("total", heuristic)}>
                <span>{heuristicName(heuristic, say)}</span>
                <span>{bars[measure]?.label}</span>
                <div
                  class="meter"
                  style={{ width: `${(100 * (bars[measure]?.size ?? 0)) / largest}%` }}
                />
              </div>
            ))}
          </figure>
        );
      })}
    </div>
  );
}

/** The trace of the student's search. It is drawn only while unfolded. */
function SearchViewer({ adapter, results, request }: RunResultsProps) {
  const { say } = useFigure();
  const [isOpen, setOpen] = useState(false);
  const [shown, show] = useState("0");
  const puzzleResult = results[Number(shown)];
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary tabIndex={0}>{say(text.watch)}</summary>
      {isOpen && puzzleResult && (
        <div class="stack">
          {results.length > 1 && (
            <div class="row">
              <Select
                label={say(text.watched)}
                value={shown}
                choices={results.map((_, at) => [String(at), say(text.puzzle, { n: at + 1 })])}
                choose={show}
              />
            </div>
          )}
          <TracePlayer
            key={shown}
            adapter={adapter}
            start={puzzleResult.board}
            strategy={request.strategy}
            trace={puzzleResult.traces.own}
          />
        </div>
      )}
    </details>
  );
}
