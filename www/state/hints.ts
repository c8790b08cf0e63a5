/** Hints for play by hand. */

import type { Running } from "../runtime/client.js";
import { boardAt, type Kind, type Report, withAlgorithm } from "./game.js";
import type { Store } from "./store.js";

/** A move to try, or the reason why there is none. */
export type Hint = Kind["move"] | "searching" | "unsolvable" | "unknown" | "redealNow";

/** Once it has any win, a hint's search gets this long to shorten it. */
const POLISH_MS = 700;

const subjectOf = (terms: object, position?: string) => JSON.stringify([terms, position]);

export class Hints {
  /**
   * The moves of the last solution found. Fresh searches need not agree, so without this someone
   * who follows every hint could go round in circles.
   */
  #known = new Map<string, Hint>();
  /** The search that found them, if they are no win but a plan. */
  planned: Report | null = null;
  #rounds = 0;
  #asked: { subject: string; running?: Running<Report> } | null = null;

  constructor(private readonly store: Store) {}

  get current(): Hint | null {
    return this.#asked && (this.#known.get(this.#asked.subject) ?? "searching");
  }

  ask(): void {
    const { store } = this;
    const { game, board, terms, doc } = store.scene;
    if (!board || game.isGoal(board, terms) || this.current === "searching") return;
    const subject = subjectOf(terms, board.position);
    this.#asked = { subject };
    // A redeal may give the very position that it began from.
    if (this.#rounds !== doc.rounds.length) this.#known.clear();
    this.#rounds = doc.rounds.length;
    if (!this.#known.has(subject)) {
      const running: Running<Report> = game.search({
        board,
        terms: withAlgorithm(terms, "auto"),
        rounds: doc.rounds.length,
        progress: ({ status, stats }) =>
          status === "solved" && stats.time_ms > POLISH_MS && running.stop(),
      });
      this.#asked.running = running;
      running.result.then(
        (report) => {
          if (this.#asked?.running !== running) return;
          const { status, moves, plan } = report;
          const line = game.replay(board, plan?.moves ?? moves);
          const end = subjectOf(terms, boardAt(line, line.moves.length).position);
          const last = status === "unsolvable" ? status : "unknown";
          this.planned = plan ? report : null;
          this.#known = new Map([[end, plan?.mayRedeal ? "redealNow" : last]]);
          for (const [step, move] of line.moves.entries())
            this.#known.set(subjectOf(terms, boardAt(line, step).position), move);
          store.changed();
        },
        (error: unknown) => {
          this.dismiss();
          store.fail(error);
        },
      );
    }
    store.changed();
  }

  dismiss(): void {
    this.#asked?.running?.stop();
    this.#asked = null;
  }

  /** Drops a hint that is about another board than the one shown. */
  review(): void {
    if (!this.#asked) return;
    const { terms, board } = this.store.scene;
    if (this.#asked.subject !== subjectOf(terms, board?.position)) this.dismiss();
  }
}
