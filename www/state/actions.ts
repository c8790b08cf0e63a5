/** The actions that both puzzles share. An action takes a scene and gives the next document. */

import { SCRIPT } from "./attributes.js";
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
import { boardAt, type Kind, subjectOf, textsOf } from "./game.js";
import { attempt } from "./helpers.js";
import type { Scene } from "./scene.js";

/** The attribute that is bad, unless that is the puzzle's own text. */
export function faultyAttribute({ fault, doc, game }: Scene): string | null {
  if (!fault) return null;
  const { attribute, option = attribute } = fault.details;
  if (typeof option === "string") return option in doc.setup ? option : null;
  return doc.moves === null && !attempt(() => game.read(doc.setup)).error ? "moves" : null;
}

export function seek<K extends Kind>({ doc, line, step }: Scene<K>, wanted: number): Doc<K> {
  const next = Math.max(0, Math.min(Math.trunc(wanted), line?.moves.length ?? 0));
  return next === step ? doc : { ...doc, step: next };
}

export const switchMode = <K extends Kind>({ doc }: Scene<K>, mode: Mode): Doc<K> => ({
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

export function play<K extends Kind>(scene: Scene<K>, moves: string | K["solverMove"][]): Doc<K> {
  const { doc, game, board, step } = scene;
  if (!board) return doc;
  const added = game
    .replay(board, moves)
    .moves.map(({ text }): PlayedMove => ({ text, by: "hand" }));
  const all = [...madeUpTo(scene, step), ...added];
  return { ...doc, moves: all, step: all.length, mode: "hand", editing: null };
}

/** Drops the moves after a step. */
export const rewind = <K extends Kind>(scene: Scene<K>, step: number): Doc<K> => ({
  ...scene.doc,
  moves: madeUpTo(scene, step),
  step,
});

function withSetup<K extends Kind>({ game }: Scene<K>, doc: Doc<K>, changes: Changes): Doc<K> {
  const changed = { ...doc, setup: withChanges(doc.setup, changes) };
  return game.reconcile?.(changed, changes) ?? changed;
}

/**
 * Changes solve options. Someone who has followed part of an answer holds the puzzle as it is at
 * that step, so those moves are kept, unless they have already reached the new goal.
 */
export function changeSetup<K extends Kind>(scene: Scene<K>, changes: Changes): Doc<K> {
  const { game, line, made, step } = scene;
  const doc = withSetup(scene, scene.doc, changes);
  if (!line || step <= made.length || sameTexts(doc.setup, scene.doc.setup)) return doc;
  const isDone = attempt(() => game.isGoal(boardAt(line, step), game.read(doc.setup).terms)).value;
  return isDone && step === scene.last ? doc : { ...doc, moves: madeUpTo(scene, step), step };
}

interface NewPuzzle<K extends Kind> {
  origin?: Origin;
  /** Fields of the puzzle's own part, such as the number of a deal. */
  own?: Partial<K["own"]>;
  /** Whether it corrects the puzzle before it, in the editor. */
  isCorrection?: boolean;
}

/** Starts another puzzle. It keeps the solve options, but not an author's moves and captions. */
export function newPuzzle<K extends Kind>(
  scene: Scene<K>,
  changes: Changes,
  { origin = "example", own, isCorrection = false }: NewPuzzle<K> = {},
): Doc<K> {
  const { doc, game } = scene;
  const kept = game.carryOver(doc, isCorrection);
  // A bad attribute from a link goes too, or the new puzzle could not be shown either.
  const dropped = [...Object.keys(SCRIPT), faultyAttribute(scene) ?? ""];
  const setup = withChanges(kept.setup, Object.fromEntries(dropped.map((name) => [name, null])));
  const next = {
    ...documentOf<K>(setup, { ...kept.own, ...own }, doc.mode),
    origin,
    original: doc.original,
    text: doc.textUnread ? doc.text : "",
  };
  return withSetup(scene, next, changes);
}

/** Asks for the way on from a step. The solver fills the answer in. */
export function ask<K extends Kind>(scene: Scene<K>, from: number, given: Texts): Doc<K> {
  const { doc, game, line } = scene;
  if (!line) return doc;
  const { terms } = game.read(doc.setup);
  const position = subjectOf(game, boardAt(line, from), { ...terms, ...given });
  const answer = { question: { position, terms, given }, shown: null };
  return { ...rewind(scene, from), answer, mode: "solution", editing: null };
}

/** Puts these moves in the player as the answer, at their first step. */
export const showMoves = <K extends Kind>(
  { doc, answer, made }: Scene<K>,
  shown: string[],
): Doc<K> => (answer ? { ...doc, answer: { ...answer, shown }, step: made.length } : doc);

/** Puts the shortest known solution in the player. */
export const takeOffer = <K extends Kind>(scene: Scene<K>): Doc<K> =>
  scene.verdict ? showMoves(scene, scene.verdict.moves) : scene.doc;

/** Shows the moves made from a step on as the answer there. The board stays as it is. */
export function treatAsAnswer<K extends Kind>(scene: Scene<K>, from: number): Doc<K> {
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

export function restoreOriginal<K extends Kind>({ doc, game }: Scene<K>): Doc<K> {
  const restored = documentOf<K>(doc.original, game.blankOwn);
  if (!sameTexts(doc.setup, doc.original)) return restored;
  return { ...restored, id: doc.id, origin: doc.origin, own: doc.own };
}
