/**
 * The uninformed searches as a textbook prints them, to check the real ones against. A puzzle is
 * `{ start, isGoal(state), successors(state) }`, whose states are text and whose successors are
 * `{ move, state, cost }`. Each search gives the states that it visited, in order, and its path.
 */

import { cube_after, read_cube, read_gap } from "fewest";
import { calls } from "./private-calls.js";

function remembered(compute) {
  const known = new Map();
  return (state) => known.get(state) ?? known.set(state, compute(state)).get(state);
}

export function gapPuzzle(layout, rules) {
  const boardOf = remembered((position) => calls.gap_board(position, { rules }));
  const after = (position, move) => calls.replay_gap(position, [move], { rules }).positions[0];
  return {
    start: read_gap(layout, { rules }).position,
    isGoal: (position) => boardOf(position).won,
    successors: remembered((position) =>
      boardOf(position).legal.map((move) => ({ move, state: after(position, move), cost: 1 })),
    ),
  };
}

export function cubePuzzle(scramble, metric) {
  const turns = [..."URFDLB"].flatMap((face) => [face, `${face}2`, `${face}'`]);
  const costOf = (turn) => (metric === "quarter" && turn.endsWith("2") ? 2 : 1);
  const solved = read_cube("").position;
  return {
    start: read_cube(scramble).position,
    isGoal: (position) => position === solved,
    successors: remembered((position) =>
      turns.map((move) => ({ move, state: cube_after(position, move), cost: costOf(move) })),
    ),
  };
}

const isSameFace = (previous, next) => typeof previous === "string" && previous[0] === next[0];
const isOtherOrder = (previous, next) =>
  typeof previous === "string" && ["DU", "LR", "BF"].includes(previous[0] + next[0]);

export function dfs({ start, isGoal, successors }, limit = Infinity) {
  const [visits, depths] = [[], new Map()];
  function search(state, g, path) {
    if (g > limit || (depths.has(state) && (limit === Infinity || depths.get(state) <= g))) return;
    depths.set(state, g);
    visits.push(state);
    if (isGoal(state)) return path;
    if (g === limit) return;
    for (const { move, state: next, cost } of successors(state)) {
      const found = !isSameFace(path.at(-1), move) && search(next, g + cost, [...path, move]);
      if (found) return found;
    }
  }
  return { moves: search(start, 0, []), visits };
}

export function iddfs({ start, isGoal, successors }, lastLimit = Infinity) {
  const visits = [];
  let wasCut = true;
  function search(states, left, path) {
    visits.push(states.at(-1));
    if (isGoal(states.at(-1))) return path;
    wasCut ||= left === 0;
    if (left === 0) return;
    for (const { move, state, cost } of successors(states.at(-1))) {
      const isRedundant = isSameFace(path.at(-1), move) || isOtherOrder(path.at(-1), move);
      if (cost > left || isRedundant || states.includes(state)) continue;
      const found = search([...states, state], left - cost, [...path, move]);
      if (found) return found;
    }
  }
  for (let limit = 0; limit <= lastLimit && wasCut; limit++) {
    wasCut = false;
    const moves = search([start], limit, []);
    if (moves) return { moves, visits };
  }
  return { moves: undefined, visits };
}

export function ucs({ start, isGoal, successors }, limit = Infinity) {
  // The frontier has a list of entries for each cost so far.
  const [visits, costs, frontier] = [[], new Map([[start, 0]]), [[{ state: start, path: [] }]]];
  for (let g = 0; g < frontier.length; g++) {
    for (const { state, path } of frontier[g] ?? []) {
      if (costs.get(state) < g) continue;
      visits.push(state);
      if (isGoal(state)) return { moves: path, visits };
      if (g === limit) continue;
      for (const { move, state: next, cost } of successors(state)) {
        if (g + cost > limit || g + cost >= (costs.get(next) ?? Infinity)) continue;
        costs.set(next, g + cost);
        frontier[g + cost] ??= [];
        frontier[g + cost].push({ state: next, path: [...path, move] });
      }
    }
  }
  return { moves: undefined, visits };
}

/** Every state that can be reached. */
export function allStates({ start, successors }) {
  const states = new Set([start]);
  for (const state of states) for (const next of successors(state)) states.add(next.state);
  return [...states];
}
