/** What is printed on a card or in a gap. The table and the pictures draw the same shapes. */

import type { Card } from "../runtime/types.js";
import { namesOf } from "./cards.js";

/** The size of a card in SVG units. */
export const FACE = { width: 88, height: 126 };

/** SVG paths for ♠ ♥ ♦ ♣ on a 20 × 20 grid. Some devices would show the characters as emoji. */
const SUIT_SHAPES = [
  "M10 0C7 4.5 1.5 7.5 1.5 12a4.1 4.1 0 007.6 2.2Q8.8 18 6.5 20h7q-2.3-2-2.6-5.8A4.1 4.1 0 0018.5 12C18.5 7.5 13 4.5 10 0z",
  "M10 19.5C7 14.5.5 11 .5 6a4.9 4.9 0 019.5-1.5A4.9 4.9 0 0119.5 6c0 5-6.5 8.5-9.5 13.5z",
  "M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z",
  "M9.2 10.5L7 7.7a4.3 4.3 0 116 0l-2.2 2.8 1.7-1.4a4.3 4.3 0 11-1.7 4.2q.2 4.7 2.7 6.7h-7q2.5-2 2.7-6.7A4.3 4.3 0 117.5 9.1z",
];

export const Suit = ({ suit }: { suit: number }) => (
  <svg class="suit" viewBox="0 0 20 20" aria-hidden="true">
    <path d={SUIT_SHAPES[suit - 1]} />
  </svg>
);

interface FaceProps {
  /** Suit 0 stands for any suit. */
  card: Card;
  ranks: number;
  /** Shows the contest's number in place of the rank and suit. */
  numbers: boolean;
  colour: string;
  /** Draws the suit in outline, for the card that a gap takes. */
  isGhost: boolean;
}

/** This is the layout of a wide card. On a narrow one, table.css stacks the parts. */
export function Face({ card: { suit, rank }, ranks, numbers, colour, isGhost }: FaceProps) {
  const names = namesOf({ suit: suit || 1, rank }, ranks);
  if (suit === 0) {
    return (
      <text x={44} y={78} fill={colour} font-size={42} text-anchor="middle">
        {names.rank}
      </text>
    );
  }
  if (numbers) return <ContestNumber digits={names.number} colour={colour} />;
  const shape = { d: SUIT_SHAPES[suit - 1], ...(isGhost && { fill: "none", stroke: colour }) };
  const isTen = rank === 10;
  return (
    <g fill={colour}>
      <text
        class="rank"
        transform={`translate(${isTen ? 4 : 7} 42)`}
        font-size={42}
        letter-spacing={isTen ? -4 : undefined}
      >
        {names.rank}
      </text>
      <path class="index" transform="translate(58 14) scale(1.2)" {...shape} />
      <path class="pip" transform="translate(16 59) scale(2.8)" {...shape} />
    </g>
  );
}

function ContestNumber({ digits, colour }: { digits: string; colour: string }) {
  if (digits.length <= 2) {
    return (
      <text class="number" x={44} y={80} fill={colour} font-size={46} text-anchor="middle">
        {digits}
      </text>
    );
  }
  // The suit's digit is a text of its own, so that it can stand above the others on a narrow card.
  return (
    <g class="number long" fill={colour} font-size={38}>
      <text transform="translate(31 77)" text-anchor="end">
        {digits.charAt(0)}
      </text>
      <text transform="translate(31 77)">{digits.slice(1)}</text>
    </g>
  );
}

/** The cross in a gap that no card can fill. */
export const DeadGap = ({ colour }: { colour: string }) => (
  <path d="M29 48l30 30m0-30l-30 30" stroke={colour} stroke-width={3} opacity={0.55} />
);
