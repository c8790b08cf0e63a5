/**
 * The scene: everything that follows from a document, the knowledge and the settings. Views draw
 * it and actions read it. None of it is stored, so none of it can go out of date.
 */

import type { FewestError } from "../runtime/errors.js";
import { readAttributes, SCRIPT, SETTINGS, withExercise } from "./attributes.js";
import {
  type Answer,
  type Doc,
  isUnfinished,
  type Mode,
  type PlayedMove,
  type Question,
  type Texts,
} from "./document.js";
import {
  boardAt,
  type Game,
  type Kind,
  type Line,
  lastBoard,
  type Settings,
  subjectOf,
  textsOf,
} from "./game.js";
import { attempt, memo } from "./helpers.js";
import { type Knowledge, verdictOn } from "./knowledge.js";
import { NOTHING_KNOWN, type Verdict } from "./verdict.js";

export interface Scene<K extends Kind = Kind> {
  game: Game<K>;
  doc: Doc<K>;
  knowledge: Knowledge<K>;
  settings: Settings<K>;
  mode: Mode;
  /** What is wrong with the attributes. */
  fault: FewestError | null;
  /** The moves made, followed by the answer's. It is `null` while loading or if an attribute is bad. */
  line: Line<K> | null;
  /** The moves made, with who made each. */
  made: readonly PlayedMove[];
  step: number;
  /** The board at `step`. It is also `null` while an entry is unfinished. */
  board: K["board"] | null;
  terms: K["terms"];
  /** The document's answer, if it is about the board that the moves made lead to. */
  answer: Answer | null;
  /** What is known about the answer's question, while the step is at that board or after it. */
  verdict: Verdict<K> | null;
  /** The steps between which the player moves: those of the answer, or else of the moves made. */
  first: number;
  last: number;
}

function isAbout<K extends Kind>(
  game: Game<K>,
  asked: Question,
  board: K["board"],
  terms: K["terms"],
) {
  // A stored question lacks the options that were added after it was asked.
  const hasSameOptions = Object.entries(terms).every(
    ([name, text]) => text === (asked.terms[name] ?? ""),
  );
  return hasSameOptions && asked.position === subjectOf(game, board, { ...terms, ...asked.given });
}

/** Makes a function that gives scenes. It remembers the boards, so a step replays no moves. */
export function sceneReader<K extends Kind>(game: Game<K>) {
  const readSettings = memo((texts: Texts) => {
    const { values, error } = readAttributes({ ...SETTINGS, ...game.looks }, withExercise(texts));
    return { settings: values as Settings<K>, error };
  });

  const readMade = memo((setup: Texts, moves: Doc["moves"]) =>
    attempt(() => {
      const { error } = readAttributes({ ...SCRIPT, ...game.terms }, setup);
      if (error) throw error;
      const { board, terms, moves: written = setup.moves ?? "" } = game.read(setup);
      const line = game.replay(board, moves ? textsOf(moves).join(" ") : written);
      const made = moves ?? line.moves.map(({ text }): PlayedMove => ({ text, by: "author" }));
      return { line, terms, made };
    }),
  );

  const extend = memo((line: Line<K>, shown: Answer["shown"]) =>
    attempt((): Line<K> => {
      const { boards, moves } = game.replay(lastBoard(line), shown?.join(" ") ?? "");
      return { boards: [...line.boards, ...boards.slice(1)], moves: [...line.moves, ...moves] };
    }),
  );

  const checkHighlight = memo(
    (board: K["board"], settings: Settings<K>) =>
      attempt(() => game.checkHighlight(board, settings)).error,
  );

  return memo((doc: Doc<K>, knowledge: Knowledge<K>, texts: Texts, loaded: boolean): Scene<K> => {
    const { settings, error } = readSettings(texts);
    const { value: play, error: unreadable } = loaded
      ? readMade(doc.setup, doc.moves)
      : { value: null, error: null };
    const fault = error ?? unreadable ?? (play && checkHighlight(boardAt(play.line, 0), settings));
    const given = { game, doc, knowledge, settings, fault };
    if (fault || !play) {
      const nothing = { line: null, board: null, answer: null, verdict: null, made: [] };
      const { values: terms } = readAttributes(game.terms, doc.setup);
      // Bad text can be mended in the editor, and there is nothing else to show.
      return { ...given, ...nothing, mode: "edit", terms, step: 0, first: 0, last: 0 } as Scene<K>;
    }

    const { made } = play;
    const extended =
      doc.answer && isAbout(game, doc.answer.question, lastBoard(play.line), play.terms)
        ? extend(play.line, doc.answer.shown).value
        : null;
    const answer = extended && doc.answer;
    const line = extended ?? play.line;
    const terms = answer ? { ...play.terms, ...answer.question.given } : play.terms;
    const step = Math.min(doc.step, line.moves.length);
    const board = isUnfinished(doc) ? null : boardAt(line, step);
    const isAtAnswer = board && answer?.shown && step >= made.length;
    const isInAnswer = step >= made.length && line.moves.length > made.length;
    return {
      ...given,
      mode: doc.mode === "edit" && !settings.editable ? "solution" : doc.mode,
      line,
      made,
      step,
      board,
      terms,
      answer,
      verdict: isAtAnswer
        ? (verdictOn(given, answer.question.position, terms) ?? NOTHING_KNOWN)
        : null,
      first: isInAnswer ? made.length : 0,
      last: isInAnswer ? line.moves.length : made.length,
    };
  });
}

