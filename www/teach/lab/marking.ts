/** Whether an attempt passes `exercise="heuristic"`, and if not, the first reason why. */

import { labText as text } from "../../text/lab.js";
import type { Phrase } from "../../text/say.js";
import { type Attempt, excessOf, isUnfinished, nodesOf, type Request } from "./evaluate.js";

export interface Marking {
  passed: boolean;
  phrase: Phrase;
  nodes: number | null;
}

/** `null` if the attempt was none at the exercise, or ended through no fault of the code. */
export function markOf(request: Request, attempt: Attempt, under: number | null): Marking | null {
  const { trials, findings, fault } = attempt;
  if (!request.runs || fault?.kind === "stopped" || fault?.kind === "no_sandbox") return null;
  if (!trials || !findings) return { passed: false, phrase: text.markFailed, nodes: null };
  const { audit } = findings;
  const { algorithm, weight } = request.strategy;
  const nodes = nodesOf(trials, "own");
  // Only these searches owe a shortest solution to an admissible heuristic.
  const isExact = algorithm !== "greedy" && weight <= 1;
  const objections: [unknown, Phrase][] = [
    [audit.overestimate, text.markOverestimate],
    [isExact && trials.some(({ traces, best }) => excessOf(traces.own, best)), text.markLonger],
    [audit.inconsistency, text.markInconsistent],
    [
      audit.stopped_by || trials.some(({ traces }) => isUnfinished(traces.own)),
      text.markUnfinished,
    ],
    [under !== null && nodes >= under, text.markTooMany],
  ];
  const [, objection] = objections.find(([holds]) => holds) ?? [];
  return { passed: !objection, phrase: objection ?? text.markPassed, nodes };
}
