/**
 * Turns the trace of a search into frames, one for each position of the slider, and rebuilds the search
 * tree at any frame. A trace has one round for each limit of IDA* or iterative deepening, and a single round otherwise.
 */

import type { Action, AnyMove, Round, Step, Trace } from "../../runtime/types.js";
import { type Algorithm, hasRounds } from "../puzzle-adapter.js";

/**
 * "lost" ends a search that has no solution, "none_within" one that has none within `max_length`, and
 * "more" a trace that was cut short.
 */
export type FrameKind = Action | "start" | "next_round" | "lost" | "none_within" | "more";

export interface Frame {
  kind: FrameKind;
  round: Round;
  /** How many of the round's steps have been made. */
  count: number;
  step: Step | undefined;
}

export interface SearchNode {
  number: number;
  parent: SearchNode | null;
  /** The move that leads here from the parent. */
  move: AnyMove | null;
  g: number;
  h: number;
  status: "queued" | "expanded" | "cut";
}

/** The actions that add one to the search's count of nodes. */
const VISITS: FrameKind[] = ["expand", "cut", "goal"];

/** Whether the search left out a redundant move. */
export const isSkip = (kind: FrameKind) => ["same_face", "other_order", "cycle"].includes(kind);
/** Whether the search has found its solution. */
export const isSolution = (kind: FrameKind) => kind === "goal" || kind === "meet";

export function framesOf({ rounds, result }: Trace, algorithm: Algorithm): Frame[] {
  const emptyRound: Round = { limit: 0, nodes: 0, cuts: 0, steps: [] };
  const frames = (rounds.length > 0 ? rounds : [emptyRound]).flatMap((round, index): Frame[] => [
    { kind: index === 0 ? "start" : "next_round", round, count: 0, step: undefined },
    ...round.steps.map((step, at) => ({ kind: step.action, round, count: at + 1, step })),
  ]);
  const last = frames.at(-1) as Frame;
  if (isSolution(last.kind)) return frames;
  const isFullyRecorded =
    last.round.steps.filter(({ action }) => VISITS.includes(action)).length === last.round.nodes;
  // If the start is the goal, breadth-first search records no step, so the frame is added here.
  let kind: FrameKind = result.length === 0 ? "goal" : "more";
  // A search in rounds may show its outcome even if steps are missing, since its narration says how
  // many nodes were left out.
  if (isFullyRecorded || hasRounds(algorithm)) {
    if (result.status === "unsolvable") kind = "lost";
    if (result.status === "none_within") kind = "none_within";
  }
  return [...frames, { ...last, kind, step: undefined }];
}

/**
 * Replays the first `count` steps of a round. Returns the nodes by their numbers, the node that was
 * expanded last, and the successors that it has generated so far.
 */
export function treeAfter({ steps }: Round, count: number, algorithm: Algorithm) {
  const nodes = new Map<number, SearchNode>();
  const root = { parent: null, move: null, g: 0, h: steps[0]?.h ?? 0, status: "queued" } as const;
  // Node 0 is the start. A bidirectional search also has the goal, as node 1.
  for (const number of algorithm === "bidirectional" ? [0, 1] : [0])
    nodes.set(number, { ...root, number });
  let [current, successors] = [null as SearchNode | null, [] as Step[]];
  for (const step of steps.slice(0, count)) {
    const { action, node: number, by: move, g, h } = step;
    const parent = nodes.get(step.parent) ?? null;
    const hasNewParent = action === "enqueue" || action === "improve" || !nodes.has(number);
    // A node that is reached again is changed in place, so that its children still point to it.
    const node = nodes.get(number) ?? { ...root, number };
    if (hasNewParent)
      nodes.set(number, Object.assign(node, { parent, move, g, h, status: "queued" }));
    if (VISITS.includes(action)) {
      Object.assign(node, { status: action === "cut" ? "cut" : "expanded" });
      [current, successors] = [node, []];
      continue;
    }
    // A depth-first search goes on from an earlier node without expanding it again.
    const source = action === "backtrack" ? node : parent;
    if (source !== current) [current, successors] = [source, []];
    if (action !== "backtrack" && !isSkip(action)) successors.push(step);
  }
  return { nodes, current, successors };
}

/** The nodes from the root of the tree down to `node`. */
export function pathTo(node: SearchNode | null | undefined): SearchNode[] {
  const path: SearchNode[] = [];
  for (let each = node; each; each = each.parent) path.push(each);
  return path.reverse();
}

/** The nodes that wait to be expanded, in the order in which the search would take them. */
export function frontierOf(nodes: Map<number, SearchNode>, algorithm: Algorithm): SearchNode[] {
  const waiting = [...nodes.values()].filter(({ status }) => status === "queued");
  if (algorithm === "greedy") return waiting.sort((one, other) => one.h - other.h);
  if (algorithm !== "astar" && algorithm !== "ucs") return waiting;
  // The lowest f = g + h comes first, and the deeper node wins a tie.
  return waiting.sort((one, other) => one.g + one.h - (other.g + other.h) || other.g - one.g);
}
