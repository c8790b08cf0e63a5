/** The actions that both puzzles share. An action takes a scene and gives the next document. */

import { attributeFor, SCRIPT } from "./attributes.js";
import {
  type Changes,
  type Doc,
  documentOf,
  isUnfinished,
  type Mode,
  type Origin,
  type PlayedMove,
  pick,
  sameTexts,
  type Texts,
  withChanges,
} from "./document.js";
import { attempt } from "./helpers.js";
import { boardAt, type PuzzleTypes, subjectOf, textsOf } from "./model.js";
import type { Scene } from "./scene.js";

/** The name of the attribute that is bad, or `null` if none is or it is the puzzle's own text. */
export function invalidAttribute({ attributeError, doc, model }: Scene): string | null {
  if (!attributeError) return null;
  const { attribute, option = attribute } = attributeError.details;
  if (typeof option === "string")
    return attributeFor(option) in doc.setup ? attributeFor(option) : null;
  return doc.moves === null && !attempt(() => model.read(doc.setup)).error ? "moves" : null;
}

export function seek<P extends PuzzleTypes>({ doc, line, step }: Scene<P>, wanted: number): Doc<P> {
  const next = Math.max(0, Math.min(Math.trunc(wanted), line?.moves.length ?? 0));
  return next === step ? doc : { ...doc, step: next };
}

export const switchMode = <P extends PuzzleTypes>({ doc }: Scene<P>, mode: Mode): Doc<P> => ({
  ...doc,
  mode,
  editor: doc.entry ? doc.editor : { view: "", cursor: 0 },
  editing: isUnfinished(doc) ? doc.editing : null,
});

/** The moves up to a step. The moves of an answer count as made once they have been followed. */
export function madeUpTo({ made, answer }: Scene, step: number): PlayedMove[] {
  const followed = (answer?.shown ?? []).map((text): PlayedMove => ({ text, by: "solver" }));
  return [...made, ...followed].slice(0, step);
}

export function play<P extends PuzzleTypes>(
  scene: Scene<P>,
  moves: string | P["solverMove"][],
): Doc<P> {
  const { doc, model, board, step } = scene;
  if (!board) return doc;
  const added = model
    .replay(board, moves)
    .moves.map(({ text }): PlayedMove => ({ text, by: "hand" }));
  const all = [...madeUpTo(scene, step), ...added];
  return { ...doc, moves: all, step: all.length, mode: "hand", editing: null };
}

/** Drops the moves after a step. */
export const rewind = <P extends PuzzleTypes>(scene: Scene<P>, step: number): Doc<P> => ({
  ...scene.doc,
  moves: madeUpTo(scene, step),
  step,
});

function withSetup<P extends PuzzleTypes>(
  { model }: Scene<P>,
  doc: Doc<P>,
  changes: Changes,
): Doc<P> {
  const changed = { ...doc, setup: withChanges(doc.setup, changes) };
  return model.reconcile?.(changed, changes) ?? changed;
}

/**
 * Changes solve options. Someone who has followed part of an answer holds the puzzle as it is at
 * that step, so those moves are kept, unless they have already reached the new goal.
 */
export function changeSetup<P extends PuzzleTypes>(scene: Scene<P>, changes: Changes): Doc<P> {
  const { model, line, made, step } = scene;
  const doc = withSetup(scene, scene.doc, changes);
  if (!line || step <= made.length || sameTexts(doc.setup, scene.doc.setup)) return doc;
  const isDone = attempt(() =>
    model.isGoal(boardAt(line, step), model.read(doc.setup).solveOptions),
  ).value;
  return isDone && step === scene.last ? doc : { ...doc, moves: madeUpTo(scene, step), step };
}

interface NewPuzzle<P extends PuzzleTypes> {
  origin?: Origin;
  /** Fields of the puzzle's own part, such as the number of a deal. */
  own?: Partial<P["own"]>;
  /** Whether it corrects the puzzle before it, in the editor. */
  isCorrection?: boolean;
}

/** Starts another puzzle. It keeps the solve options, but not an author's moves and captions. */
export function newPuzzle<P extends PuzzleTypes>(
  scene: Scene<P>,
  changes: Changes,
  { origin = "example", own, isCorrection = false }: NewPuzzle<P> = {},
): Doc<P> {
  const { doc, model } = scene;
  const kept = model.carryOver(doc, isCorrection);
  // A bad attribute from a link goes too, or the new puzzle could not be shown either.
  const dropped = [...Object.keys(SCRIPT), invalidAttribute(scene) ?? ""];
  // No control can lift a link's limit on length, which would leave every later puzzle unsolved.
  if (doc.origin === "link") dropped.push("max-length");
  const setup = withChanges(kept.setup, Object.fromEntries(dropped.map((name) => [name, null])));
  const next = {
    ...documentOf<P>(setup, { ...kept.own, ...own }, doc.mode),
    origin,
    original: doc.original,
    text: doc.textUnread ? doc.text : "",
  };
  return withSetup(scene, next, changes);
}

/**
 * Asks for a solution from the step `from`, with `given` overriding the solve options. The solver
 * fills the answer in.
 */
export function ask<P extends PuzzleTypes>(scene: Scene<P>, from: number, given: Texts): Doc<P> {
  const { doc, model, line } = scene;
  if (!line) return doc;
  const { solveOptions } = model.read(doc.setup);
  const position = subjectOf(model, boardAt(line, from), { ...solveOptions, ...given });
  const answer = { question: { position, solveOptions, given }, shown: null };
  return { ...rewind(scene, from), answer, mode: "solution", editing: null };
}

/** Puts these moves in the player as the answer, at their first step. */
export const showMoves = <P extends PuzzleTypes>(
  { doc, answer, made }: Scene<P>,
  shown: string[],
): Doc<P> => (answer ? { ...doc, answer: { ...answer, shown }, step: made.length } : doc);

/** Puts the shortest known solution in the player. */
export const takeOffer = <P extends PuzzleTypes>(scene: Scene<P>): Doc<P> =>
  scene.verdict ? showMoves(scene, scene.verdict.moves) : scene.doc;

/** Shows the moves made from a step on as the answer there. The board stays as it is. */
export function treatAsAnswer<P extends PuzzleTypes>(scene: Scene<P>, from: number): Doc<P> {
  const { doc, made } = scene;
  const { answer, moves } = ask(scene, from, {});
  return {
    ...doc,
    moves,
    answer: answer && { ...answer, shown: textsOf(made.slice(from)) },
    // The author's moves are still in the player, so there is nothing to go back to.
    original: withChanges(doc.original, { moves: null }),
  };
}

/** Whether the author gave moves or captions that are not in the player now. */
export function hasLeftOriginal({ doc: { original, setup, moves }, made }: Scene): boolean {
  const script = (texts: Texts) => pick(texts, ["moves", "captions"]);
  if (!original.moves && !original.captions) return false;
  if (!sameTexts(script(original), script(setup))) return true;
  return original.moves ? moves !== null : made.length > 0;
}

export function restoreOriginal<P extends PuzzleTypes>({ doc, model }: Scene<P>): Doc<P> {
  const restored = documentOf<P>(doc.original, model.blankOwn);
  if (!sameTexts(doc.setup, doc.original)) return restored;
  return { ...restored, id: doc.id, origin: doc.origin, own: doc.own };
}
