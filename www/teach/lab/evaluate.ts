/** One press of Run or Check: what is asked of the reader's code, and what comes of it. */

import type { Running } from "../../runtime/client.js";
import type { AnyMove, HeuristicAudit, Trace } from "../../runtime/types.js";
import { type Game, type Kind, type Line, type Report, withAlgorithm } from "../../state/game.js";
import { runTrace } from "../figures/figure.js";
import { HEURISTICS, type Strategy, type Textbook } from "../puzzle-adapter.js";
import type { Fault } from "../sandbox/messages.js";
import { Closed, Sandbox } from "../sandbox/sandbox.js";

export const CONTENDERS = ["own", ...HEURISTICS] as const;
export type Contender = (typeof CONTENDERS)[number];

export const MEMORY_MB = 32;

export interface Subject {
  /** How it was written, if it was. */
  source: string;
  board: Kind["board"];
  terms: Kind["terms"];
}

export interface Request {
  code: string;
  subjects: [Subject, ...Subject[]];
  strategy: Required<Pick<Strategy, "algorithm" | "weight">>;
  /** For each search. There is no limit of time, so every count repeats exactly. */
  max_nodes: number;
  runs: boolean;
  checks: boolean;
}

/** The searches of one puzzle. `best` is the answer of Fewest's own solver. */
export interface Trial extends Subject {
  traces: Record<Contender, Trace>;
  best: Report;
}

/** Boards in a row, with the reader's estimate of each. */
export interface Evidence {
  line: Line;
  moves: AnyMove[];
  estimates: number[];
}

export interface Findings {
  audit: HeuristicAudit<AnyMove>;
  /** The overestimate with a shortest solution, or else the move that is inconsistent. */
  evidence: Evidence | null;
}

export interface Attempt {
  /** What is going on, and how many nodes or positions it has come to. */
  doing: { task: "starting" | "searching" | "checking"; count: number };
  logs: string[];
  trials?: Trial[];
  findings?: Findings;
  fault?: Fault;
}

export function attempt(
  request: Request,
  { game, textbook }: { game: Game; textbook: Textbook },
  progress: (attempt: Attempt) => void,
): Running<Attempt> {
  const { code, subjects, strategy, max_nodes } = request;
  let state: Attempt = { doing: { task: "starting", count: 0 }, logs: [] };
  let isStopped = false;
  let beside: Running<unknown> | undefined;
  function learn(news: Partial<Attempt>): void {
    state = { ...state, ...news };
    progress(state);
  }
  const sandbox = new Sandbox(code, (text) => learn({ logs: [...state.logs, text] }));

  /** Awaits a job that runs outside the sandbox. */
  async function outside<Result>(running: Running<Result>): Promise<Result> {
    beside = running;
    const result = await running.result;
    if (isStopped) throw new Closed({ kind: "stopped" });
    return result;
  }

  async function runTrials(): Promise<Trial[]> {
    const options = { ...strategy, max_nodes, memory_mb: MEMORY_MB, time_ms: Infinity };
    const trials: Trial[] = [];
    for (const subject of subjects) {
      const { board, terms } = subject;
      const before = nodesOf(trials, "own");
      const own = await textbook.trace(sandbox.run, board, terms, options, ({ result }) =>
        learn({ doing: { task: "searching", count: before + result.stats.nodes } }),
      ).result;
      const traces = { own } as Trial["traces"];
      for (const heuristic of HEURISTICS) {
        const running = textbook.trace(runTrace, board, terms, { ...options, heuristic });
        traces[heuristic] = await outside(running);
      }
      const best = await outside(game.search({ board, terms: withAlgorithm(terms, "auto") }));
      trials.push({ ...subject, traces, best });
    }
    return trials;
  }

  async function check(): Promise<Findings> {
    const [{ board, terms }] = subjects;
    const options = { ...textbook.auditOptions(board, terms), time_ms: Infinity };
    // The sandbox puts the reader's heuristic in this one's place.
    const audited = { puzzle: game.name, heuristic: "none" } as const;
    const audit = await sandbox.run("audit_heuristic", audited, options, ({ checked }) =>
      learn({ doing: { task: "checking", count: checked } }),
    ).result;
    const { overestimate, inconsistency } = audit;
    const found =
      overestimate ?? (inconsistency && { ...inconsistency, moves: [inconsistency.move] });
    if (!found) return { audit, evidence: null };
    const start = game.read({ [game.source]: found.position, rules: terms.rules ?? "" }).board;
    const line = game.replay(start, found.moves);
    const estimates = await sandbox.estimate(line.boards.map(({ position }) => position));
    return { audit, evidence: { line, moves: found.moves, estimates } };
  }

  async function work(): Promise<Attempt> {
    try {
      await sandbox.open();
      const trials = request.runs && { trials: await runTrials() };
      const findings = request.checks && { findings: await check() };
      return { ...state, ...trials, ...findings };
    } catch (caught) {
      if (caught instanceof Closed) return { ...state, fault: caught.fault };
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
      beside?.stop();
    },
  };
}

export const nodesOf = (trials: Trial[], contender: Contender) =>
  trials.reduce((sum, { traces }) => sum + traces[contender].result.stats.nodes, 0);

export const isUnfinished = ({ result }: Trace) => result.status === "unknown";

/** How many moves longer this search's solution is than the best known. */
export const excessOf = ({ result }: Trace, best: Report) =>
  Math.max(0, (result.length ?? 0) - (best.length ?? Infinity));
