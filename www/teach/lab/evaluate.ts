/** Carries out one press of Run or Check on the student's code. */

import type { AnyMove, HeuristicAudit, Trace } from "../../runtime/types.js";
import type { RunJob, Running } from "../../runtime/worker-client.js";
import {
  type Line,
  type PuzzleModel,
  type PuzzleTypes,
  type Report,
  withAlgorithm,
} from "../../state/model.js";
import { HEURISTICS, type PuzzleSearches, type Strategy } from "../puzzle-adapter.js";
import { type HeuristicSandbox, SandboxClosed } from "../sandbox/heuristic-sandbox.js";
import type { Failure } from "../sandbox/messages.js";

/** "own" is the student's heuristic. The others are built in. */
export const COMPARED_HEURISTICS = ["own", ...HEURISTICS] as const;
export type ComparedHeuristic = (typeof COMPARED_HEURISTICS)[number];

export const MEMORY_MB = 32;
/** With a heuristic written in JavaScript, a search of this size takes a second or two. */
const MAX_NODES = { cube: 1_000_000, gap: 200_000 };

/** The limit of each search. It is raised for an exercise that allows more nodes. */
export const maxNodes = ({ name }: PuzzleModel, nodeLimit: number | null) =>
  Math.max(MAX_NODES[name], nodeLimit ?? 0);

export interface LabPuzzle {
  /** The text from the attribute `puzzles`. It is empty for the board on screen. */
  source: string;
  board: PuzzleTypes["board"];
  solveOptions: PuzzleTypes["solveOptions"];
}

export interface EvaluationRequest {
  code: string;
  puzzles: [LabPuzzle, ...LabPuzzle[]];
  strategy: Required<Pick<Strategy, "algorithm" | "weight">>;
  /** The limit of each search. There is no time limit, so the counts are the same on every device. */
  max_nodes: number;
  shouldSearch: boolean;
  shouldCheck: boolean;
}

/** The searches of one puzzle, one for each heuristic. `best` is the answer of Fewest's own solver. */
export interface PuzzleResult extends LabPuzzle {
  traces: Record<ComparedHeuristic, Trace>;
  best: Report;
}

/** Moves that show the heuristic to be wrong, with its estimate of each board along them. */
export interface Counterexample {
  line: Line;
  moves: AnyMove[];
  estimates: number[];
}

export interface CheckResult {
  audit: HeuristicAudit<AnyMove>;
  /** For an overestimate this is a shortest solution. For an inconsistency it is a single move. */
  counterexample: Counterexample | null;
}

export interface Evaluation {
  /** `count` is the number of nodes searched or positions checked so far. */
  progress: { phase: "starting" | "searching" | "checking"; count: number };
  /** What the code has printed with `console.log`. */
  logs: string[];
  results?: PuzzleResult[];
  check?: CheckResult;
  failure?: Failure;
}

/** Where the work is done, which differs between a page and `fewest mark`. */
export interface Environment {
  model: PuzzleModel;
  searches: PuzzleSearches;
  createSandbox(code: string, log: (text: string) => void): HeuristicSandbox;
  /** Runs Fewest's own solver. */
  solve(puzzle: Pick<PuzzleTypes, "board" | "solveOptions">): Running<Report>;
  /** Runs the searches with built-in heuristics. Without it they are left out, as marking needs none. */
  runBuiltIn?: RunJob;
}

export function evaluate(
  request: EvaluationRequest,
  { model, searches, createSandbox, solve, runBuiltIn }: Environment,
  onChange: (evaluation: Evaluation) => void = () => {},
): Running<Evaluation> {
  const { code, puzzles, strategy, max_nodes } = request;
  let state: Evaluation = { progress: { phase: "starting", count: 0 }, logs: [] };
  let isStopped = false;
  let trustedJob: Running<unknown> | undefined;
  function update(changes: Partial<Evaluation>): void {
    state = { ...state, ...changes };
    onChange(state);
  }
  const sandbox = createSandbox(code, (text) => update({ logs: [...state.logs, text] }));

  /** Awaits a job that does not call the student's code, and so runs outside the sandbox. */
  async function runTrusted<Result>(running: Running<Result>): Promise<Result> {
    trustedJob = running;
    const result = await running.result;
    if (isStopped) throw new SandboxClosed({ kind: "stopped" });
    return result;
  }

  async function searchAll(): Promise<PuzzleResult[]> {
    const options = { ...strategy, max_nodes, memory_mb: MEMORY_MB, time_ms: Infinity };
    const results: PuzzleResult[] = [];
    for (const puzzle of puzzles) {
      const { board, solveOptions } = puzzle;
      const before = totalNodes(results, "own");
      const own = await searches.trace(sandbox.run, board, solveOptions, options, ({ result }) =>
        update({ progress: { phase: "searching", count: before + result.stats.nodes } }),
      ).result;
      const traces = { own } as PuzzleResult["traces"];
      if (runBuiltIn) {
        for (const heuristic of HEURISTICS) {
          const running = searches.trace(runBuiltIn, board, solveOptions, {
            ...options,
            heuristic,
          });
          traces[heuristic] = await runTrusted(running);
        }
      }
      const best = await runTrusted(
        solve({ board, solveOptions: withAlgorithm(solveOptions, "auto") }),
      );
      results.push({ ...puzzle, traces, best });
    }
    return results;
  }

  async function runCheck(): Promise<CheckResult> {
    const [{ board, solveOptions }] = puzzles;
    const options = { ...searches.auditOptions(board, solveOptions), time_ms: Infinity };
    // The sandbox replaces "none" with the student's heuristic.
    const audited = { puzzle: model.name, heuristic: "none" } as const;
    const audit = await sandbox.run("audit_heuristic", audited, options, ({ checked }) =>
      update({ progress: { phase: "checking", count: checked } }),
    ).result;
    const { overestimate, inconsistency } = audit;
    const found =
      overestimate ?? (inconsistency && { ...inconsistency, moves: [inconsistency.move] });
    if (!found) return { audit, counterexample: null };
    const start = model.read({
      [model.source]: found.position,
      rules: solveOptions.rules ?? "",
    }).board;
    const line = model.replay(start, found.moves);
    const estimates = await sandbox.estimate(line.boards.map(({ position }) => position));
    return { audit, counterexample: { line, moves: found.moves, estimates } };
  }

  async function work(): Promise<Evaluation> {
    try {
      await sandbox.open();
      const results = request.shouldSearch && { results: await searchAll() };
      const check = request.shouldCheck && { check: await runCheck() };
      return { ...state, ...results, ...check };
    } catch (caught) {
      if (caught instanceof SandboxClosed) return { ...state, failure: caught.failure };
      throw caught;
    } finally {
      sandbox.close();
    }
  }

  return {
    result: work(),
    stop() {
      isStopped = true;
      sandbox.close();
      trustedJob?.stop();
    },
  };
}

export const totalNodes = (results: PuzzleResult[], heuristic: ComparedHeuristic) =>
  results.reduce((sum, { traces }) => sum + traces[heuristic].result.stats.nodes, 0);

export const isUnfinished = ({ result }: Trace) => result.status === "unknown";

/** How many moves longer a search's solution is than the best known. */
export const extraMoves = ({ result }: Trace, best: Report) =>
  Math.max(0, (result.length ?? 0) - (best.length ?? Infinity));

/** Whether this search must find a shortest solution whenever its heuristic is admissible. */
export const guaranteesShortest = ({ algorithm, weight }: EvaluationRequest["strategy"]) =>
  algorithm !== "greedy" && weight <= 1;
