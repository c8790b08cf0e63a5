/** What is printed on the face of a card. */

import type { Card } from "../runtime/types.js";
import { namesOf } from "./cards.js";

/** SVG paths for ♠ ♥ ♦ ♣ on a 20 × 20 grid. Some devices would show the characters as emoji. */
const SUIT_SHAPES = [
  "M10 0C7 4.5 1.5 7.5 1.5 12a4.1 4.1 0 007.6 2.2Q8.8 18 6.5 20h7q-2.3-2-2.6-5.8A4.1 4.1 0 0018.5 12C18.5 7.5 13 4.5 10 0z",
  "M10 19.5C7 14.5.5 11 .5 6a4.9 4.9 0 019.5-1.5A4.9 4.9 0 0119.5 6c0 5-6.5 8.5-9.5 13.5z",
  "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  "M9.2 10.5L7 7.7a4.3 4.3 0 116 0l-2.2 2.8 1.7-1.4a4.3 4.3 0 11-1.7 4.2q.2 4.7 2.7 6.7h-7q2.5-2 2.7-6.7A4.3 4.3 0 117.5 9.1z",
];

export const Suit = ({ suit, kind = "" }: { suit: number; kind?: "" | "index" | "pip" }) => (
  <svg class={`suit ${kind}`} viewBox="0 0 20 20" aria-hidden="true">
    <path d={SUIT_SHAPES[suit - 1]} />
  </svg>
);

/** The rank and suit of a card, or its contest number if `numbers`. Suit 0 stands for any suit. */
export function cardFace({ suit, rank }: Card, ranks: number, numbers: boolean) {
  const names = namesOf({ suit: suit || 1, rank }, ranks);
  const digits = names.number;
  if (!numbers || suit === 0) {
    return (
      <>
        <span class={rank === 10 ? "rank ten" : "rank"}>{names.rank}</span>
        {suit > 0 && <Suit suit={suit} kind="index" />}
        {suit > 0 && <Suit suit={suit} kind="pip" />}
      </>
    );
  }
  // Three digits do not fit across a narrow card, so the suit's digit can stand above the others.
  return (
    <span class={digits.length > 2 ? "number long" : "number"}>
      <span>{digits.charAt(0)}</span>
      {digits.slice(1)}
    </span>
  );
}
