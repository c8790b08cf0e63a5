/** Charts of the boards at each depth of breadth-first search. */

import { useState } from "preact/hooks";
import type { Gap } from "../../gap/game.js";
import { isSmallDevice } from "../../runtime/client.js";
import type { Collision, Trace } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button, classes, when } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { Bars, type BarsProps } from "../figures/bar-chart.js";
import { Drawn, describeOutcome, runTrace, useFigure } from "../figures/figure.js";
import { Exhibits } from "./board-row.js";

/** What a figure may spend unasked: a fraction of a second. */
const QUICK_LIMITS = { max_nodes: 100_000, memory_mb: 32 };

function useQuickTrace() {
  const { start, subject, scene } = useFigure<Gap>();
  const { rules } = scene.terms;
  const position = start?.position ?? "";
  const { result } = useJob(
    start && (() => runTrace("trace_gap", position, { ...QUICK_LIMITS, rules })),
    [subject],
  );
  return { position, rules, trace: result };
}

function DepthBars({ trace: { levels, result }, ...rest }: { trace: Trace } & Partial<BarsProps>) {
  const { say } = useFigure();
  const counts = levels.map((level) => level.boards);
  return (
    <Bars
      counts={counts}
      path={result.length === null ? undefined : levels.map((level) => level.place)}
      label={say(text.depthsLabel, { n: counts.length - 1, most: Math.max(...counts) })}
      axis={say(text.depth)}
      {...rest}
    />
  );
}

/** With the solution's path. */
export function Depths() {
  const { position, trace } = useQuickTrace();
  return <Drawn>{trace && <Chart key={position} position={position} quick={trace} />}</Drawn>;
}

function Chart({ position, quick }: { position: string; quick: Trace }) {
  const { say, scene } = useFigure<Gap>();
  const { rules } = scene.terms;
  const [round, setRound] = useState(0);
  const [picked, pick] = useState(0);
  const limits = { time_ms: Infinity, memory_mb: isSmallDevice() ? 96 : 256 };
  const whole = useJob<Trace>(
    round > 0 && ((progress) => runTrace("trace_gap", position, { ...limits, rules }, progress)),
    [round],
  );
  const trace = whole.report ?? quick;
  const { levels, result } = trace;
  const depth = Math.min(picked, levels.length - 1);
  const level = levels[depth];
  const caption = say(result.length === null ? text.atDepth : text.onPath, {
    depth,
    n: level?.boards ?? 0,
  });
  const isFull = result.stopped_by === "memory";
  return (
    <>
      <p role="status" aria-busy={when(whole.running)}>
        <strong>{describeOutcome(result, say)}</strong>{" "}
        {say(text.boardCounts, { stored: trace.stored, duplicates: trace.duplicates })}
        {isFull && ` ${say(text.memoryFull)}`}
      </p>
      <div class="split">
        <div class="stack tight">
          <DepthBars trace={trace} marked={depth} pick={pick} />
          <input
            type="range"
            max={levels.length - 1}
            value={depth}
            aria-label={say(text.depth)}
            aria-valuetext={caption}
            onInput={({ currentTarget }) => pick(currentTarget.valueAsNumber)}
          />
          {result.status === "unknown" && !isFull && (
            <div>
              <Button press={() => (whole.running ? whole.stop() : setRound(round + 1))}>
                {say(whole.running ? text.halt : text.goOn)}
              </Button>
            </div>
          )}
        </div>
        {level && <Exhibits boards={[{ position: level.position, caption }]} />}
      </div>
    </>
  );
}

/** The same search run twice: with exact keys, and with keys folded in base 2. */
export function Keys() {
  const { position, rules, trace: exact } = useQuickTrace();
  const path = exact?.result.length == null ? [] : exact.levels;
  const watch = path.map((level) => level.position).join("\n");
  const { result: folded } = useJob(
    exact &&
      (() => runTrace("trace_gap", position, { ...QUICK_LIMITS, rules, table: "folded", watch })),
    [exact],
  );
  return <Drawn>{exact && folded && <Trials exact={exact} folded={folded} />}</Drawn>;
}

function Trials({ exact, folded }: { exact: Trace; folded: Trace }) {
  const { say } = useFigure();
  const { collision } = folded;
  const isFinished = [exact, folded].every(({ result }) => result.status !== "unknown");
  const isWrong = isFinished && exact.result.length !== folded.result.length;
  const trial = (title: Phrase, trace: Trace, other: Trace, isBlamed: boolean) => {
    const outcome = describeOutcome(trace.result, say);
    return (
      <div class="stack tight trial">
        <span class="label">{say(title)}</span>
        <strong class={classes(isBlamed && "danger")}>
          {isBlamed ? say(text.wrongOutcome, { outcome }) : outcome}
        </strong>
        <DepthBars
          trace={trace}
          marked={trace.collision?.depth}
          scale={other.levels.map((level) => level.boards)}
        />
        <p class="note">{say(text.keyCounts, { stored: trace.stored, n: trace.collisions })}</p>
      </div>
    );
  };
  return (
    <>
      <div class="pair">
        {trial(text.exactKey, exact, folded, false)}
        {trial(text.foldedKey, folded, exact, isWrong)}
      </div>
      <p class="notice">
        {collision
          ? say(text.collision, { key: collision.key, depth: collision.depth })
          : say(text.noCollision)}{" "}
        {collision && isFinished && say(isWrong ? text.fatalCollision : text.luckyCollision)}
      </p>
      {collision && <Confused kept={collision.kept} dropped={collision.dropped} />}
    </>
  );
}

/** Shows the numbers that the key is made of, and dims the cards on which the boards agree. */
function Confused({ kept, dropped }: Pick<Collision, "kept" | "dropped">) {
  const { say } = useFigure();
  const others = dropped.split(" ");
  const moved = kept.split(" ").filter((card, cell) => card !== "0" && card !== others[cell]);
  const look = { numbers: true, highlight: moved.join(" ") };
  return (
    <Exhibits
      boards={[
        { ...look, position: kept, caption: say(text.keptBoard) },
        { ...look, position: dropped, caption: say(text.droppedBoard) },
      ]}
    />
  );
}