/** The length of each move of the line in the chosen metric. Two quarter turns by hand may count as one. */
export function moveLengths({ game, line, made, terms }: Scene): number[] {
  const lengths: number[] = [];
  for (const [at, move] of (line?.moves ?? []).entries()) {
    const before = lengths[at - 1] ? line?.moves[at - 1] : undefined;
    const isSecondHalf = before && made[at]?.by === "hand" && game.completes?.(move, before, terms);
    lengths.push(isSecondHalf ? 0 : game.lengthOf(move, terms));
  }
  return lengths;
}

export const lengthBetween = (scene: Scene, from: number, to: number) =>
  moveLengths(scene)
    .slice(from, to)
    .reduce((sum, length) => sum + length, 0);

export const isAtGoal = ({ game, board, terms }: Scene) =>
  board !== null && game.isGoal(board, terms);

/** The length of the answer in the player, or `null` if that does not reach the goal. */
export function shownLength(scene: Scene): number | null {
  const { game, line, answer, made, terms } = scene;
  const isSolution = line && answer?.shown && game.isGoal(lastBoard(line), terms);
  return isSolution ? lengthBetween(scene, made.length, Infinity) : null;
}

/** The length of a known solution that is shorter than the answer in the player. */
export function offerOf(scene: Scene): number | null {
  const length = scene.verdict?.length;
  return length && length < (shownLength(scene) ?? Infinity) ? length : null;
}

/** Whether the answer in the player is a plan: the best play that is known, short of a solution. */
export const showsPlan = (scene: Scene) =>
  shownLength(scene) === null && (!!scene.verdict?.plan || !!scene.answer?.shown?.length);

/** The step from which Solve starts. For someone who is following a solution, that is its start. */
export function solveStart({ doc, mode, step, made }: Scene): number {
  if (mode === "edit") return step;
  if (doc.moves === null) return 0;
  return mode === "solution" ? Math.min(step, made.length) : step;
}

/** The caption of each step. Captions belong to the author's moves, or without those to the solution. */
export function captionsOf({ doc, made }: Scene): string[] {
  const fits = doc.moves === null || (doc.setup.moves === undefined && made.length === 0);
  return (fits && doc.setup.captions?.split("|").map((caption) => caption.trim())) || [];
}
