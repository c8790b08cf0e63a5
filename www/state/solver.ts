/** One element's search. It fills in the answer to its question, and ends when that is withdrawn. */

import type { Running } from "../runtime/client.js";
import { fewestError } from "../runtime/errors.js";
import type { Result } from "../runtime/types.js";
import { ask, newPuzzle, showPlan, takeOffer } from "./actions.js";
import {
  type Doc,
  type Question,
  sameQuestion,
  type Texts,
  type Verdict,
  verdictOf,
} from "./document.js";
import { boardAt, type Report, textsOf } from "./game.js";
import { mapHistory } from "./history.js";
import { offerOf, solveStart } from "./scene.js";
import type { Store } from "./store.js";

type Options = Record<string, unknown>;

interface Request {
  /** A script's options. Without them a person has asked, who may follow the answer at once. */
  options?: Options;
  /** The step to start from, if not the usual one. */
  from?: number;
  /** To improve on the answer in hand, for as long as it takes. */
  further?: boolean;
  /** The same tap has just changed the puzzle, so one Undo takes back both. */
  joinsLast?: boolean;
}

interface Search {
  question: Question | null;
  running: Running<Report> | null;
  stopped: boolean;
}

/** A person's first answer waits this long for a shorter one, so that it is not swapped as they read. */
const SETTLE_MS = 1500;

const toResult = ({ outlook: _, plan: __, ...result }: Report): Result<unknown> => result;

export class Solver {
  /** The running search's latest word. */
  latest: Report | null = null;
  tell: (event: "progress" | "result", result: Result<unknown>) => void = () => {};
  #search: Search | null = null;

  constructor(private readonly store: Store) {}

  get searching(): boolean {
    return this.#search !== null;
  }

  async solve(request: Request = {}): Promise<Result<unknown>> {
    const { store } = this;
    this.cancel();
    const search: Search = { question: null, running: null, stopped: false };
    this.#search = search;
    try {
      const { on_progress: onProgress, ...options } = checked(request.options ?? {});
      await store.wake();
      while (store.shuffling && !search.stopped) await store.shuffling.result;
      const result = search.stopped
        ? nothingYet(store)
        : await this.#run(search, request, options, onProgress);
      if (search !== this.#search) return { ...result, stopped_by: "caller" };
      this.#end(search);
      this.tell("result", result);
      return result;
    } catch (error) {
      this.#end(search);
      if (error !== store.scene.fault && error !== store.error) store.fail(error);
      throw error;
    }
  }

  /** For a search that nobody awaits. Its error is shown in place. */
  start(request?: Request): void {
    this.solve(request).catch(() => {});
  }

  /** Settles the search with the best so far. */
  cancel(): void {
    if (!this.#search) return;
    this.#search.stopped = true;
    this.#search.running?.stop();
  }

  /** Drops a search whose question the document no longer asks. */
  review(): void {
    const question = this.#search?.question;
    if (!question) return;
    const { answer, board } = this.store.scene;
    if (board && answer?.question === question) return;
    this.cancel();
    this.#search = this.latest = null;
  }

  async #run(search: Search, request: Request, options: Options, onProgress: unknown) {
    const { store } = this;
    this.#ask(request, options);
    const { doc, game, line, made, answer, terms } = store.scene;
    // A listener to the change may have made another.
    if (!line || !answer || search.stopped) return nothingYet(store);
    const board = boardAt(line, made.length);
    const { question } = answer;
    const learn = (report: Report, isLast: boolean) => {
      if (search !== this.#search) return;
      this.latest = report;
      if (isLast || request.options || request.further || report.stats.time_ms >= SETTLE_MS) {
        const moves = textsOf(game.replay(board, report.moves).moves);
        this.#record(question, verdictOf(report, moves), isLast && !!request.options);
      }
      if (isLast && report.plan) {
        const { moves, ...plan } = report.plan;
        store.amend(showPlan, textsOf(game.replay(board, moves).moves), plan);
      }
      store.changed();
    };
    const thrown: unknown[] = [];
    search.question = question;
    search.running = game.search({
      board,
      terms,
      // A script gets the moves that it is told of, and no plan.
      ...(!request.options && { rounds: doc.rounds.length }),
      source: doc.setup[game.source],
      options,
      earlier: request.further ? answer.verdict : null,
      progress: (report) => {
        learn(report, false);
        if (search !== this.#search) return;
        this.tell("progress", toResult(report));
        if (search.stopped || typeof onProgress !== "function") return;
        try {
          if (onProgress(toResult(report)) !== false) return;
        } catch (error) {
          thrown.push(error);
        }
        if (search === this.#search) this.cancel();
      },
    });
    store.changed();
    const report = await search.running.result;
    if (thrown.length > 0) throw thrown[0];
    learn(report, true);
    return toResult(report);
  }

  #ask({ from, further, joinsLast }: Request, options: Options): void {
    const { store } = this;
    const { game, line, board, fault } = store.scene;
    if (!line || !board) {
      const unfinished = fewestError(
        "unfinished_entry",
        "The entry in the editor is not complete.",
      );
      throw fault ?? (store.loaded ? unfinished : store.error);
    }
    if (further) return;
    const other = game.setupFor?.(boardAt(line, solveStart(store.scene)), options);
    if (other) store.act(newPuzzle, other);
    let given: Texts = {};
    try {
      given = game.termsGiven?.(options) ?? {};
    } catch {
      // The solver refuses the same options, and names them as its own.
    }
    const start = from ?? solveStart(store.scene);
    if (other || joinsLast) store.amend(ask, start, given);
    else store.act(ask, start, given);
  }

  /**
   * What is learnt holds in every document that asks the question, so Undo loses no proof. A better
   * solution is put in the player only while nobody can be following the one before.
   */
  #record(question: Question, verdict: Verdict, mayReplace: boolean): void {
    const { store } = this;
    store.history = mapHistory(store.history, (doc): Doc => {
      const { answer } = doc;
      const isWorse = (verdict.length ?? Infinity) > (answer?.verdict?.length ?? Infinity);
      if (!answer || isWorse || !sameQuestion(answer.question, question)) return doc;
      return { ...doc, answer: { ...answer, verdict } };
    });
    const { scene } = store;
    const isUnfollowed = mayReplace && !store.playing && scene.step === scene.made.length;
    if (offerOf(scene) !== null && (scene.answer?.shown.length === 0 || isUnfollowed))
      store.history = { ...store.history, present: takeOffer(scene) };
  }

  #end(search: Search): void {
    if (search !== this.#search) return;
    this.#search = this.latest = null;
    this.store.changed();
  }
}

const nothingYet = ({ scene: { terms } }: Store): Result<unknown> => ({
  status: "unknown",
  moves: [],
  length: null,
  optimal: false,
  lower_bound: 0,
  stopped_by: "caller",
  stats: { nodes: 0, time_ms: 0 },
  ...(terms.rules && { rules: terms.rules }),
});

/** Leaves out what is undefined. The solver checks the rest, but functions cannot be sent to it. */
function checked(options: Options): Options {
  if (typeof options !== "object" || Array.isArray(options)) {
    const details = { argument: "options", expected: "an object", found: typeof options };
    throw fewestError("bad_argument", "The options must be an object.", details);
  }
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  for (const [option, value] of given) {
    if ((typeof value === "function") === (option === "on_progress")) continue;
    const expected = option === "on_progress" ? "a function" : "a plain value";
    const details = { option, expected, found: typeof value };
    const message = `Option ${option} cannot be of type ${details.found}.`;
    throw fewestError("bad_option", message, details, { option });
  }
  return Object.fromEntries(given);
}
