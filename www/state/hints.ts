/**
 * Hints for play by hand. A hint is the first move of the best solution or plan that is known. Since
 * that only improves, someone who follows every hint cannot be led round in circles.
 */

import type { Running } from "../runtime/client.js";
import { type Kind, type Report, subjectOf, verdictOf, withAlgorithm } from "./game.js";
import { memo } from "./helpers.js";
import { knownSolution, recall } from "./knowledge.js";
import { isAtGoal, type Scene } from "./scene.js";
import type { Store } from "./store.js";
import type { Verdict } from "./verdict.js";

export interface Hint<K extends Kind = Kind> {
  isSearching: boolean;
  /** The move to try. Without one, the verdict says why there is none. */
  move: K["move"] | null;
  verdict: Verdict<K> | null;
}

/** Once it has any solution, a hint's search gets this long to shorten it. */
const SHORTENING_MS = 700;

const SEARCHING = { isSearching: true, move: null, verdict: null };

/** A hint comes from the usual search, even in an element that demonstrates a textbook one. */
const hintOptions = <K extends Kind>({ terms }: Scene<K>) => withAlgorithm(terms, "auto");

const questionOf = (scene: Scene) =>
  scene.board && JSON.stringify([subjectOf(scene.game, scene.board, scene.terms), scene.terms]);

function knownHint<K extends Kind>(scene: Scene<K>): Hint<K> {
  const { game, line, board, step } = scene;
  const verdict = line && recall(scene, line.boards.slice(0, step + 1), hintOptions(scene));
  const [text] = verdict?.plan?.moves ?? verdict?.moves ?? [];
  const move = board && text ? game.replay(board, text).moves[0] : null;
  return { isSearching: false, move: move ?? null, verdict };
}

export class Hints<K extends Kind = Kind> {
  #asked: { question: string | null; running?: Running<Report<K>> | undefined } | null = null;
  readonly #knownHint = memo(knownHint<K>);

  constructor(private readonly store: Store<K>) {}

  /** The hint for the board on screen, if one has been asked for. */
  get current(): Hint<K> | null {
    return this.#asked && (this.#asked.running ? SEARCHING : this.#knownHint(this.store.scene));
  }

  ask(): void {
    const { scene } = this.store;
    if (!scene.board || isAtGoal(scene) || this.#asked?.running) return;
    const { move, verdict } = this.#knownHint(scene);
    const isKnown = move || verdict?.plan || verdict?.status === "unsolvable";
    this.#asked = { question: questionOf(scene) };
    if (!isKnown) this.#search(scene, scene.board, this.#asked);
    this.store.changed();
  }

  dismiss(): void {
    this.#asked?.running?.stop();
    this.#asked = null;
  }

  /** Drops a hint that is about another board than the one on screen. */
  dismissIfOutdated(): void {
    if (this.#asked && this.#asked.question !== questionOf(this.store.scene)) this.dismiss();
  }

  #search(scene: Scene<K>, board: K["board"], asked: { running?: Running<Report<K>> | undefined }) {
    const { store } = this;
    const { game, doc, line, step } = scene;
    const terms = hintOptions(scene);
    const running: Running<Report<K>> = game.search({
      ...{ board, terms, doc, wantsPlan: true },
      known: line && game.takesKnown(terms) ? knownSolution(scene, line, step, terms) : null,
      progress({ status, stats }) {
        if (status === "solved" && stats.time_ms > SHORTENING_MS) running.stop();
      },
    });
    asked.running = running;
    running.result.then(
      (report) => {
        asked.running = undefined;
        // A plan that was cut short would be followed to its end without another search.
        if (asked === this.#asked) store.learn(board, terms, verdictOf(game, board, report));
      },
      (error: unknown) => {
        this.dismiss();
        store.fail(error);
      },
    );
  }
}
