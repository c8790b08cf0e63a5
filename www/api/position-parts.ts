/**
 * Splits positions into pieces and cards. It does not use the WebAssembly module, so it can also run in
 * the JavaScript engine in which homework is marked.
 */

import { fewestError } from "../runtime/errors.js";

/** A corner or an edge where it lies now. Names are those of faces, such as `UFR` and `FR`. */
export interface CubePiece {
  readonly kind: "corner" | "edge";
  /** Where it belongs. */
  readonly home: string;
  /** Where it is. */
  readonly place: string;
  /** Whether its U or D sticker, or else its F or B one, lies on the first face that `place` names. */
  readonly oriented: boolean;
  /** The fewest face turns that would bring this piece alone home, the right way round. */
  readonly distance: number;
}

export interface GapCard {
  suit: number;
  rank: number;
  row: number;
  column: number;
  /** The row of its ace; `null` in the games without aces. */
  home_row: number | null;
  home_column: number;
}

export interface Place {
  /** The indices of its stickers, in the order of the faces in its name. */
  stickers: number[];
  /** The piece that lies here, indexed by `keyOf` the letters on the first two stickers. */
  pieces: (CubePiece | undefined)[];
}

export interface CubeLookup {
  /** For each turn and each sticker index, the index from which the turn brings a sticker there. */
  turns: Map<string, number[]>;
  places: Place[];
}

const STICKERS = 54;

/** Packs two letters of a text into a number below 1024. */
export const keyOf = (text: string, first = 0, second = 1) =>
  ((text.charCodeAt(first) & 31) << 5) | (text.charCodeAt(second) & 31);

function refuse(argument: string, expected: string, value: unknown): never {
  const found = String(value).slice(0, 60);
  const message = `The ${argument} must be ${expected}, not ${found}.`;
  throw fewestError("bad_argument", message, { argument, expected, found });
}

function checkLength(position: unknown, expected: string): void {
  if (typeof position !== "string" || position.length !== STICKERS)
    refuse("position", expected, position);
}

export function piecesOf({ places }: CubeLookup, position: string): CubePiece[] {
  checkLength(position, "54 facelets");
  return places.map(
    ({ stickers, pieces }) =>
      pieces[keyOf(position, stickers[0], stickers[1])] ??
      refuse("position", "54 facelets", position),
  );
}

export function afterTurn({ turns }: CubeLookup, position: string, turn: string): string {
  checkLength(position, "54 characters");
  const sources = turns.get(turn) ?? refuse("turn", "one face turn, such as R, U' or D2", turn);
  return String.fromCharCode(...sources.map((source) => position.charCodeAt(source)));
}

/** The cards above the ace of a position's canonical text, in reading order. */
export function gap_cards(position: string): GapCard[] {
  if (typeof position !== "string" || !/^\d+( \d+)*( \/( \d+)+){3}$/.test(position))
    refuse("position", "a position's canonical text", position);
  const cards: GapCard[] = [];
  const aceRows: number[] = [];
  // A word is a suit's digit followed by a rank, "0" for a gap, or "/" between rows.
  let [row, column] = [0, 1];
  for (const word of position.split(" ")) {
    const [suit, rank] = [Number(word[0]), Number(word.slice(1))];
    if (rank > 1) cards.push({ suit, rank, row, column, home_row: null, home_column: rank - 1 });
    if (word === "/") [row, column] = [row + 1, 1];
    else if (rank === 1) aceRows[suit] = row;
    else column++;
  }
  for (const card of cards) card.home_row = aceRows[card.suit] ?? null;
  return cards;
}
