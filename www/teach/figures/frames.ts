/** A trace as frames to step through, and the search as it stands in each. */

import type { Action, AnyMove, Round, Step, Trace } from "../../runtime/types.js";
import type { Algorithm } from "../puzzle-adapter.js";

export type FrameKind = Action | "start" | "next_round" | "lost" | "more";

export interface Frame {
  kind: FrameKind;
  round: Round;
  /** How many of the round's steps have been made. */
  count: number;
  step: Step | undefined;
}

export interface Node {
  number: number;
  parent: Node | null;
  by: AnyMove | null;
  g: number;
  h: number;
  stage: "queued" | "expanded" | "cut";
}

/** Those that make a node of the search. */
const VISITS: FrameKind[] = ["expand", "cut", "goal"];

export const isSkip = (kind: FrameKind) => ["same_face", "other_order", "cycle"].includes(kind);
export const isEnd = (kind: FrameKind) => kind === "goal" || kind === "meet";

export function framesOf({ rounds, result }: Trace): Frame[] {
  const none: Round = { limit: 0, nodes: 0, cuts: 0, steps: [] };
  const frames = (rounds.length > 0 ? rounds : [none]).flatMap((round, index): Frame[] => [
    { kind: index === 0 ? "start" : "next_round", round, count: 0, step: undefined },
    ...round.steps.map((step, at) => ({ kind: step.action, round, count: at + 1, step })),
  ]);
  const last = frames.at(-1) as Frame;
  if (isEnd(last.kind)) return frames;
  const isWhole =
    last.round.steps.filter(({ action }) => VISITS.includes(action)).length === last.round.nodes;
  // Breadth-first search takes no step from a start that is the goal.
  const ending =
    result.length === 0 ? "goal" : result.status === "unsolvable" && isWhole ? "lost" : "more";
  return [...frames, { ...last, kind: ending, step: undefined }];
}

/** The nodes after the first `count` steps of a round, and the successors of the latest expanded. */
export function searchAfter({ steps }: Round, count: number, algorithm: Algorithm) {
  const nodes = new Map<number, Node>();
  const root = { parent: null, by: null, g: 0, h: steps[0]?.h ?? 0, stage: "queued" } as const;
  for (const number of algorithm === "bidirectional" ? [0, 1] : [0])
    nodes.set(number, { ...root, number });
  let [current, successors] = [null as Node | null, [] as Step[]];
  for (const step of steps.slice(0, count)) {
    const { action, node: number, by, g, h } = step;
    const parent = nodes.get(step.parent) ?? null;
    const isReached = action === "enqueue" || action === "improve" || !nodes.has(number);
    // A node that is reached again keeps its children.
    const node = nodes.get(number) ?? { ...root, number };
    if (isReached) nodes.set(number, Object.assign(node, { parent, by, g, h, stage: "queued" }));
    if (VISITS.includes(action)) {
      Object.assign(node, { stage: action === "cut" ? "cut" : "expanded" });
      [current, successors] = [node, []];
    } else if (isSkip(action)) current = parent;
    else successors.push(step);
  }
  return { nodes, current, successors };
}

/** From a root to the node. */
export function wayTo(node: Node | null | undefined): Node[] {
  return node ? [...wayTo(node.parent), node] : [];
}

/** In the order in which the search would take them. */
export function frontierOf(nodes: Map<number, Node>, algorithm: Algorithm): Node[] {
  const waiting = [...nodes.values()].filter(({ stage }) => stage === "queued");
  if (algorithm === "greedy") return waiting.sort((one, other) => one.h - other.h);
  if (algorithm !== "astar") return waiting;
  return waiting.sort((one, other) => one.g + one.h - (other.g + other.h) || other.g - one.g);
}
