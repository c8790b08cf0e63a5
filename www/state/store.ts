/** One element's state: the document with its history, the knowledge, the settings and any work going on. */

import { load, loadNow, type Running } from "../runtime/client.js";
import { asFewestError, type FewestError } from "../runtime/errors.js";
import { changeSetup, rewind, seek } from "./actions.js";
import { readAttributes, SCRIPT, SETTINGS, withExercise } from "./attributes.js";
import {
  type Changes,
  type Doc,
  documentOf,
  pick,
  sameTexts,
  type Texts,
  withChanges,
} from "./document.js";
import { assignGuidance, FigureSteps } from "./figures.js";
import { attempt } from "./helpers.js";
import { Hints } from "./hints.js";
import { begin, commit, type History, mapHistory, redo, undo } from "./history.js";
import { type Fact, type Knowledge, verdictOn, withFacts } from "./knowledge.js";
import { type PuzzleModel, type PuzzleTypes, subjectOf } from "./model.js";
import { isDraft, loadDraft, restoreFormat2 } from "./old-formats.js";
import { restore, type SavedState, save } from "./saving.js";
import { type Scene, sceneReader } from "./scene.js";
import { Solver } from "./solver.js";
import type { Verdict } from "./verdict.js";

export type Action<P extends PuzzleTypes, Args extends unknown[]> = (
  scene: Scene<P>,
  ...args: Args
) => Doc<P>;

/** In playback a step lasts this many times its animation, which leaves time to see the next arrow. */
const STEP_DURATION = 2;

export const setupNames = (model: PuzzleModel) => [
  model.source,
  ...Object.keys({ ...model.solveOptions, ...SCRIPT }),
];

export const settingNames = (model: PuzzleModel) =>
  Object.keys({ ...SETTINGS, ...model.displaySettings });

export class Store<P extends PuzzleTypes = PuzzleTypes> {
  history: History<Doc<P>>;
  knowledge: Knowledge<P> = new Map();
  /** The settings, as the text of their attributes. */
  settings: Texts = {};
  /** Whether the WebAssembly module is ready. */
  loaded = false;
  /** What went wrong last, other than a bad attribute. */
  error: FewestError | null = null;
  /** The job that is making the next puzzle. */
  shuffling: Running<unknown> | null = null;
  readonly solver: Solver<P> = new Solver(this);
  readonly hints: Hints<P> = new Hints(this);
  readonly figure: FigureSteps = new FigureSteps(this);
  readonly listeners = new Set<() => void>();

  readonly #readScene: ReturnType<typeof sceneReader<P>>;
  #playbackTimer: ReturnType<typeof setTimeout> | null = null;
  #loading: Promise<void> | null = null;
  /** The part of opening an old format that has to wait for the module. */
  #restOfOpening: (() => void) | null = null;

  constructor(readonly model: PuzzleModel<P>) {
    this.history = begin(documentOf({}, model.blankOwn));
    this.#readScene = sceneReader(model);
  }

  get scene(): Scene<P> {
    return this.#readScene(this.history.present, this.knowledge, this.settings, this.loaded);
  }

  /** The scene that another document would give. */
  sceneOf(doc: Doc<P>): Scene<P> {
    return sceneReader(this.model)(doc, this.knowledge, this.settings, this.loaded);
  }

  get playing(): boolean {
    return this.#playbackTimer !== null;
  }

  /** The steps that `seek` moves among: the player's or, while that has no moves, a figure's. */
  get steps(): { step: number; first: number; last: number } {
    const { figure, scene } = this;
    return figure.takesSteps ? { step: figure.step, first: 0, last: figure.last } : scene;
  }

  get canUndo(): boolean {
    const { mode, step } = this.scene;
    return this.history.past.length > 0 || (mode === "hand" && step > 0);
  }

