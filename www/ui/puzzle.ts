/** `Puzzle`: the texts and components that the cube and Gap each supply to the shared interface. */

import type { ComponentChild, ComponentType } from "preact";
import type { Doc } from "../state/document.js";
import type { PuzzleModel, PuzzleTypes } from "../state/model.js";
import type { Scene } from "../state/scene.js";
import type { Phrase, Say } from "../text/say.js";
import type { Painter } from "./picture.js";

/** The panels that the attributes `explain` and `exercise` add to an element. */
export interface TeachingPanels {
  Figures: ComponentType;
  Exercise: ComponentType;
}

export interface Puzzle<P extends PuzzleTypes = PuzzleTypes> extends Painter<P> {
  model: PuzzleModel<P>;
  styles: string;
  text: {
    /** The element's accessible name. */
    title: Phrase;
    /** Under the paste box: the forms that it takes. */
    pasteHelp: Phrase;
    /** The button that leads to the editor in the middle of a solution. */
    mismatch: Phrase;
    /** How to play by hand. */
    handHelp: Phrase;
  };

  /** Describes a move in a sentence without its full stop. */
  describe(move: P["move"], before: P["board"], scene: Scene<P>, say: Say): string;
  /** The rules or the metric that a result applies to, in words. */
  describeSolveOptions(solveOptions: P["solveOptions"], say: Say): string;
  /** Says what pasted text was understood to be. Throws if it cannot be read. */
  describeText(text: string, scene: Scene<P>, say: Say): string;

  /** What a plan achieves, and what to do after it. */
  describePlan?(score: number, hasMoves: boolean, scene: Scene<P>, say: Say): string;
  /** A sentence on the moves made on earlier boards of the same game, if there were any. */
  describeEarlierPlay?(scene: Scene<P>, say: Say): string;
  /** What to ask in place of "Solved!", if the person's own puzzle may differ from the board. */
  questionAtGoal?(scene: Scene<P>): Phrase | null;
  /** Whether the editor is showing its own status, so that the usual one is left out. */
  editorHasStatus?(doc: Doc<P>): boolean;
  /** Whether `Notes` holds the hints for play by hand, so that the usual controls are left out. */
  hasOwnHandControls?(doc: Doc<P>): boolean;

  /** A hook that may give a function to group the listed moves. `first` is the first one's step. */
  useOutline?(): ((moves: ComponentChild[], first: number) => ComponentChild[]) | null;

  /** A choice that stands beside Solve. */
  MethodChoice?: ComponentType;
  /** More about the solution or its goal, under the player's buttons. */
  Notes?: ComponentType;
  /** Takes the place of the button that leads to the editor in the middle of a solution. */
  FollowingButtons?: ComponentType;
  /** A dialog over the whole element. It decides for itself when it is open. */
  Dialog?: ComponentType;
  Board: ComponentType;
  Editor: ComponentType;
  /** What a newcomer needs first: the ways to bring a puzzle of their own. */
  Welcome: ComponentType;
  /** More for play by hand, such as a coach. */
  HandPanel: ComponentType;
  /** What to do at the end of a plan that is no solution. */
  AfterPlan?: ComponentType;
  /** Shuffle, examples and options. */
  Tools: ComponentType;
  /** Takes the place of the button "Search further". It also stays while that search runs. */
  Further?: ComponentType;
  /** Set by `withTeaching` in www/teach, which this folder may not import. */
  loadTeaching?(): Promise<TeachingPanels>;
}
