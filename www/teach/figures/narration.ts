/** Chooses the sentence and the line of pseudocode that go with each frame of a trace. */

import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import type { Algorithm, Strategy } from "../puzzle-adapter.js";
import type { Frame, FrameKind } from "./frames.js";

/** For each kind of frame, the line of pseudocode to highlight and the sentence that explains it. */
type Narration = Partial<Record<FrameKind, [line: number, sentence: Phrase]>>;

const BREADTH_FIRST: Narration = {
  start: [0, text.bfsStart],
  more: [1, text.traceCutShort],
  expand: [2, text.bfsExpand],
  duplicate: [4, text.duplicate],
  enqueue: [5, text.bfsEnqueue],
  goal: [6, text.bfsGoal],
  lost: [7, text.lost],
  none_within: [7, text.allRuledOut],
};
const BEST_FIRST: Narration = {
  start: [0, text.bestFirstStart],
  more: [1, text.traceCutShort],
  expand: [2, text.astarExpand],
  goal: [3, text.bestFirstGoal],
  duplicate: [5, text.duplicate],
  enqueue: [6, text.bestFirstEnqueue],
  improve: [6, text.bestFirstImprove],
  lost: [7, text.lost],
  none_within: [7, text.allRuledOut],
};

/**
 * The narration for each listing of pseudocode. `limitedDfs` is depth-first search with a depth
 * limit.
 */
const LISTINGS: Record<Algorithm | "limitedDfs", Narration> = {
  bfs: BREADTH_FIRST,
  bidirectional: {
    ...BREADTH_FIRST,
    start: [0, text.bidirectionalStart],
    meet: [4, text.bidirectionalMeet],
    goal: [0, text.bfsGoal],
    duplicate: [5, text.duplicate],
    enqueue: [6, text.bfsEnqueue],
    none_within: [1, text.allRuledOut],
  },
  dfs: {
    start: [0, text.dfsStart],
    more: [0, text.traceCutShort],
    lost: [1, text.lost],
    expand: [3, text.dfsExpand],
    goal: [4, text.dfsGoal],
    same_face: [6, text.sameFace],
    duplicate: [7, text.duplicate],
    backtrack: [9, text.dfsBacktrack],
  },
  limitedDfs: {
    start: [0, text.dfsStart],
    more: [0, text.traceCutShort],
    none_within: [1, text.allRuledOut],
    expand: [3, text.dfsExpand],
    goal: [4, text.dfsGoal],
    cut: [5, text.dfsCut],
    same_face: [7, text.sameFace],
    duplicate: [8, text.dfsDuplicate],
    improve: [9, text.dfsImprove],
    backtrack: [10, text.dfsBacktrack],
  },
  iddfs: {
    start: [0, text.iddfsStart],
    more: [1, text.tooDeep],
    none_within: [1, text.allRuledOut],
    lost: [3, text.iddfsLost],
    next_round: [4, text.nextRound],
    goal: [6, text.pathGoal],
    cut: [7, text.iddfsCut],
    expand: [8, text.iddfsExpand],
    same_face: [9, text.sameFace],
    other_order: [9, text.otherOrder],
    cycle: [9, text.cycle],
  },
  ucs: {
    ...BEST_FIRST,
    start: [0, text.ucsStart],
    expand: [2, text.ucsExpand],
    enqueue: [6, text.ucsEnqueue],
  },
  greedy: { ...BEST_FIRST, expand: [2, text.greedyExpand] },
  astar: BEST_FIRST,
  ida: {
    start: [0, text.idaStart],
    more: [1, text.tooDeep],
    none_within: [1, text.allRuledOut],
    next_round: [3, text.nextRound],
    lost: [3, text.lost],
    cut: [5, text.idaCut],
    goal: [6, text.pathGoal],
    expand: [7, text.idaExpand],
    same_face: [8, text.sameFace],
    other_order: [8, text.otherOrder],
    cycle: [8, text.cycle],
  },
};

export function narrationOf({ algorithm, max_length }: Strategy, kind: FrameKind) {
  const listing = algorithm === "dfs" && max_length !== undefined ? "limitedDfs" : algorithm;
  const [codeLine, phrase] = LISTINGS[listing][kind] ?? [0, text.traceCutShort];
  return { code: text[`${listing}Code`], codeLine, phrase };
}

/**
 * Counts the nodes that a search in rounds visited between two frames. Its trace keeps only the first
 * steps of each round and the solution's path, but numbers the nodes in the order of their visits.
 */
export function nodesOmittedBetween(before: Frame, after: Frame): number {
  const next = before.round === after.round && after.step ? after.step.node : before.round.nodes;
  return next - 1 - (before.step?.node ?? 0);
}
