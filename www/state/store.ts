/** One element's state: the document with its history, the settings, and what is going on. */

import { load, type Running } from "../runtime/client.js";
import { asFewestError, type FewestError } from "../runtime/errors.js";
import { rewind, seek } from "./actions.js";
import { readAttributes, SCRIPT, SETTINGS, withExercise } from "./attributes.js";
import { type Changes, type Doc, documentOf, pick, type Texts, withChanges } from "./document.js";
import type { Game, Kind } from "./game.js";
import { Hints } from "./hints.js";
import { begin, commit, type History, redo, undo } from "./history.js";
import { type Scene, sceneReader } from "./scene.js";
import { Solver } from "./solver.js";

export type Action<K extends Kind, Args extends unknown[]> = (
  scene: Scene<K>,
  ...args: Args
) => Doc;

/** Each move's arrow shows for as long again as the move takes. */
const PACE = 2;

export const setupNames = (game: Game) => [
  game.source,
  ...Object.keys({ ...game.terms, ...SCRIPT }),
];

export const settingNames = (game: Game) => Object.keys({ ...SETTINGS, ...game.looks });

export class Store<K extends Kind = Kind> {
  history: History<Doc> = begin(documentOf({}));
  /** The settings as text. */
  settings: Texts = {};
  loaded = false;
  /** What went wrong last, other than a fault in the attributes. */
  error: FewestError | null = null;
  /** The job that is making the next puzzle. */
  shuffling: Running<unknown> | null = null;
  readonly solver: Solver = new Solver(this);
  readonly hints: Hints = new Hints(this);
  readonly listeners = new Set<() => void>();

  readonly #read: (doc: Doc, settings: Texts, loaded: boolean) => Scene<K>;
  #clock: ReturnType<typeof setTimeout> | null = null;
  #ready: Promise<void> | null = null;

  constructor(readonly game: Game<K>) {
    this.#read = sceneReader(game);
  }

  get scene(): Scene<K> {
    return this.#read(this.history.present, this.settings, this.loaded);
  }

  get playing(): boolean {
    return this.#clock !== null;
  }

  get canUndo(): boolean {
    const { mode, step } = this.scene;
    return this.history.past.length > 0 || (mode === "hand" && step > 0);
  }

  /** Loads the solver. It never rejects: a failure is shown in place. */
  wake(): Promise<void> {
    this.#ready ??= load().then(
      () => {
        this.loaded = true;
        this.error = null;
        this.changed();
      },
      (error: unknown) => {
        this.#ready = null;
        this.fail(error);
      },
    );
    return this.#ready;
  }

  /** A change that Undo takes back. */
  act<Args extends unknown[]>(action: Action<K, Args>, ...args: Args): void {
    this.actInRun(undefined, action, ...args);
  }

  /** The same, but Undo takes back together all that follow each other under this name. */
  actInRun<Args extends unknown[]>(
    run: string | undefined,
    action: Action<K, Args>,
    ...args: Args
  ) {
    this.travel(commit(this.history, action(this.scene, ...args), run));
  }

  /** A change that is not worth an Undo of its own, such as a move of the cursor. */
  amend<Args extends unknown[]>(action: Action<K, Args>, ...args: Args): void {
    this.travel({ ...this.history, present: action(this.scene, ...args) });
  }

  undo(): void {
    // A game may have more moves than the history that was stored with it.
    if (this.history.past.length > 0) this.travel(undo(this.history));
    else if (this.canUndo) this.amend(rewind, this.scene.step - 1);
  }

  redo(): void {
    this.travel(redo(this.history));
  }

  /** Whatever a person does ends playback, and a shuffle that would overwrite it. */
  travel(history: History<Doc>): void {
    this.history = history;
    this.error = null;
    this.#stopClock();
    this.stopShuffling();
  }

  set(changes: Changes): void {
    this.settings = withChanges(this.settings, changes);
    this.changed();
  }

  /** Attributes that the page has changed. Its new puzzle starts a new history. */
  configure(changes: Changes): void {
    const { game } = this;
    this.settings = withChanges(this.settings, pick(changes, settingNames(game)));
    const given = pick(changes, setupNames(game));
    const before = this.history.present;
    const setup = withChanges(before.setup, given);
    const { mode } =
      "mode" in changes || changes.exercise
        ? readAttributes(SETTINGS, withExercise(this.settings)).values
        : before;
    const fresh = documentOf(setup, mode);
    if ([game.source, "rules", "moves"].some((name) => name in given)) {
      this.travel(begin(fresh));
    } else if (Object.keys(given).length > 0 || mode !== before.mode) {
      const { step } = "step" in given ? fresh : before;
      const original = withChanges(before.original, given);
      this.amend(() => ({ ...before, setup, original, step, mode }));
    } else this.changed();
  }

  /** Makes the next puzzle, unless the person does something else first. */
  shuffle<Made>(running: Running<Made>, lay: Action<K, [Made]>): void {
    this.pause();
    this.shuffling?.stop();
    const shuffling: Running<unknown> = {
      stop: running.stop,
      result: running.result.then(
        (made) => this.shuffling === shuffling && this.act(lay, made),
        (error: unknown) => {
          this.stopShuffling();
          this.fail(error);
        },
      ),
    };
    this.shuffling = shuffling;
    this.changed();
  }

  stopShuffling(): void {
    this.shuffling?.stop();
    this.shuffling = null;
    this.changed();
  }

  play(): void {
    const { step, first, last } = this.scene;
    if (this.playing || first === last) return;
    const run = `play ${performance.now()}`;
    const advance = (to: number) => {
      this.history = commit(this.history, seek(this.scene, to), run);
      const wait = (PACE * this.game.moveMilliseconds) / this.scene.settings.speed;
      this.#clock = to < last ? setTimeout(advance, wait, to + 1) : null;
      this.changed();
    };
    this.#clock = setTimeout(advance, 0, step === last ? first : step + 1);
    this.changed();
  }

  pause(): void {
    this.#stopClock();
    this.changed();
  }

  /** Ends all work. */
  rest(): void {
    this.solver.cancel();
    this.hints.dismiss();
    this.stopShuffling();
    this.pause();
  }

  fail(caught: unknown): void {
    this.error = asFewestError(caught);
    this.changed();
  }

  changed(): void {
    this.solver.review();
    this.hints.review();
    for (const listener of this.listeners) listener();
  }

  #stopClock(): void {
    if (this.#clock !== null) clearTimeout(this.#clock);
    this.#clock = null;
  }
}
