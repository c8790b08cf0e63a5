/** Positions as pieces and cards, for those who write heuristics. They are called for every node. */

import { fewestError } from "../runtime/errors.js";
import { core } from "../runtime/load.js";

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

interface Place {
  /** The indices of its stickers, in the order of the faces in its name. */
  stickers: number[];
  /** The piece that lies here, indexed by `keyOf` the letters on the first two stickers. */
  pieces: (CubePiece | undefined)[];
}

const STICKERS = 54;
/** The order in which a piece's name lists its faces. */
const FACE_ORDER = "UDFBRL";

/** Packs two letters of a text into a number below 1024. */
const keyOf = (text: string, first = 0, second = 1) =>
  ((text.charCodeAt(first) & 31) << 5) | (text.charCodeAt(second) & 31);

function refuse(argument: string, expected: string, value: unknown): never {
  const found = String(value).slice(0, 60);
  const message = `The ${argument} must be ${expected}, not ${found}.`;
  throw fewestError("bad_argument", message, { argument, expected, found });
}

/** Derives the tables of turns and pieces from the module's own moves, so that no geometry is repeated here. */
function buildCubeLookup() {
  const { position: solved, colours } = core().call("read_cube", "");
  const names = [...FACE_ORDER].flatMap((face) => [face, `${face}2`, `${face}'`]);
  const after = (turn: string) => core().call("replay_cube", colours, turn).boards[1]?.homes ?? [];
  /** For each turn, the sticker that comes to each place. */
  const turns = new Map(names.map((turn) => [turn, after(turn)]));
  const nameAt = (sticker: number) =>
    [...FACE_ORDER].filter((face) => turns.get(face)?.[sticker] !== sticker).join("");
  const placeNamed = (name: string): Place => ({
    stickers: [...name].map((face) =>
      [...solved].findIndex((letter, at) => letter === face && nameAt(at) === name),
    ),
    pieces: new Array(32 * 32).fill(undefined),
  });

  const homes = [...new Set([...solved].map((_, at) => nameAt(at)))].filter(Boolean);
  homes.sort((one, other) => other.length - one.length);
  const places = homes.map(placeNamed);
  for (const [index, home] of homes.entries()) {
    const kind = home.length === 3 ? "corner" : "edge";
    // A breadth-first search over the positions of this piece's stickers gives each one's distance.
    const queue = [{ spots: (places[index] as Place).stickers, distance: 0 }];
    for (const { spots, distance } of queue) {
      const place = nameAt(spots[0] as number);
      const { stickers, pieces } = places[homes.indexOf(place)] as Place;
      const key = keyOf(stickers.map((sticker) => home[spots.indexOf(sticker)]).join(""));
      if (pieces[key]) continue;
      const oriented = spots[0] === stickers[0];
      pieces[key] = Object.freeze({ kind, home, place, oriented, distance });
      for (const turn of turns.values())
        queue.push({ spots: spots.map((spot) => turn.indexOf(spot)), distance: distance + 1 });
    }
  }
  return { turns, places };
}

let lookup: ReturnType<typeof buildCubeLookup> | undefined;

function lookupFor(position: unknown, expected: string) {
  if (typeof position !== "string" || position.length !== STICKERS)
    refuse("position", expected, position);
  lookup ??= buildCubeLookup();
  return lookup;
}

/** The 8 corners, then the 12 edges, of a cube's canonical text. Their places keep one order. */
export function cube_pieces(position: string): CubePiece[] {
  return lookupFor(position, "54 facelets").places.map(
    ({ stickers, pieces }) =>
      pieces[keyOf(position, stickers[0], stickers[1])] ??
      refuse("position", "54 facelets", position),
  );
}

/** Any 54 characters after one face turn, so a pattern may have stickers blanked out. */
export function cube_after(position: string, turn: string): string {
  const sources =
    lookupFor(position, "54 characters").turns.get(turn) ??
    refuse("turn", "one face turn, such as R, U' or D2", turn);
  return String.fromCharCode(...sources.map((source) => position.charCodeAt(source)));
}

/** The cards above the ace of a position's canonical text, in reading order. */
export function gap_cards(position: string): GapCard[] {
  if (typeof position !== "string" || !/^\d+( \d+)*( \/( \d+)+){3}$/.test(position))
    refuse("position", "a position's canonical text", position);
  const cards: GapCard[] = [];
  const aceRows: number[] = [];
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
