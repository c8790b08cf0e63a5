/**
 * The figure `keys`: breadth-first search with two kinds of key in its visited table. An exact key holds
 * the whole board. A folded key is the hash `key = 2 × key + cell`, which different boards can share.
 */

import type { Collision, Trace } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { classes } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { describeOutcome, KeepSpace, runTrace, useFigure } from "../figures/figure.js";
import { BoardRow } from "./board-row.js";
import { DepthBars, QUICK_LIMITS, useQuickTrace } from "./depth-chart.js";

export function KeyComparison() {
  const { position, rules, trace: exact } = useQuickTrace();
  const path = exact?.result.length == null ? [] : exact.levels;
  // The second search reports a collision that drops one of the solution's boards, if there is one.
  const watch = path.map((level) => level.position).join("\n");
  const { result: folded } = useJob(
    exact &&
      (() => runTrace("trace_gap", position, { ...QUICK_LIMITS, rules, table: "folded", watch })),
    [exact],
  );
  return <KeepSpace>{exact && folded && <Results exact={exact} folded={folded} />}</KeepSpace>;
}

function Results({ exact, folded }: { exact: Trace; folded: Trace }) {
  const { say } = useFigure();
  const { collision } = folded;
  const isFinished = [exact, folded].every(({ result }) => result.status !== "unknown");
  const isWrong = isFinished && exact.result.length !== folded.result.length;
  const column = (title: Phrase, trace: Trace, other: Trace, isMarkedWrong: boolean) => {
    const outcome = describeOutcome(trace.result, say);
    return (
      <div class="stack tight key-result">
        <span class="label">{say(title)}</span>
        <strong class={classes(isMarkedWrong && "danger")}>
          {isMarkedWrong ? say(text.wrongOutcome, { outcome }) : outcome}
        </strong>
        <DepthBars
          trace={trace}
          marked={trace.collision?.depth}
          alsoFit={other.levels.map((level) => level.boards)}
        />
        <p class="note">{say(text.keyCounts, { stored: trace.stored, n: trace.collisions })}</p>
      </div>
    );
  };
  return (
    <>
      <div class="pair">
        {column(text.exactKey, exact, folded, false)}
        {column(text.foldedKey, folded, exact, isWrong)}
      </div>
      <p class="notice">
        {collision
          ? say(text.collision, { key: collision.key, depth: collision.depth })
          : say(text.noCollision)}{" "}
        {collision && isFinished && say(isWrong ? text.fatalCollision : text.luckyCollision)}
      </p>
      {collision && <CollidingBoards kept={collision.kept} dropped={collision.dropped} />}
    </>
  );
}

/** Two boards with the same key. Cards are shown as numbers, and those that differ are highlighted. */
function CollidingBoards({ kept, dropped }: Pick<Collision, "kept" | "dropped">) {
  const { say } = useFigure();
  const others = dropped.split(" ");
  // A position lists its cells with spaces between them, and "0" is a gap.
  const moved = kept.split(" ").filter((card, cell) => card !== "0" && card !== others[cell]);
  const display = { numbers: true, highlight: moved.join(" ") };
  return (
    <BoardRow
      boards={[
        { ...display, position: kept, caption: say(text.keptBoard) },
        { ...display, position: dropped, caption: say(text.droppedBoard) },
      ]}
    />
  );
}
