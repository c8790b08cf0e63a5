/** Any textbook search on either puzzle, one step at a time. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { AnyMove, Step, Trace } from "../../runtime/types.js";
import type { Kind } from "../../state/game.js";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button, classes } from "../../ui/controls.js";
import { type Algorithm, isInformed, type Strategy, type Textbook } from "../puzzle-adapter.js";
import { describeOutcome, rounded, useFigure } from "./figure.js";
import {
  type Frame,
  type FrameKind,
  framesOf,
  frontierOf,
  isEnd,
  isSkip,
  type Node,
  searchAfter,
  wayTo,
} from "./frames.js";
import { Tree } from "./search-tree.js";
import { Pseudocode, Stepper, useSteps } from "./stepper.js";

const FRONTIER_SHOWN = 6;
const SUCCESSORS_SHOWN = 6;

/** For each kind of frame, its line of the pseudocode and what is said of it. */
type Script = Partial<Record<FrameKind, [line: number, words: Phrase]>>;

const BREADTH_FIRST: Script = {
  start: [0, text.bfs_start],
  more: [1, text.goesOn],
  expand: [2, text.bfs_expand],
  duplicate: [4, text.duplicate],
  enqueue: [5, text.bfs_enqueue],
  goal: [6, text.bfs_goal],
  lost: [7, text.lost],
};
const BEST_FIRST: Script = {
  start: [0, text.best_start],
  more: [1, text.goesOn],
  expand: [2, text.astar_expand],
  goal: [3, text.best_goal],
  duplicate: [5, text.duplicate],
  enqueue: [6, text.best_enqueue],
  improve: [6, text.best_improve],
  lost: [7, text.lost],
};
const SCRIPTS: Record<Algorithm, Script> = {
  bfs: BREADTH_FIRST,
  bidirectional: {
    ...BREADTH_FIRST,
    start: [0, text.both_start],
    meet: [4, text.both_meet],
    goal: [0, text.bfs_goal],
    duplicate: [5, text.duplicate],
    enqueue: [6, text.bfs_enqueue],
  },
  astar: BEST_FIRST,
  greedy: { ...BEST_FIRST, expand: [2, text.greedy_expand] },
  ida: {
    start: [0, text.ida_start],
    more: [1, text.ida_more],
    next_round: [3, text.ida_next_round],
    lost: [3, text.lost],
    cut: [5, text.ida_cut],
    goal: [6, text.ida_goal],
    expand: [7, text.ida_expand],
    same_face: [8, text.ida_same_face],
    other_order: [8, text.ida_other_order],
    cycle: [8, text.ida_cycle],
  },
};

interface WalkProps {
  textbook: Textbook;
  start: Kind["board"];
  /** Without a heuristic's name, an informed search has the reader's own. */
  strategy: Strategy;
  trace: Trace;
}

