/** Describes cards and moves in words. */

import type { Card, GapMove } from "../runtime/types.js";
import { gapText as text } from "../text/gap.js";
import type { Say } from "../text/say.js";
import { boardOf, cardAt, cardLabel } from "./cards.js";

/** A card's name for screen readers, such as "queen of hearts". */
export function spokenCard({ suit, rank }: Card, say: Say): string {
  const word = { 1: text.ace, 11: text.jack, 12: text.queen, 13: text.king }[rank];
  const phrase = [text.spades, text.hearts, text.diamonds][suit - 1] ?? text.clubs;
  return say(phrase, { rank: word ? say(word) : rank });
}

/** Says where a card goes: behind which other card, or to the start of which row. */
export function moveInWords({ card, to }: GapMove, position: string, numbers: boolean, say: Say) {
  const { rows, ranks } = boardOf(position);
  const label = (each: Card) => cardLabel(each, ranks, numbers);
  const left = cardAt(rows, [to[0], to[1] - 1]);
  return left
    ? say(text.moveBehind, { card: label(card), left: label(left) })
    : say(text.moveToStart, { card: label(card), row: to[0] + 1 });
}
