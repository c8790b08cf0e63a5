/** What the state needs to know of the figures that `explain` shows, before their code has loaded. */

import { GUIDANCE, listedFigures, SETTINGS, word } from "./attributes.js";
import { type Changes, pick, type Texts, withChanges } from "./document.js";
import { type Scene, solveStart } from "./scene.js";
import type { Store } from "./store.js";

export const FIGURES_WITH_STEPS = ["steps", "graph", "chart"];
/** These figures choose an algorithm by themselves if the attributes name none. */
const FIGURES_WITH_OWN_ALGORITHM = ["steps", "graph", "compare", "lab"];

/** The first figure in `explain` that is among `names`. An empty `explain` begins with `steps`. */
function firstFigure(explain: string | null, names: string[]): string | undefined {
  if (explain === null) return undefined;
  const listed = listedFigures(explain);
  return (listed.length > 0 ? listed : ["steps"]).find((name) => names.includes(name));
}

/** The first figure that has steps. The element's `step` controls it, and the others keep their own. */
export const leadingFigure = ({ settings }: Scene) =>
  firstFigure(settings.explain, FIGURES_WITH_STEPS);

/**
 * Puts the attributes `heuristic` and `weight` into either the setup or the settings, and returns the
 * changes to the setup and the new settings. They are solve options in the setup, unless there is no
 * `algorithm` and a figure chooses its own, in which case they are settings of that figure.
 */
export function assignGuidance(changes: Changes, setup: Texts, settings: Texts) {
  const names = Object.keys(GUIDANCE);
  const wanted = withChanges({ ...pick(settings, names), ...setup }, changes);
  const hasFigure =
    word(settings.exercise) === "heuristic" ||
    firstFigure(SETTINGS.explain(settings.explain), FIGURES_WITH_OWN_ALGORITHM);
  const isForFigure = hasFigure && (word(wanted.algorithm) || "auto") === "auto";
  const [forSetup, forSettings]: [Changes, Changes] = [{ ...changes }, {}];
  for (const name of names) {
    const text = wanted[name] ?? null;
    forSettings[name] = isForFigure ? text : null;
    const option = isForFigure ? null : text;
    if (name in changes || option !== (setup[name] ?? null)) forSetup[name] = option;
  }
  return { changes: forSetup, settings: withChanges(settings, forSettings) };
}

/** Where a figure stands. The step may lie past the end, since it can be chosen before the search has run. */
export interface Playhead {
  step: number;
  isPlaying: boolean;
}

/** A key that changes whenever the leading figure has to search again. */
function searchKeyOf(scene: Scene): string {
  const { heuristic, weight, versus } = scene.settings;
  const start = scene.line?.boards[solveStart(scene)]?.position;
  return JSON.stringify([
    leadingFigure(scene),
    start,
    scene.solveOptions,
    heuristic,
    weight,
    versus,
  ]);
}

/** The step of the leading figure. It is kept here so that a script or a link can choose it. */
export class FigureSteps {
  /** The figure's last step, or `null` until it has its search. */
  #last: number | null = null;
  /** This is `null` while the figure stands where the attribute `step` has put it. */
  #playhead: Playhead | null = null;
  #searchKey = "";
  #stepAttribute: string | undefined;

  constructor(private readonly store: Pick<Store, "scene" | "changed">) {}

  /** Whether the element's `step` and `seek` act on the figure, as they do while the player has no moves. */
  get takesSteps(): boolean {
    const { scene } = this.store;
    return scene.mode === "solution" && scene.line?.moves.length === 0 && !!leadingFigure(scene);
  }

  get playhead(): Playhead {
    const { step, moves } = this.store.scene.doc.setup;
    return this.#playhead ?? { step: (!moves?.trim() && Number(step)) || 0, isPlaying: false };
  }

  get step(): number {
    return Math.min(this.playhead.step, this.#last ?? Infinity);
  }

  get last(): number {
    return this.#last ?? 0;
  }

  move(playhead: Playhead): void {
    this.#playhead = playhead;
    this.store.changed();
  }

  seek(step: number): void {
    this.move({ step: Math.max(0, Math.trunc(step)), isPlaying: false });
  }

  play(): void {
    this.move({ step: this.step === this.#last ? 0 : this.step, isPlaying: true });
  }

  pause(): void {
    if (this.playhead.isPlaying) this.seek(this.step);
  }

  /** The figure calls this to say how many steps it has. */
  setLast(last: number | null): void {
    if (last === this.#last) return;
    this.#last = last;
    this.store.changed();
  }

  /** Another search, or a new value of the attribute `step`, puts the figure at that attribute's step. */
  resetIfOutdated(): void {
    const { scene } = this.store;
    const [searchKey, stepAttribute] = [searchKeyOf(scene), scene.doc.setup.step];
    if (searchKey !== this.#searchKey) this.#last = null;
    if (searchKey !== this.#searchKey || stepAttribute !== this.#stepAttribute)
      this.#playhead = null;
    [this.#searchKey, this.#stepAttribute] = [searchKey, stepAttribute];
  }
}
