/** A* on the cube against a plain one in JavaScript, which breaks ties alike and so expands the same nodes. */

import init, { cube_after, shuffle_cube, solve_cube } from "fewest";
import { median, printRatio, timed } from "./figures.js";

const BUILT_IN_GOAL = 5;
const FUNCTION_GOAL = 1;
const SOLVED = [..."URFDLB"].map((face) => face.repeat(9)).join("");
const TURNS = [..."URFDLB"].flatMap((face) => [face, `${face}2`, `${face}'`]);

/** @param {string} position */
function misplaced(position) {
  let count = 0;
  for (let at = 0; at < SOLVED.length; at++)
    if (position.charCodeAt(at) !== SOLVED.charCodeAt(at)) count++;
  return Math.ceil(count / 12);
}

/** @typedef {{ position: string, g: number, f: number, number: number, parent: Node | null }} Node */

/** @type {(one: Node, other: Node) => boolean} */
const isBefore = (one, other) =>
  (one.f - other.f || other.g - one.g || one.number - other.number) < 0;

/** A binary heap. */
class Frontier {
  /** @type {Node[]} */
  nodes = [];

  /** @param {Node} node */
  push(node, hole = this.nodes.length) {
    const { nodes } = this;
    for (; hole > 0 && isBefore(node, nodes[(hole - 1) >> 1]); hole = (hole - 1) >> 1)
      nodes[hole] = nodes[(hole - 1) >> 1];
    nodes[hole] = node;
  }

  pop() {
    const { nodes } = this;
    const [first, last] = [nodes[0], /** @type {Node} */ (nodes.pop())];
    let hole = 0;
    for (let child = 1; child < nodes.length; hole = child, child = 2 * child + 1) {
      if (child + 1 < nodes.length && isBefore(nodes[child + 1], nodes[child])) child++;
      nodes[hole] = nodes[child];
    }
    if (nodes.length > 0) this.push(last, hole);
    return first;
  }
}

/**
 * Facelet strings in a Map, and a turn as a permutation of their characters.
 * @param {string} start
 * @param {number[][]} turns
 */
function plainAStar(start, turns) {
  /** @type {Node} */
  const root = { position: start, g: 0, f: misplaced(start), number: 0, parent: null };
  const [best, frontier] = [new Map([[start, root]]), new Frontier()];
  const codes = new Array(SOLVED.length).fill(0);
  frontier.push(root);
  for (let nodes = 0; ; ) {
    const parent = frontier.pop();
    if (best.get(parent.position) !== parent) continue;
    nodes++;
    if (parent.position === SOLVED) return nodes;
    for (const sources of turns) {
      for (let at = 0; at < codes.length; at++) codes[at] = parent.position.charCodeAt(sources[at]);
      const [position, g] = [String.fromCharCode(...codes), parent.g + 1];
      const known = best.get(position);
      if (known && known.g <= g) continue;
      const number = known?.number ?? best.size;
      const node = { position, g, f: g + misplaced(position), number, parent };
      best.set(position, node);
      frontier.push(node);
    }
  }
}

/** @param {{ quick?: boolean }} options */
export async function run({ quick }) {
  await init();
  const numbered = String.fromCharCode(...Array(SOLVED.length).keys());
  const turns = TURNS.map((turn) => [...cube_after(numbered, turn)].map((at) => at.charCodeAt(0)));
  const cubes = Array.from({ length: quick ? 5 : 20 }, () => shuffle_cube({ turns: 6 }).position);
  const runs = quick ? 3 : 5;
  /** @type {(heuristic: import("fewest").Heuristic) => (cube: string) => number} */
  const ours = (heuristic) => (cube) =>
    solve_cube(cube, { algorithm: "astar", heuristic, time_ms: Infinity, memory_mb: 512 }).stats
      .nodes;
  const searches = [
    (/** @type {string} */ cube) => plainAStar(cube, turns),
    ours("misplaced"),
    ours(misplaced),
  ];
  // The three searches take turns, so that a slow moment of the machine affects them alike.
  const rounds = Array.from({ length: runs }, () =>
    searches.map((search) => timed(() => cubes.reduce((sum, cube) => sum + search(cube), 0))),
  );
  const counts = new Set(rounds.flat().map(({ value }) => value));
  if (counts.size > 1) throw new Error(`The searches expanded ${[...counts].join(", ")} nodes.`);
  const [plain, builtIn, given] = searches.map((_, at) =>
    median(rounds.map((each) => each[at].ms)),
  );
  const sample = `${cubes.length} cubes of 6 moves, ${[...counts]} nodes, median of ${runs}`;
  printRatio('A* with "misplaced"', sample, builtIn, plain, "plain JavaScript", BUILT_IN_GOAL);
  printRatio("A* with a function", sample, given, plain, "plain JavaScript", FUNCTION_GOAL);
}