export function Walk({ textbook, start, strategy, trace }: WalkProps) {
  const { scene, say } = useFigure();
  const { algorithm, weight = 1 } = strategy;
  const { rounds, result } = trace;
  const isDepthFirst = algorithm === "ida";
  const frames = useMemo(() => framesOf(trace), [trace]);
  const steps = useSteps(frames.length);
  const { kind, round, count, step } = frames[steps.step] as Frame;
  const all = useMemo(() => searchAfter(round, Infinity, algorithm).nodes, [round]);
  const { nodes, current, successors } = searchAfter(round, count, algorithm);
  const [picked, setPicked] = useState({ at: -1, number: 0 });
  const pick = (number: number) => setPicked({ at: steps.step, number });
  const isPicked = picked.at === steps.step;

  const subject =
    (step && !isSkip(kind) ? nodes.get(step.node) : current) ?? (nodes.get(0) as Node);
  const shown = (isPicked && nodes.get(picked.number)) || subject;
  // A state that is met again is shown as it has just been reached.
  const isTwin = !isPicked && (kind === "duplicate" || kind === "meet");
  const way = wayTo(isTwin ? current : shown);
  const path = [...way.map(({ by }) => by), isTwin && step?.by].filter(Boolean) as AnyMove[];
  const root = (way[0]?.number === 1 && textbook.goalOf?.(start, scene.terms)) || start;
  const line = useMemo(() => scene.game.replay(root, path), [steps.step, shown.number]);
  const drawn = useRef(0);
  const isFresh = useMemo(() => {
    const isNext = steps.step === drawn.current + 1 && !!step?.by && !isSkip(kind);
    drawn.current = steps.step;
    return isNext;
  }, [line]);

  const nameOf = (move: AnyMove | null | undefined) =>
    move ? textbook.nameOf(move, start, scene) : "";
  const namesTo = (node: Node | null) =>
    wayTo(node)
      .map(({ by }) => nameOf(by))
      .join(" ")
      .trim();
  const valuesOf = ({ number, g, h }: Node) => ({
    noun: say(textbook.nouns[0]),
    Noun: say(textbook.nouns[1]),
    board: number,
    g,
    h: rounded(h),
    f: rounded(g + h),
  });
  const values = {
    ...valuesOf(subject),
    move: nameOf(step?.by),
    previous: nameOf(current?.by),
    path: namesTo(subject) || say(text.theStart),
    limit: rounded(round.limit),
    length: result.length ?? 0,
    n: round.steps.length,
  };
  // A trace keeps only the start of each round of IDA*, and the solution's path.
  const before = frames[steps.step - 1];
  const reached = before?.round === round ? (step?.node ?? 0) : (before?.round.nodes ?? 0);
  const unseen = isDepthFirst && before ? reached - 1 - (before.step?.node ?? 0) : 0;
  const [codeLine = 0, phrase = text.goesOn] = SCRIPTS[algorithm][kind] ?? [];
  const words = [
    unseen > 0 && say(text.unseen, { n: unseen }),
    say(phrase, values),
    isEnd(kind) && say(result.optimal ? text.nothingShorter : text.maybeShorter),
  ];

  const ends = isEnd(kind) ? [...wayTo(subject), ...(kind === "meet" ? wayTo(current) : [])] : [];
  const frontier = frontierOf(nodes, algorithm);
  const chipOf = (node: Node) => {
    const chip = { astar: text.chipWithF, greedy: text.chipWithH }[algorithm as string];
    return chip ? say(chip, valuesOf(node)) : node.number;
  };
  const isMetAgain = ({ action }: Step) => action === "duplicate" || action === "meet";
  const legend = isDepthFirst
    ? { current: text.pathKey, expanded: text.expandedKey, cut: text.cutKey }
    : {
        expanded: text.expandedKey,
        current: text.currentKey,
        queued: text.queuedKey,
        twin: text.duplicateKey,
      };
  const caption = isDepthFirst
    ? say(text.path, { path: namesTo(shown) || "–" })
    : say(text.stateAtDepth, valuesOf(shown));

  return (
    <>
      <p>
        <strong>{describeOutcome(result, say)}</strong>{" "}
        {say(isDepthFirst ? text.idaCounts : text.graphCounts, {
          nodes: result.stats.nodes,
          n: trace.round_count,
          stored: trace.stored,
        })}
        {result.stopped_by === "memory" && ` ${say(text.memoryFull)}`}
      </p>
      {isDepthFirst && (
        <div class="row rounds" role="group" aria-label={say(text.rounds)}>
          {rounds.map((each) => (
            <Button
              key={each.limit}
              look="round"
              aria-pressed={each === round}
              press={() => steps.go(frames.findIndex((frame) => frame.round === each))}
            >
              {say(text.limit, { n: rounded(each.limit) })}
              <small>{say(text.roundCounts, { n: each.nodes, cuts: each.cuts })}</small>
            </Button>
          ))}
        </div>
      )}
      <Stepper {...steps} words={words.filter(Boolean).join(" ")} />
      <div class="split">
        <div class="stack tight">
          {isInformed(algorithm) && (
            <Sum node={shown} {...{ algorithm, weight }} limit={round.limit} />
          )}
          <Tree
            {...{ all, nodes, current, pick }}
            way={isDepthFirst ? wayTo(current) : ends}
            twins={successors.filter(isMetAgain).map(({ node }) => node)}
            shown={shown.number}
            label={say(text.treeLabel)}
            nameOf={(node) => (isDepthFirst ? nameOf(node.by) : String(node.number))}
          />
          <div class="row note">
            {Object.entries(legend).map(([stage, name]) => (
              <span key={stage} class={`key ${stage}`}>
                {say(name)}
              </span>
            ))}
          </div>
          {!isDepthFirst && (
            <>
              <div class="row chips">
                <span class="label">{say(isInformed(algorithm) ? text.frontier : text.queue)}</span>
                {frontier.slice(0, FRONTIER_SHOWN).map((node) => (
                  <Button key={node.number} look="chip" press={() => pick(node.number)}>
                    {chipOf(node)}
                  </Button>
                ))}
                <span class="note">
                  {frontier.length === 0 && say(text.empty)}
                  {frontier.length > FRONTIER_SHOWN &&
                    say(text.andMore, { n: frontier.length - FRONTIER_SHOWN })}
                </span>
              </div>
              <div class="row chips">
                <span class="label">{say(text.successors)}</span>
                {successors.length > SUCCESSORS_SHOWN && <span class="note">…</span>}
                {successors.slice(-SUCCESSORS_SHOWN).map((each) => (
                  <Button
                    key={each.node}
                    look={isMetAgain(each) ? "chip twin" : "chip"}
                    press={() => pick(each.node)}
                  >
                    {say(isMetAgain(each) ? text.duplicateChip : text.newChip, {
                      move: nameOf(each.by),
                      board: each.node,
                    })}
                  </Button>
                ))}
              </div>
            </>
          )}
        </div>
        <div class="stack">
          <textbook.Picture
            {...{ line, caption, isFresh }}
            isCounted={strategy.heuristic === "misplaced"}
          />
          <Pseudocode code={text[`${algorithm}Code`]} line={codeLine} />
        </div>
      </div>
    </>
  );
}

/** What the search goes by at a node. */
function Sum(props: { node: Node; algorithm: Algorithm; weight: number; limit: number }) {
  const { say } = useFigure();
  const { algorithm, weight, limit } = props;
  const { g, h } = props.node;
  const isOver = algorithm === "ida" && g + h > limit;
  const term = (value: number, name: string) => (
    <span>
      <strong>{rounded(value)}</strong>
      <small>{name}</small>
    </span>
  );
  return (
    <div class={classes("sum", isOver && "danger")}>
      {term(g, say(text.g))}+{term(h, weight === 1 ? say(text.h) : `${weight} × h`)}=
      {term(g + h, "f")}
      {algorithm === "ida" && [isOver ? ">" : "≤", term(limit, say(text.theLimit))]}
    </div>
  );
}
