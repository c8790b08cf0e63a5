/**
 * The search behind Solve and Hint. It looks for a win and, in a game with redeals, also for a plan: the
 * play that leaves the most cards in sequence before the redeal.
 */

import { isSmallDevice, type Running, runJob } from "../runtime/client.js";
import type { GapPlan, GapResult, HeuristicName } from "../runtime/types.js";
import type { Report, SearchRequest } from "../state/model.js";
import { boardOf } from "./cards.js";
import type { Gap } from "./model.js";

/** A plan for Montana is seldom proved best, so once a win is ruled out it gets only this long. */
const PLAN_MS = 2000;

/** A phone may kill a tab that takes the solver's default amount of memory. */
export const memoryLimit = () => (isSmallDevice() ? { memory_mb: 128 } : {});

export const optionsOf = ({
  algorithm,
  rules,
  heuristic,
  weight,
  "max-length": limit,
}: Gap["solveOptions"]) => ({
  algorithm,
  rules,
  ...(heuristic && { heuristic: heuristic as HeuristicName }),
  ...(weight && { weight: Number(weight) }),
  ...(limit && { max_length: Number(limit) }),
});

export function search(request: SearchRequest<Gap>): Running<Report<Gap>> {
  const { board, solveOptions, doc, wantsPlan, options, known, isUnlimited, progress } = request;
  const { algorithm, ...chosen } = {
    ...optionsOf(solveOptions),
    rules: board.rules,
    ...memoryLimit(),
    ...(isUnlimited && { time_ms: Infinity }),
    ...(known && { known: known.join(" ") }),
    ...options,
  };
  const { redeals } = boardOf(board.position, board.rules);
  if (algorithm !== "auto" || "max_length" in chosen || redeals === 0 || !wantsPlan) {
    const asReport = (result: GapResult) => ({ ...result, details: {} });
    const running = runJob("solve_gap", board.position, { algorithm, ...chosen }, (result) =>
      progress?.(asReport(result)),
    );
    return { stop: running.stop, result: running.result.then(asReport) };
  }

  const mayRedeal = (doc?.own.rounds.length ?? 0) < redeals;
  function asReport({ placed: _placed, cards: _cards, ...result }: GapPlan): Report<Gap> {
    const { moves, status, stopped_by } = result;
    if (status === "solved") return { ...result, details: {} };
    const isLost = status === "unsolvable";
    const unsolved = { moves: [], length: null, optimal: false, details: {} };
    const report = { ...result, ...unsolved, stopped_by: isLost ? null : stopped_by };
    return isLost && !mayRedeal ? report : { ...report, plan: moves };
  }

  // The search time at which a win was ruled out. A plan is worth more time only if a redeal is
  // left.
  let lostAt = Infinity;
  const running: Running<GapPlan> = runJob("plan_gap", board.position, chosen, (plan) => {
    const { time_ms } = plan.stats;
    if (plan.status === "unsolvable") lostAt = Math.min(lostAt, time_ms);
    if (time_ms >= lostAt + (mayRedeal ? PLAN_MS : 0)) running.stop();
    progress?.(asReport(plan));
  });
  return { stop: running.stop, result: running.result.then(asReport) };
}
