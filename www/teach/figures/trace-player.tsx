/** Shows the trace of a search one step at a time, with its tree, frontier, board and pseudocode. */

import { useMemo, useState } from "preact/hooks";
import type { AnyMove, Step, Trace } from "../../runtime/types.js";
import type { PuzzleTypes } from "../../state/model.js";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button, classes } from "../../ui/controls.js";
import {
  type Algorithm,
  hasRounds,
  isDepthFirst,
  isInformed,
  type PuzzleAdapter,
  type Strategy,
} from "../puzzle-adapter.js";
import { describeOutcome, roundEstimate, useFigure } from "./figure.js";
import {
  type Frame,
  framesOf,
  frontierOf,
  isSkip,
  isSolution,
  pathTo,
  type SearchNode,
  treeAfter,
} from "./frames.js";
import { narrationOf, nodesOmittedBetween } from "./narration.js";
import { SearchTree } from "./search-tree.js";
import { Pseudocode, Stepper, useStepper } from "./stepper.js";

const FRONTIER_SHOWN = 6;
const SUCCESSORS_SHOWN = 6;

/** For each search with a priority queue, the label of a waiting node. */
const PRIORITY_LABELS: Partial<Record<Algorithm, Phrase>> = {
  ucs: text.chipWithG,
  greedy: text.chipWithH,
  astar: text.chipWithF,
};

interface TracePlayerProps {
  adapter: PuzzleAdapter;
  start: PuzzleTypes["board"];
  /** In the lab this names no heuristic, because the search used the student's. */
  strategy: Strategy;
  trace: Trace;
}