  /** Loads the module. It never rejects, since a failure is shown in the element. */
  loadModule(): Promise<void> {
    this.#loading ??= load().then(
      () => this.#finishLoading(),
      (error: unknown) => {
        this.#loading = null;
        this.fail(error);
      },
    );
    return this.#loading;
  }

  /** Loads the module without waiting, if its bytes are at hand. */
  loadModuleNow(): void {
    if (!this.loaded && attempt(loadNow).value) this.#finishLoading();
  }

  /** Makes a change that Undo takes back. */
  act<Args extends unknown[]>(action: Action<P, Args>, ...args: Args): void {
    this.actInRun(undefined, action, ...args);
  }

  /** Like `act`, but changes in a row with the same `run` name, such as one drag, share one Undo. */
  actInRun<Args extends unknown[]>(
    run: string | undefined,
    action: Action<P, Args>,
    ...args: Args
  ) {
    const before = this.scene;
    const next = action(before, ...args);
    this.setHistory(commit(this.history, next, run && `${run} ${next.id}`));
    if (this.#shouldAskAgain(before)) this.solver.start({ sharesUndo: true });
  }

  /** Makes a change that is not worth an Undo of its own, such as a move of the cursor. */
  amend<Args extends unknown[]>(action: Action<P, Args>, ...args: Args): void {
    this.setHistory({ ...this.history, present: action(this.scene, ...args) });
  }

  /** Makes a change that the person did not ask for, so it has no Undo and does not end playback. */
  update<Args extends unknown[]>(action: Action<P, Args>, ...args: Args): void {
    this.history = { ...this.history, present: action(this.scene, ...args) };
    this.changed();
  }

  undo(): void {
    // A game that came in a link has moves but no history.
    if (this.history.past.length > 0) this.setHistory(undo(this.history));
    else if (this.canUndo) this.#undoUnrecordedMove();
  }

  redo(): void {
    this.setHistory(redo(this.history));
  }

  /** Whatever a person does ends playback, and also a shuffle that would take their puzzle away. */
  setHistory(history: History<Doc<P>>): void {
    this.history = history;
    this.error = null;
    this.#stopPlayback();
    this.stopShuffling();
  }

  /** Adds a verdict on a board to the knowledge, on behalf of a document. */
  learn(
    board: P["board"],
    solveOptions: P["solveOptions"],
    verdict: Verdict<P>,
    id = this.scene.doc.id,
  ): void {
    const position = subjectOf(this.model, board, solveOptions);
    const question = { position, solveOptions: pick(solveOptions, this.model.questionOptions) };
    this.addFacts([{ ...question, verdict, documents: [id] }]);
  }

  addFacts(facts: Fact<P>[]): void {
    this.knowledge = withFacts(this, facts);
    this.changed();
  }

  /** The history and the knowledge, as text to store. */
  save(): string {
    return save({ history: this.history, facts: [...this.knowledge.values()] });
  }

  /** Opens stored text of any release, and says whether it could be read. What is known already stays. */
  open(text: string): boolean {
    const { model } = this;
    const current = restore(model, text);
    const saved = current ?? restoreFormat2(model, text);
    if (saved) this.openSaved(saved);
    else if (!isDraft(text)) return false;
    if (current) return true;

    const { respell = (setup) => setup } = model.oldFormats;
    const respelt = (doc: Doc<P>) => ({
      ...doc,
      setup: respell(doc.setup),
      original: respell(doc.original),
    });
    this.#restOfOpening = saved
      ? () => this.setHistory(mapHistory(this.history, respelt))
      : () => this.amend(loadDraft, text);
    if (this.loaded) this.#finishOpening();
    else if (!saved) this.loadModule();
    return true;
  }

  openSaved({ history, facts }: SavedState<P>): void {
    this.knowledge = withFacts(this, facts);
    this.#replaceHistory(history);
  }

  set(changes: Changes): void {
    this.settings = withChanges(this.settings, changes);
    this.changed();
  }

  /** Takes attributes that the page has changed. A new puzzle from the page starts a new history. */
  configure(changes: Changes): void {
    const { model } = this;
    const before = this.history.present;
    const { changes: given, settings } = assignGuidance(
      pick(changes, setupNames(model)),
      before.setup,
      withChanges(this.settings, pick(changes, settingNames(model))),
    );
    this.settings = settings;
    const setup = withChanges(before.setup, given);
    const { mode } =
      "mode" in changes || changes.exercise
        ? readAttributes(SETTINGS, withExercise(this.settings)).values
        : before;
    const fresh = documentOf<P>(setup, model.blankOwn, mode);
    if ([...model.puzzleAttributes, "moves"].some((name) => name in given)) {
      this.#replaceHistory(begin(fresh));
    } else if (Object.keys(given).length > 0 || mode !== before.mode) {
      // The page's options are taken as they are, so that a clash between them shows as an error.
      const options = pick(given, Object.keys(model.solveOptions));
      const { moves } = this.loaded ? changeSetup(this.scene, options) : before;
      const { step } = "step" in given ? fresh : before;
      const original = withChanges(before.original, given);
      if (!sameTexts(withChanges(before.setup, options), before.setup)) this.solver.abandon();
      this.amend(() => ({ ...before, setup, original, moves, step, mode }));
    } else this.changed();
  }

  /** Makes the next puzzle, unless the person does something else first. */
  shuffle<Made>(running: Running<Made>, lay: Action<P, [Made]>): void {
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

  seek(step: number): void {
    if (this.figure.takesSteps) this.figure.seek(step);
    else this.amend(seek, step);
  }

  play(): void {
    const { step, first, last } = this.scene;
    if (this.playing || first === last) return;
    const run = `play ${performance.now()}`;
    const advance = (to: number) => {
      this.history = commit(this.history, seek(this.scene, to), run);
      const wait = (STEP_DURATION * this.model.moveMilliseconds) / this.scene.settings.speed;
      this.#playbackTimer = to < last ? setTimeout(advance, wait, to + 1) : null;
      this.changed();
    };
    this.#playbackTimer = setTimeout(advance, 0, step === last ? first : step + 1);
    this.changed();
  }

  pause(): void {
    this.figure.pause();
    this.#stopPlayback();
    this.changed();
  }

  /** Ends every search, shuffle and playback. */
  stopAll(): void {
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
    this.solver.dropIfOutdated();
    this.hints.dismissIfOutdated();
    this.figure.resetIfOutdated();
    for (const listener of this.listeners) listener();
  }

  /**
   * After a change of options has withdrawn the answer, the new question is asked at once for
   * someone who is part of the way through, and if its answer is known already.
   */
  #shouldAskAgain(before: Scene<P>): boolean {
    const { model, doc, board, answer, solveOptions, mode } = this.scene;
    const isWithdrawn = before.answer && !answer && before.doc.id === doc.id;
    if (
      !isWithdrawn ||
      !board ||
      mode !== "solution" ||
      sameTexts(before.solveOptions, solveOptions)
    )
      return false;
    const isPartWay = !!doc.moves?.length;
    return (
      isPartWay || verdictOn(this, subjectOf(model, board, solveOptions), solveOptions) !== null
    );
  }

  /** A search that was asked for but has not started yet was meant for the puzzle before. */
  #replaceHistory(history: History<Doc<P>>): void {
    this.solver.abandon();
    this.#restOfOpening = null;
    this.setHistory(history);
  }

  #finishLoading(): void {
    this.loaded = true;
    this.error = null;
    this.#finishOpening();
    this.changed();
  }

  #finishOpening(): void {
    const rest = this.#restOfOpening;
    this.#restOfOpening = null;
    rest?.();
  }

  #undoUnrecordedMove(): void {
    const { present, future } = this.history;
    const earlier = rewind(this.scene, this.scene.step - 1);
    this.setHistory({ past: [], present: earlier, future: [present, ...future] });
  }

  #stopPlayback(): void {
    if (this.#playbackTimer !== null) clearTimeout(this.#playbackTimer);
    this.#playbackTimer = null;
  }
}
