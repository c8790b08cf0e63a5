/** Boards and cards as the engine describes them. */

import { core } from "../runtime/client.js";
import type { Card, CardNames, Cell, DealtBoard, Rules } from "../runtime/types.js";

/** Indexed by column, so Montana's column 0 is `null`. */
export type Rows = DealtBoard["rows"];

export const SUITS = 4;
export const ACE = 1;
export const CONTEST_RANKS = 7;
export const MOST_RANKS = 13;
export const RANK_COUNTS = Array.from({ length: MOST_RANKS - 1 }, (_, index) => index + 2);

/** Enough for all that a page has on screen. */
const MOST_REMEMBERED = 200;

/** For engine calls that are made again at every redraw. */
function remembered<Key, Value>(compute: (key: Key) => Value) {
  const known = new Map<Key, Value>();
  return (key: Key): Value => {
    if (known.size > MOST_REMEMBERED) known.clear();
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

const boardsUnder = remembered((rules: Rules | undefined) =>
  remembered((position: string) => core().call("gap_board", position, rules && { rules })),
);

/**
 * Asked for only when a board is looked at, since most of a solution's never are. The legal moves
 * and redeals depend on `rules`; how the cards lie does not.
 */
export const boardOf = (position: string, rules?: Rules) => boardsUnder(rules)(position);

export const deckOf = remembered((ranks: number) => core().call("gap_deck", ranks));

export const namesOf = ({ suit, rank }: Card, ranks: number) =>
  deckOf(ranks)[(suit - 1) * ranks + rank - 1] as CardNames;

export const cardAt = (rows: Rows, [row, column]: Cell) => rows[row]?.[column] ?? null;

export const sameCell = (one: Cell, other: Cell | null | undefined) =>
  one[0] === other?.[0] && one[1] === other[1];

export const sameCard = (one: Card | null | undefined, other: Card | null | undefined) =>
  !!one && one.suit === other?.suit && one.rank === other.rank;

/** As it is shown in a sentence: `10♥`, or `210` with `numbers`. */
export const cardLabel = (card: Card, ranks: number, numbers: boolean) =>
  namesOf(card, ranks)[numbers ? "number" : "label"];