export function TracePlayer({ adapter, start, strategy, trace }: TracePlayerProps) {
  const { scene, say } = useFigure();
  const { algorithm, weight = 1 } = strategy;
  const { rounds, result } = trace;
  const [isInRounds, usesStack] = [hasRounds(algorithm), isDepthFirst(algorithm)];
  const frames = useMemo(() => framesOf(trace, algorithm), [trace]);
  const stepper = useStepper(frames.length);
  const frame = frames[stepper.step] as Frame;
  const { kind, round, count, step } = frame;
  const finalNodes = useMemo(() => treeAfter(round, Infinity, algorithm).nodes, [round]);
  const { nodes, current, successors } = treeAfter(round, count, algorithm);
  // The reader may click any node to see its board. That selection lasts until the next step.
  const [clicked, setClicked] = useState({ frame: -1, number: 0 });
  const select = (number: number) => setClicked({ frame: stepper.step, number });
  const hasClicked = clicked.frame === stepper.step;

  // A skipped move makes no node, so its frame is about the node that the move was tried from.
  const stepNode =
    (step && !isSkip(kind) ? nodes.get(step.node) : current) ?? (nodes.get(0) as SearchNode);
  const shown = (hasClicked && nodes.get(clicked.number)) || stepNode;
  // A duplicate is drawn with the moves that have just reached it, not those that first did.
  const isDuplicateFrame = !hasClicked && (kind === "duplicate" || kind === "meet");
  const shownPath = pathTo(isDuplicateFrame ? current : shown);
  const moves = [...shownPath.map(({ move }) => move), isDuplicateFrame && step?.by].filter(
    Boolean,
  ) as AnyMove[];
  // Node 1 is a root only in a bidirectional search, where it is the goal.
  const root =
    (shownPath[0]?.number === 1 && adapter.goalBoard?.(start, scene.solveOptions)) || start;
  const line = useMemo(() => scene.model.replay(root, moves), [stepper.step, shown.number]);
  const makesMove = !!step?.by && !isSkip(kind) && kind !== "backtrack";
  const animatesLastMove = stepper.hasJustAdvanced && !hasClicked && makesMove;

  const moveName = (move: AnyMove | null | undefined) =>
    move ? adapter.moveName(move, start, scene) : "";
  const movesTo = (node: SearchNode | null) =>
    pathTo(node)
      .map(({ move }) => moveName(move))
      .join(" ")
      .trim();
  const textValues = ({ number, g, h }: SearchNode) => ({
    noun: say(adapter.stateNoun.plain),
    Noun: say(adapter.stateNoun.capitalised),
    board: number,
    g,
    h: roundEstimate(h),
    f: roundEstimate(g + h),
  });
  const values = {
    ...textValues(stepNode),
    move: moveName(step?.by),
    previous: moveName(current?.move),
    path: movesTo(stepNode) || say(text.theStart),
    limit: roundEstimate(round.limit),
    length: result.length ?? 0,
    most: strategy.max_length ?? 0,
    n: round.steps.length,
  };
  const previousFrame = frames[stepper.step - 1];
  const omitted = isInRounds && previousFrame ? nodesOmittedBetween(previousFrame, frame) : 0;
  const { code, codeLine, phrase } = narrationOf(strategy, kind);
  const sentences = [
    omitted > 0 && say(text.nodesOmitted, { n: omitted }),
    say(phrase, values),
    isSolution(kind) && say(result.optimal ? text.nothingShorter : text.maybeShorter),
  ];

  const solutionPath = isSolution(kind)
    ? [...pathTo(stepNode), ...(kind === "meet" ? pathTo(current) : [])]
    : [];
  // The top of a stack is listed first, like the front of a queue.
  const frontier = usesStack ? pathTo(current).reverse() : frontierOf(nodes, algorithm);
  const frontierName = usesStack
    ? text.stack
    : PRIORITY_LABELS[algorithm]
      ? text.frontier
      : text.queue;
  const frontierLabel = (node: SearchNode) => {
    const chip = PRIORITY_LABELS[algorithm];
    return chip ? say(chip, textValues(node)) : node.number;
  };
  const isDuplicate = ({ action }: Step) => action === "duplicate" || action === "meet";
  const legend = usesStack
    ? {
        current: text.pathKey,
        expanded: text.expandedKey,
        ...((isInRounds || "max_length" in strategy) && { cut: text.cutKey }),
        ...(!isInRounds && { duplicate: text.duplicateKey }),
      }
    : {
        expanded: text.expandedKey,
        current: text.currentKey,
        queued: text.queuedKey,
        duplicate: text.duplicateKey,
      };
  const caption = isInRounds
    ? say(text.path, { path: movesTo(shown) || "–" })
    : say(text.stateAtDepth, textValues(shown));

  return (
    <>
      <p>
        <strong>{describeOutcome(result, say)}</strong>{" "}
        {say(isInRounds ? text.countsInRounds : text.countsWithTable, {
          nodes: result.stats.nodes,
          n: trace.round_count,
          stored: trace.stored,
        })}
        {result.stopped_by === "memory" && ` ${say(text.memoryFull)}`}
      </p>
      {isInRounds && (
        <div class="row rounds" role="group" aria-label={say(text.rounds)}>
          {rounds.map((each) => (
            <Button
              key={each.limit}
              variant="round"
              aria-pressed={each === round}
              onPress={() => stepper.goTo(frames.findIndex(({ round }) => round === each))}
            >
              {say(text.limit, { n: roundEstimate(each.limit) })}
              <small>{say(text.roundCounts, { n: each.nodes, cuts: each.cuts })}</small>
            </Button>
          ))}
        </div>
      )}
      <Stepper {...stepper} narration={sentences.filter(Boolean).join(" ")} />
      <div class="split">
        <div class="stack tight">
          {isInformed(algorithm) && (
            <CostFormula node={shown} {...{ algorithm, weight }} limit={round.limit} />
          )}
          <SearchTree
            {...{ finalNodes, nodes, current, select }}
            path={usesStack ? pathTo(current) : solutionPath}
            duplicates={successors.filter(isDuplicate).map(({ node }) => node)}
            selected={shown.number}
            label={say(text.treeLabel)}
            labelOf={(node) => (isInRounds ? moveName(node.move) : String(node.number))}
          />
          <div class="row note">
            {Object.entries(legend).map(([status, name]) => (
              <span key={status} class={`key ${status}`}>
                {say(name)}
              </span>
            ))}
          </div>
          {!isInRounds && (
            <>
              <div class="row chips">
                <span class="label">{say(frontierName)}</span>
                {frontier.slice(0, FRONTIER_SHOWN).map((node) => (
                  <Button key={node.number} variant="chip" onPress={() => select(node.number)}>
                    {frontierLabel(node)}
                  </Button>
                ))}
                <span class="note">
                  {frontier.length === 0 && say(text.empty)}
                  {frontier.length > FRONTIER_SHOWN &&
                    say(text.andMore, { n: frontier.length - FRONTIER_SHOWN })}
                </span>
              </div>
              <div class="row chips" hidden={usesStack}>
                <span class="label">{say(text.successors)}</span>
                {successors.length > SUCCESSORS_SHOWN && <span class="note">…</span>}
                {successors.slice(-SUCCESSORS_SHOWN).map((each) => (
                  <Button
                    key={each.node}
                    variant={isDuplicate(each) ? "chip duplicate" : "chip"}
                    onPress={() => select(each.node)}
                  >
                    {say(isDuplicate(each) ? text.duplicateChip : text.newChip, {
                      move: moveName(each.by),
                      board: each.node,
                    })}
                  </Button>
                ))}
              </div>
            </>
          )}
        </div>
        <div class="stack">
          <adapter.Picture
            {...{ line, caption, animatesLastMove }}
            showsMisplaced={strategy.heuristic === "misplaced"}
          />
          <Pseudocode code={code} line={codeLine} />
        </div>
      </div>
    </>
  );
}

/** Shows g + h = f for a node, and for IDA* how f compares with the round's limit. */
function CostFormula(props: {
  node: SearchNode;
  algorithm: Algorithm;
  weight: number;
  limit: number;
}) {
  const { say } = useFigure();
  const { algorithm, weight, limit } = props;
  const { g, h } = props.node;
  const isOver = algorithm === "ida" && g + h > limit;
  const term = (value: number, name: string) => (
    <span>
      <strong>{roundEstimate(value)}</strong>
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
