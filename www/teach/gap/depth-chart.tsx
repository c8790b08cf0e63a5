/** The figure `chart`: how many boards breadth-first search finds at each depth. */

import { useState } from "preact/hooks";
import type { Gap } from "../../gap/model.js";
import { isSmallDevice } from "../../runtime/client.js";
import type { Trace } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import { Button, when } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { BarChart, type BarChartProps } from "../figures/bar-chart.js";
import { describeOutcome, KeepSpace, runTrace, useFigure } from "../figures/figure.js";
import { usePageKeys, useStepper } from "../figures/stepper.js";
import { BoardRow } from "./board-row.js";

/** A figure searches as soon as it is shown, so these limits keep that to a fraction of a second. */
export const QUICK_LIMITS = { max_nodes: 100_000, memory_mb: 32 };

export function useQuickTrace() {
  const { start, searchKey, scene } = useFigure<Gap>();
  const { rules } = scene.solveOptions;
  const position = start?.position ?? "";
  const { result } = useJob(
    start && (() => runTrace("trace_gap", position, { ...QUICK_LIMITS, rules })),
    [searchKey],
  );
  return { position, rules, trace: result };
}

/** A bar for each depth, with a line through the boards of the solution. */
export function DepthBars({
  trace: { levels, result },
  ...rest
}: { trace: Trace } & Partial<BarChartProps>) {
  const { say } = useFigure();
  const counts = levels.map((level) => level.boards);
  return (
    <BarChart
      counts={counts}
      path={result.length === null ? undefined : levels.map((level) => level.place)}
      label={say(text.depthsLabel, { n: counts.length - 1, most: Math.max(...counts) })}
      axis={say(text.depth)}
      {...rest}
    />
  );
}

export function DepthChart() {
  const { position, trace } = useQuickTrace();
  return (
    <KeepSpace>{trace && <Chart key={position} position={position} quick={trace} />}</KeepSpace>
  );
}

/** Shows the quick trace until the reader asks for the whole search. */
function Chart({ position, quick }: { position: string; quick: Trace }) {
  const { say, scene } = useFigure<Gap>();
  const { rules } = scene.solveOptions;
  const [presses, setPresses] = useState(0);
  const limits = { time_ms: Infinity, memory_mb: isSmallDevice() ? 96 : 256 };
  const fullSearch = useJob<Trace>(
    presses > 0 && ((progress) => runTrace("trace_gap", position, { ...limits, rules }, progress)),
    [presses],
  );
  const trace = fullSearch.report ?? quick;
  const { levels, result } = trace;
  const stepper = useStepper(levels.length);
  const { step: depth, goTo: select } = stepper;
  const pageKeys = usePageKeys<HTMLDivElement>(stepper);
  const level = levels[depth];
  const caption = say(result.length === null ? text.atDepth : text.onPath, {
    depth,
    n: level?.boards ?? 0,
  });
  const isOutOfMemory = result.stopped_by === "memory";
  return (
    <>
      <p role="status" aria-busy={when(fullSearch.running)}>
        <strong>{describeOutcome(result, say)}</strong>{" "}
        {say(text.boardCounts, { stored: trace.stored, duplicates: trace.duplicates })}
        {isOutOfMemory && ` ${say(text.memoryFull)}`}
      </p>
      <div class="split" ref={pageKeys}>
        <div class="stack tight">
          <DepthBars trace={trace} marked={depth} select={select} />
          <input
            type="range"
            max={levels.length - 1}
            value={depth}
            aria-label={say(text.depth)}
            aria-valuetext={caption}
            onInput={({ currentTarget }) => select(currentTarget.valueAsNumber)}
          />
          {result.status === "unknown" && !isOutOfMemory && (
            <div>
              <Button
                onPress={() => (fullSearch.running ? fullSearch.stop() : setPresses(presses + 1))}
              >
                {say(fullSearch.running ? text.stopSearch : text.runWholeSearch)}
              </Button>
            </div>
          )}
        </div>
        {level && <BoardRow boards={[{ position: level.position, caption }]} />}
      </div>
    </>
  );
}
