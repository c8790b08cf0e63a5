/** The cards of an entry: a deal as it lies, in which an ace stands for the gap that it leaves. */

import type { Card, Cell } from "../runtime/types.js";
import { deckOf, namesOf, RANK_COUNTS, SUITS, sameCard } from "./cards.js";

/** Columns 1 to R of each row in turn; `null` where nothing is entered yet. No card is there twice. */
export type Cards = readonly (Card | null)[];

export const ranksIn = (cards: Cards) => cards.length / SUITS;

export const indexOf = (cards: Cards, [row, column]: Cell) => row * ranksIn(cards) + column - 1;

export const cellOf = (cards: Cards, index: number): Cell => [
  Math.floor(index / ranksIn(cards)),
  (index % ranksIn(cards)) + 1,
];

export const placeOf = (cards: Cards, card: Card) =>
  cards.findIndex((each) => sameCard(each, card));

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

/** Damaged text gives what can be saved of it. */
export function readCells(text: string): Cards | null {
  const words = text.split(/[ /]+/);
  const ranks = words.length / SUITS;
  if (!RANK_COUNTS.includes(ranks)) return null;
  const cardOf = (word: string) => deckOf(ranks).find(({ name }) => name === word)?.card;
  return words.map((word, index) => (words.indexOf(word) === index && cardOf(word)) || null);
}
