/** Chooses the sentence and the line of pseudocode that go with each frame of a trace. */

import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import type { Algorithm } from "../puzzle-adapter.js";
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
};
const NARRATIONS: Record<Algorithm, Narration> = {
  bfs: BREADTH_FIRST,
  bidirectional: {
    ...BREADTH_FIRST,
    start: [0, text.bidirectionalStart],
    meet: [4, text.bidirectionalMeet],
    goal: [0, text.bfsGoal],
    duplicate: [5, text.duplicate],
    enqueue: [6, text.bfsEnqueue],
  },
  astar: BEST_FIRST,
  greedy: { ...BEST_FIRST, expand: [2, text.greedyExpand] },
  ida: {
    start: [0, text.idaStart],
    more: [1, text.idaMore],
    next_round: [3, text.idaNextRound],
    lost: [3, text.lost],
    cut: [5, text.idaCut],
    goal: [6, text.idaGoal],
    expand: [7, text.idaExpand],
    same_face: [8, text.idaSameFace],
    other_order: [8, text.idaOtherOrder],
    cycle: [8, text.idaCycle],
  },
};

export function narrationOf(algorithm: Algorithm, kind: FrameKind) {
  const [codeLine, phrase] = NARRATIONS[algorithm][kind] ?? [0, text.traceCutShort];
  return { codeLine, phrase };
}

/**
 * Counts the nodes that IDA* visited between two frames. Its trace keeps only the first steps of each
 * round and the solution's path, but numbers the nodes in the order of their visits.
 */
export function nodesOmittedBetween(before: Frame, after: Frame): number {
  const next = before.round === after.round ? (after.step?.node ?? 0) : before.round.nodes;
  return next - 1 - (before.step?.node ?? 0);
}
