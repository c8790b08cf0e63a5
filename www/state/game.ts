/** What the state needs to know about a puzzle. The cube and Gap each implement it, without the DOM. */

import type { GenericSchema } from "valibot";
import type { Running } from "../runtime/client.js";
import type { Result } from "../runtime/types.js";
import type { Readers, SETTINGS, Values } from "./attributes.js";
import type { Changes, Doc, PlayedMove, Texts } from "./document.js";
import type { Verdict } from "./verdict.js";

/** The types in which one puzzle differs from the other. */
export interface Kind {
  board: { position: string };
  /** A move with all that is needed to animate it. `text` is what the `moves` attribute takes. */
  move: { text: string };
  /** A move as the solver returns it. */
  solverMove: unknown;
  /** The solve options, such as the rules or the metric. */
  terms: Texts;
  /** The puzzle's own display settings. */
  looks: object;
  /** The puzzle's own part of the document. */
  own: object;
  /** The puzzle's own part of a verdict. */
  details: object;
}

export type Settings<K extends Kind = Kind> = Values<typeof SETTINGS> & K["looks"];

/** A line of play: some moves and the boards that they pass through, so one more board than moves. */
export interface Line<K extends Kind = Kind> {
  boards: readonly K["board"][];
  moves: readonly K["move"][];
}

/** A search's result so far, with the parts that only the page uses. */
export type Report<K extends Kind = Kind> = Result<K["solverMove"]> & {
  details: K["details"];
  /** The best play that is known, if there is no solution and a plan was asked for. */
  plan?: K["solverMove"][];
};

export interface SearchRequest<K extends Kind = Kind> {
  board: K["board"];
  terms: K["terms"];
  /** The document that the board comes from. It may help the search, as a cube's scramble does. */
  doc?: Doc<K>;
  /** Whether to look for a plan if there is no solution. */
  wantsPlan?: boolean;
  /** Options for the solver that override `terms`. None is undefined. */
  options?: Record<string, unknown>;
  /** Moves that reach the goal, which become the search's first answer. */
  known?: string[] | null;
  /** The verdict so far, whose bound need not be proved again. */
  earlier?: Verdict<K> | null;
  /** Whether the person has asked to go on until there is a proof. */
  isUnlimited?: boolean;
  progress?(report: Report<K>): void;
}

/** How to read what earlier releases stored about a puzzle. */
export interface OldFormats<K extends Kind> {
  /** Reads the entry in a format 1 draft, or gives `null` if nothing can be saved of it. */
  readDraftEntry(text: string): { cells: string; editor: Doc["editor"] } | null;
  /** Picks the puzzle's own part out of a format 2 document. It throws if that is damaged. */
  ownPartOf(doc: unknown): K["own"];
  /** Picks the details out of a format 2 verdict on a question with these options. */
  detailsOf(verdict: unknown, terms: Texts): K["details"];
  /** Rewrites text that an earlier release accepted, so that it still gives the same puzzle. */
  respell?(setup: Texts): Texts;
}

export type PuzzleName = "cube" | "gap";

export interface Game<K extends Kind = Kind> {
  name: PuzzleName;
  /** The attribute that holds the puzzle's text. */
  source: string;
  /** The attributes that together say which puzzle it is. A page that sets one starts a new history. */
  puzzleAttributes: readonly string[];
  /** The attributes that are solve options. */
  terms: Readers;
  /** The solve options that make it another question, with a verdict of its own. */
  questionTerms: readonly string[];
  /** The attributes that are the puzzle's own display settings. */
  looks: Readers;
  /** How long one move is animated at speed 1. */
  moveMilliseconds: number;
  /**
   * Whether a shorter solution from a further search is only offered, even before the first step.
   * Someone with a real cube may have followed the list of moves without tapping.
   */
  offersImprovements: boolean;

  schemas: { own: GenericSchema<unknown, K["own"]>; details: GenericSchema<unknown, K["details"]> };
  /** The puzzle's own part of a new document. */
  blankOwn: K["own"];
  oldFormats: OldFormats<K>;

