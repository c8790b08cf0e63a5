/** Replays a search on its state graph, to find what it had visited after any number of nodes. */

import type { GraphSearch, GraphStep } from "../../runtime/types.js";
import { hasRounds, isDepthFirst, type Strategy } from "../puzzle-adapter.js";

export interface Visit {
  /** The place of the vertex in the order of first visits, from 1. Each round counts afresh. */
  order: number;
  g: number;
  isCut: boolean;
}

export interface GraphProgress {
  visits: Map<number, Visit>;
  /** The vertices that the search means to visit, including any that it will visit again. */
  frontier: Set<number>;
  /** The way from the start to the vertex that was visited last. */
  path: number[];
  /** The step that visited that vertex. */
  latest: GraphStep | undefined;
}

/** The recorded steps up to the end of the search's first `nodes` nodes. One node can take several steps. */
function stepsOfNodes(steps: GraphStep[], nodes: number, { algorithm }: Strategy): GraphStep[] {
  // Breadth-first search finds the goal while it expands the goal's parent, so the goal is no new node.
  const startsNode = ({ action }: GraphStep) =>
    action === "expand" || action === "cut" || (action === "goal" && algorithm !== "bfs");
  let count = 0;
  const end = steps.findIndex((step) => startsNode(step) && ++count > nodes);
  return end < 0 ? steps : steps.slice(0, end);
}

/** A depth-first search stores no frontier, so this gives the successors not yet tried along its path. */
function untriedAlong(
  { visits, path }: GraphProgress,
  { vertices }: GraphSearch,
  strategy: Strategy,
) {
  const { algorithm, max_length } = strategy;
  function wouldEnter(vertex: number, g: number): boolean {
    if (hasRounds(algorithm)) return !path.includes(vertex);
    const visit = visits.get(vertex);
    // With a depth limit, a vertex is entered again if it is reached by a shorter path.
    return !visit || (max_length !== undefined && g < visit.g);
  }
  return path.flatMap((vertex, depth) => {
    const successors = visits.get(vertex)?.isCut ? [] : (vertices[vertex]?.successors ?? []);
    const tried = successors.indexOf(path[depth + 1] ?? -1) + 1;
    return successors.slice(tried).filter((next) => wouldEnter(next, depth + 1));
  });
}

export function progressAfter(
  search: GraphSearch,
  nodes: number,
  strategy: Strategy,
): GraphProgress {
  const [visits, frontier] = [new Map<number, Visit>(), new Set([0])];
  const parents = new Map<number, number>();
  const isDepthFirstSearch = isDepthFirst(strategy.algorithm);
  const pathTo = (vertex: number | undefined): number[] =>
    vertex === undefined ? [] : [...pathTo(parents.get(vertex)), vertex];
  let [path, latest] = [[] as number[], undefined as GraphStep | undefined];

  for (const step of stepsOfNodes(search.steps, nodes, strategy)) {
    const { action, vertex, g } = step;
    if (action === "enqueue" || action === "improve") {
      if (isDepthFirstSearch) continue;
      frontier.add(vertex);
      parents.set(vertex, latest?.vertex ?? 0);
      continue;
    }
    // A visit to the start begins a new round, whose visits are numbered afresh.
    if (g === 0) visits.clear();
    const order = visits.get(vertex)?.order ?? visits.size + 1;
    visits.set(vertex, { order, g, isCut: action === "cut" });
    frontier.delete(vertex);
    if (isDepthFirstSearch) path = [...path.slice(0, g), vertex];
    latest = step;
  }
  const progress = {
    visits,
    frontier,
    path: isDepthFirstSearch ? path : pathTo(latest?.vertex),
    latest,
  };
  if (!isDepthFirstSearch || !latest) return progress;
  return { ...progress, frontier: new Set(untriedAlong(progress, search, strategy)) };
}
