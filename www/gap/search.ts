/** The search behind Solve and Hint: for a win, and in a game with redeals also for a plan. */

import { isSmallDevice, type Running, runJob } from "../runtime/client.js";
import type { GapPlan, HeuristicName } from "../runtime/types.js";
import type { Report, SearchRequest } from "../state/game.js";
import { boardOf } from "./cards.js";
import type { Gap } from "./game.js";

/** A plan for Montana is seldom proved, so once a win is ruled out it gets only this long. */
const PLAN_MS = 2000;

/** A phone kills a tab that takes the solver's usual share. */
export const memoryLimit = () => (isSmallDevice() ? { memory_mb: 128 } : {});

export const optionsOf = ({ algorithm, rules, heuristic, weight }: Gap["terms"]) => ({
  algorithm,
  rules,
  ...(heuristic && { heuristic: heuristic as HeuristicName }),
  ...(weight && { weight: Number(weight) }),
});

export function search(request: SearchRequest<Gap>): Running<Report<Gap>> {
  const { board, terms, options, earlier, rounds, progress } = request;
  const { algorithm, ...chosen } = {
    ...optionsOf(terms),
    rules: board.rules,
    ...memoryLimit(),
    ...(earlier && { time_ms: Infinity }),
    ...options,
  };
  const { redeals } = boardOf(board.position, board.rules);
  if (algorithm !== "auto" || redeals === 0 || rounds === undefined)
    return runJob("solve_gap", board.position, { algorithm, ...chosen }, progress);

  const mayRedeal = rounds < redeals;
  function asReport({ placed, cards, ...result }: GapPlan): Report<Gap> {
    if (result.status === "solved") return result;
    const { moves, status, stopped_by } = result;
    const isLost = status === "unsolvable";
    const unsolved = { moves: [], length: null, optimal: false };
    const report = { ...result, ...unsolved, stopped_by: isLost ? null : stopped_by };
    return isLost && !mayRedeal ? report : { ...report, plan: { moves, placed, cards, mayRedeal } };
  }

  let lostAt = Infinity;
  const running: Running<GapPlan> = runJob("plan_gap", board.position, chosen, (plan) => {
    const { time_ms } = plan.stats;
    if (plan.status === "unsolvable") lostAt = Math.min(lostAt, time_ms);
    if (time_ms >= lostAt + (mayRedeal ? PLAN_MS : 0)) running.stop();
    progress?.(asReport(plan));
  });
  return { ...running, result: running.result.then(asReport) };
}
