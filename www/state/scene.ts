/** All that follows from a document and the settings. Nothing here is stored, so nothing goes stale. */

import { asFewestError, type FewestError } from "../runtime/errors.js";
import { readAttributes, SCRIPT, SETTINGS, withExercise } from "./attributes.js";
import {
  type Answer,
  type Doc,
  isUnfinished,
  type Made,
  type Mode,
  type Texts,
  type Verdict,
} from "./document.js";
import {
  boardAt,
  type Game,
  type Kind,
  type Line,
  type Settings,
  subjectOf,
  textsOf,
} from "./game.js";

export interface Scene<K extends Kind = Kind> {
  game: Game<K>;
  doc: Doc;
  settings: Settings<K>;
  mode: Mode;
  /** What is wrong with the attributes. */
  fault: FewestError | null;
  /** The moves made, then the solution shown; `null` while loading or at fault. */
  line: Line<K> | null;
  /** The moves made, with who made each. */
  made: readonly Made[];
  step: number;
  /** The board at `step`; `null` also while an entry is unfinished. */
  board: K["board"] | null;
  terms: K["terms"];
  /** The document's answer, if it is about the board that the moves made lead to. */
  answer: Answer | null;
  /** Its verdict, if the step is at that board or in its solution. */
  verdict: Verdict | null;
  /** The steps that the player shows: the solution's, or else those of the moves made. */
  first: number;
  last: number;
}

/** Remembers its last result, for arguments that are the very same. */
export function memo<Args extends unknown[], Value>(compute: (...args: Args) => Value) {
  let last: { args: Args; value: Value } | undefined;
  return (...args: Args): Value => {
    if (!last || args.some((arg, index) => arg !== last?.args[index]))
      last = { args, value: compute(...args) };
    return last.value;
  };
}

export function attempt<Value>(work: () => Value) {
  try {
    return { value: work(), error: null };
  } catch (caught) {
    return { value: null, error: asFewestError(caught) };
  }
}

/** Each reader has its own memory, so positions are computed once however the step changes. */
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
      const made = moves ?? line.moves.map(({ text }): Made => ({ text, by: "author" }));
      return { line, terms, made };
    }),
  );

  const extend = memo((line: Line<K>, shown: string[]) =>
    attempt((): Line<K> => {
      const { boards, moves } = game.replay(boardAt(line, line.moves.length), shown.join(" "));
      return { boards: [...line.boards, ...boards.slice(1)], moves: [...line.moves, ...moves] };
    }),
  );

  const checkHighlight = memo(
    (board: K["board"], settings: Settings<K>) =>
      attempt(() => game.checkHighlight(board, settings)).error,
  );

  return memo((doc: Doc, texts: Texts, loaded: boolean): Scene<K> => {
    const { settings, error } = readSettings(texts);
    const { value: play, error: unreadable } = loaded
      ? readMade(doc.setup, doc.moves)
      : { value: null, error: null };
    const fault = error ?? unreadable ?? (play && checkHighlight(boardAt(play.line, 0), settings));
    const mode = doc.mode === "edit" && !settings.editable ? "solution" : doc.mode;
    const known = { game, doc, settings, fault };
    if (fault || !play) {
      const nothing = { line: null, board: null, answer: null, verdict: null, made: [] };
      const { values: terms } = readAttributes(game.terms, doc.setup);
      // Bad text can be mended in the editor, and there is nothing else to show.
      return { ...known, ...nothing, mode: "edit", terms, step: 0, first: 0, last: 0 } as Scene<K>;
    }

    const { made } = play;
    const asked = doc.answer?.question;
    const isAbout =
      asked?.position ===
        subjectOf(game, boardAt(play.line, made.length), { ...play.terms, ...asked?.given }) &&
      // A stored question may be older than a term.
      Object.entries(play.terms).every(([name, text]) => text === (asked.terms[name] ?? ""));
    const extended = isAbout && doc.answer ? extend(play.line, doc.answer.shown).value : null;
    const answer = extended && doc.answer;
    const line = extended ?? play.line;
    const step = Math.min(doc.step, line.moves.length);
    const board = isUnfinished(doc) ? null : boardAt(line, step);
    const inSolution = step >= made.length && line.moves.length > made.length;
    return {
      ...known,
      mode,
      line,
      made,
      step,
      board,
      terms: answer ? { ...play.terms, ...answer.question.given } : play.terms,
      answer,
      verdict: (board && step >= made.length && answer?.verdict) || null,
      first: inSolution ? made.length : 0,
      last: inSolution ? line.moves.length : made.length,
    };
  });
}

/** The length of the moves between two steps, as the solver would count it. */
export const lengthBetween = ({ game, line, terms }: Scene, from: number, to: number) =>
  (line?.moves ?? []).slice(from, to).reduce((sum, move) => sum + game.lengthOf(move, terms), 0);

export const isAtGoal = ({ game, board, terms }: Scene) =>
  board !== null && game.isGoal(board, terms);

/** The length of a solution that is known, and shorter than the one in the player. */
export function offerOf(scene: Scene): number | null {
  const { verdict, answer, made } = scene;
  if (!verdict?.length || !answer) return null;
  const hasSolution = answer.shown.length > 0 && !answer.plan;
  const shown = hasSolution ? lengthBetween(scene, made.length, Infinity) : Infinity;
  return verdict.length < shown ? verdict.length : null;
}

/** The step from which Solve starts. Someone following a solution means its start. */
export function solveStart({ doc, mode, step, made }: Scene): number {
  if (mode === "edit") return step;
  if (doc.moves === null) return 0;
  return mode === "solution" ? Math.min(step, made.length) : step;
}

/** The caption of each step. They belong to the author's moves, or else to the solution. */
export function captionsOf({ doc, made }: Scene): string[] {
  const fits = doc.moves === null || (doc.setup.moves === undefined && made.length === 0);
  return (fits && doc.setup.captions?.split("|").map((caption) => caption.trim())) || [];
}