  /** Gives the first board and the solve options in canonical form. It throws if the setup is bad. */
  read(setup: Texts): {
    board: K["board"];
    terms: K["terms"];
    /** Any moves that the puzzle's own text holds. */
    moves?: string | undefined;
  };
  /** Gives the changes to the setup that load pasted text. It throws if the text is bad. */
  readText(text: string, setup: Texts): Changes;
  /** Throws if `highlight` names nothing on this board. */
  checkHighlight(board: K["board"], settings: Settings<K>): void;
  /** Drops the options that cannot go with those just chosen. */
  reconcile?(doc: Doc<K>, chosen: Changes): Doc<K>;
  /** What the next puzzle takes over from a document. A correction in the editor may take more. */
  carryOver(doc: Doc<K>, isCorrection: boolean): Pick<Doc<K>, "setup" | "own">;
  /** The moves that were made on earlier boards of the same game, as before each redeal. */
  earlierPlay?(doc: Doc<K>): PlayedMove[][];

  /** Throws at an illegal move. */
  replay(board: K["board"], moves: string | K["solverMove"][]): Line<K>;
  lengthOf(move: K["move"], terms: K["terms"]): number;
  /** Whether a move by hand costs nothing because it completes the one before, as in a half turn. */
  completes?(move: K["move"], before: K["move"], terms: K["terms"]): boolean;
  /** The move that takes this one back, in a puzzle whose moves can be taken back. */
  inverseOf?(move: K["move"]): string;
  isGoal(board: K["board"], terms: K["terms"]): boolean;
  /** How near a board is to the goal, in a puzzle that has plans. */
  scoreOf?(board: K["board"]): number;

  /** The text that a question names the board by, if its position does not say enough. */
  subjectOf?(board: K["board"], terms: K["terms"]): string;
  /** If the options of `solve()` make it another puzzle, gives the changes to the setup that do so. */
  setupFor?(board: K["board"], options: Record<string, unknown>): Changes | null;
  /** The solve options that the options of `solve()` override. It throws if they are bad. */
  termsGiven?(options: Record<string, unknown>): Texts;
  /** Whether the search takes known moves. One that follows a textbook or a method does not. */
  takesKnown(terms: Record<string, unknown>): boolean;
  /** Whether a verdict holds all that a search with these options could find. */
  isComplete(verdict: Verdict<K>, board: K["board"], terms: K["terms"]): boolean;
  /** Merges the details of two verdicts. `shorter` is the one whose solution is kept. */
  mergeDetails?(older: Verdict<K>, newer: Verdict<K>, shorter: Verdict<K>): K["details"];
  /** The fields in which the solver's result differs from a verdict. */
  resultFields(verdict: Verdict<K>, board: K["board"] | null, terms: K["terms"]): object;
  search(request: SearchRequest<K>): Running<Report<K>>;
}

export function boardAt<K extends Kind>(line: Line<K>, step: number): K["board"] {
  const board = line.boards[step];
  if (!board) throw new RangeError(`No step ${step} among ${line.moves.length} moves`);
  return board;
}

export const lastBoard = <K extends Kind>(line: Line<K>) => boardAt(line, line.moves.length);

export const subjectOf = <K extends Kind>(game: Game<K>, board: K["board"], terms: K["terms"]) =>
  game.subjectOf?.(board, terms) ?? board.position;

export const textsOf = (moves: readonly { text: string }[]) => moves.map(({ text }) => text);

export const lengthOfMoves = <K extends Kind>(
  game: Game<K>,
  moves: readonly K["move"][],
  terms: K["terms"],
) => moves.reduce((sum, move) => sum + game.lengthOf(move, terms), 0);

/** The same solve options for another algorithm, without the heuristic of the one before. */
export const withAlgorithm = <Terms extends Texts>(terms: Terms, algorithm: string): Terms => ({
  ...terms,
  algorithm,
  heuristic: "",
  weight: "",
});

/** What is kept of a search's report. */
export function verdictOf<K extends Kind>(
  game: Game<K>,
  board: K["board"],
  { status, moves, length, optimal, lower_bound, stopped_by, stats, plan, details }: Report<K>,
): Verdict<K> {
  const planned = plan && game.replay(board, plan);
  return {
    ...{ status, length, optimal, lower_bound, stopped_by, stats, details },
    moves: textsOf(game.replay(board, moves).moves),
    plan: planned
      ? { moves: textsOf(planned.moves), score: game.scoreOf?.(lastBoard(planned)) ?? 0 }
      : null,
  };
}
