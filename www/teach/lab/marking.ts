/** Decides whether code passes `exercise="heuristic"`. If it does not, gives the first reason. */

import { labText as text } from "../../text/lab.js";
import type { Phrase } from "../../text/say.js";
import {
  type Evaluation,
  type EvaluationRequest,
  extraMoves,
  guaranteesShortest,
  isUnfinished,
  totalNodes,
} from "./evaluate.js";

export interface Grade {
  passed: boolean;
  phrase: Phrase;
  nodes: number | null;
}

/** Returns `null` after Check, which is not marked, and if the code was stopped or never started. */
export function gradeOf(
  request: EvaluationRequest,
  evaluation: Evaluation,
  nodeLimit: number | null,
): Grade | null {
  const { results, check, failure } = evaluation;
  if (!request.shouldSearch || failure?.kind === "stopped" || failure?.kind === "no_sandbox")
    return null;
  if (!results || !check) return { passed: false, phrase: text.markFailed, nodes: null };
  const { audit } = check;
  const nodes = totalNodes(results, "own");
  const mustBeShortest = guaranteesShortest(request.strategy);
  const reasonsToFail: [applies: unknown, reason: Phrase][] = [
    [audit.overestimate, text.markOverestimate],
    [
      mustBeShortest && results.some(({ traces, best }) => extraMoves(traces.own, best)),
      text.markLonger,
    ],
    [audit.inconsistency, text.markInconsistent],
    [
      audit.stopped_by || results.some(({ traces }) => isUnfinished(traces.own)),
      text.markUnfinished,
    ],
    [nodeLimit !== null && nodes >= nodeLimit, text.markTooMany],
  ];
  const [, reason] = reasonsToFail.find(([applies]) => applies) ?? [];
  return { passed: !reason, phrase: reason ?? text.markPassed, nodes };
}
