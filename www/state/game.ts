/** What the state needs to know of a puzzle. None of it touches the DOM. */

import type { Running } from "../runtime/client.js";
import type { Result } from "../runtime/types.js";
import type { Readers, SETTINGS, Values } from "./attributes.js";
import type { Changes, Doc, Entry, Plan, Texts, Verdict } from "./document.js";

/** The types that tell one puzzle from the other. */
export interface Kind {
  board: { position: string };
  /** With all that is needed to animate it. `text` is what the `moves` attribute takes. */
  move: { text: string };
  /** A move as the solver returns it. */
  solverMove: unknown;
  /** What a verdict holds under, such as the rules or the metric. */
  terms: Texts;
  /** The puzzle's own settings. */
  looks: object;
}

export type Settings<K extends Kind = Kind> = Values<typeof SETTINGS> & K["looks"];

/** There is one more board than there are moves. */
export interface Line<K extends Kind = Kind> {
  boards: readonly K["board"][];
  moves: readonly K["move"][];
}

export type Report<K extends Kind = Kind> = Result<K["solverMove"]> &
  Pick<Verdict, "outlook"> & {
    /** Without a solution, the best play that is known. */
    plan?: Plan & { moves: K["solverMove"][] };
  };

export interface SearchRequest<K extends Kind = Kind> {
  board: K["board"];
  terms: K["terms"];
  /** How many redeals the game has had. Without it, no plan is looked for. */
  rounds?: number;
  /** The text that the puzzle came as, which may help the search. */
  source?: string | undefined;
  /** The solver's options, none undefined; they override the terms. */
  options?: Record<string, unknown>;
  /** The verdict to improve on, for as long as it takes. */
  earlier?: Verdict | null;
  progress?(report: Report<K>): void;
}

export type PuzzleName = "cube" | "gap";

export interface Game<K extends Kind = Kind> {
  name: PuzzleName;
  /** The attribute that holds the puzzle's text. */
  source: string;
  /** The attributes of its terms, and of its own settings. */
  terms: Readers;
  looks: Readers;
  /** Terms that were chosen for one puzzle, and must not be taken over by the next. */
  passing: readonly string[];
  /** How long one move is animated at speed 1. */
  moveMilliseconds: number;

  /** The first board, and the terms in canonical form. Throws if the setup is bad. */
  read(setup: Texts): {
    board: K["board"];
    terms: K["terms"];
    /** Any that the puzzle's own text holds. */
    moves?: string | undefined;
  };
  /** The setup without the terms that cannot go with those just chosen. */
  reconcile?(setup: Texts, chosen: Changes): Texts;
  /** What a question names the board by, where its position does not say enough. */
  subjectOf?(board: K["board"], terms: K["terms"]): string;
  /** Throws if `highlight` names nothing on this board. */
  checkHighlight(board: K["board"], settings: Settings<K>): void;
  /** The changes that load pasted text. Throws if it is bad. */
  readText(text: string, setup: Texts): Changes;
  /** Throws at an illegal move. */
  replay(board: K["board"], moves: string | K["solverMove"][]): Line<K>;
  lengthOf(move: K["move"], terms: K["terms"]): number;
  isGoal(board: K["board"], terms: K["terms"]): boolean;

  /** Where options of `solve()` make it another puzzle: the changes that do so. */
  setupFor?(board: K["board"], options: Record<string, unknown>): Changes | null;
  /** The terms that options of `solve()` override. Throws if they are bad. */
  termsGiven?(options: Record<string, unknown>): Texts;
  search(request: SearchRequest<K>): Running<Report<K>>;

  /** An entry as the `draft` property holds it, and back; `null` if nothing can be saved of it. */
  writeEntry(entry: Entry, editor: Doc["editor"]): string;
  readEntry(text: string): { cells: string; editor: Doc["editor"] } | null;
}

export function boardAt<K extends Kind>(line: Line<K>, step: number): K["board"] {
  const board = line.boards[step];
  if (!board) throw new RangeError(`No step ${step} among ${line.moves.length} moves`);
  return board;
}

export const subjectOf = <K extends Kind>(game: Game<K>, board: K["board"], terms: K["terms"]) =>
  game.subjectOf?.(board, terms) ?? board.position;

export const textsOf = (moves: readonly { text: string }[]) => moves.map(({ text }) => text);

/** The terms under which `search` is this algorithm, without another's heuristic. */
export const withAlgorithm = <Terms extends Texts>(terms: Terms, algorithm: string): Terms => ({
  ...terms,
  algorithm,
  heuristic: "",
  weight: "",
});
