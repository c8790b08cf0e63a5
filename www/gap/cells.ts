/** The cards in the editor. They are kept as a deal, so each gap is stored as an ace. */

import type { Card, Cell } from "../runtime/types.js";
import { deckOf, namesOf, RANK_COUNTS, SUITS, sameCard } from "./cards.js";

/**
 * The cards row by row, without the column of aces. A place is `null` until its card is entered,
 * and no card appears twice.
 */
export type Cards = readonly (Card | null)[];

export const ranksIn = (cards: Cards) => cards.length / SUITS;

export const indexOf = (cards: Cards, [row, column]: Cell) => row * ranksIn(cards) + column - 1;

export const cellOf = (cards: Cards, index: number): Cell => [
  Math.floor(index / ranksIn(cards)),
  (index % ranksIn(cards)) + 1,
];

/** The index of a card, or -1 if it has not been entered. */
export const placeOf = (cards: Cards, card: Card) =>
  cards.findIndex((each) => sameCard(each, card));

/** The cards of the deck that have not been entered. */
export const unused = (cards: Cards) =>
  deckOf(ranksIn(cards))
    .map(({ card }) => card)
    .filter((card) => placeOf(cards, card) < 0);

export function rowsIn<Item>(items: readonly Item[]): Item[][] {
  const width = items.length / SUITS;
  return Array.from({ length: SUITS }, (_, row) => items.slice(row * width, (row + 1) * width));
}

export const writeCells = (cards: Cards) =>
  rowsIn(cards.map((card) => (card ? namesOf(card, ranksIn(cards)).name : "?")))
    .map((row) => row.join(" "))
    .join(" / ");

/** Parses what `writeCells` wrote. An unknown or repeated card becomes an empty place. */
export function readCells(text: string): Cards | null {
  const words = text.split(/[ /]+/);
  const ranks = words.length / SUITS;
  if (!RANK_COUNTS.includes(ranks)) return null;
  const cardOf = (word: string) => deckOf(ranks).find(({ name }) => name === word)?.card;
  return words.map((word, index) => (words.indexOf(word) === index && cardOf(word)) || null);
}
