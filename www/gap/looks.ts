/** Decides how each cell of a position looks, for the table and for pictures of it. */

import type { HTMLAttributes } from "preact";
import type { Card, Cell, GapMove } from "../runtime/types.js";
import { gapText as text } from "../text/gap.js";
import type { Say } from "../text/say.js";
import { boardOf, cardAt, cardLabel, sameCell } from "./cards.js";
import { highlightTest } from "./model.js";
import { spokenCard } from "./words.js";

/** How one cell differs from a plain card or gap. */
export interface Look {
  /** Class names from table.css. A cell with the class `draggable` can be dragged. */
  marks?: unknown[];
  /** In a gap, the card whose outline to draw because it can move there. Suit 0 means any suit. */
  ghost?: Card;
  /** What screen readers call this gap, if not just "gap". */
  gapName?: string | undefined;
  pressable?: boolean;
  props?: HTMLAttributes<HTMLDivElement>;
}

export type Path = Pick<GapMove, "from" | "to">;

export interface MarkedPosition {
  position: string;
  numbers: boolean;
  highlight?: string | undefined;
  /** The moves that a tap can make. Their cards are raised. */
  open?: GapMove[] | undefined;
  arrow?: Path | null | undefined;
  isChosen?: ((cell: Cell, card: Card | null) => boolean) | undefined;
}

export const involves = (cell: Cell) => (move: Path) =>
  sameCell(cell, move.from) || sameCell(cell, move.to);

/**
 * Returns a function that gives each cell's look. It marks the cards in order, the card that each
 * gap takes, and the dead gaps, which no card can fill.
 */
export function looksOf(
  { position, numbers, highlight = "", open = [], arrow, isChosen }: MarkedPosition,
  say: Say,
) {
  const { rows, ranks, runs, dead, won } = boardOf(position);
  const isHighlighted = highlightTest(highlight, ranks);

  function gapLook(cell: Cell, [card, ...others]: (Card | null)[]): Look {
    if (!won && dead.some((each) => sameCell(each, cell)))
      return { marks: ["dead"], gapName: say(text.deadGap) };
    if (!card) return {};
    if (others.length > 0)
      return { ghost: { ...card, suit: 0 }, gapName: say(text.gapFor, { card: say(text.anyTwo) }) };
    const name = numbers ? cardLabel(card, ranks, true) : spokenCard(card, say);
    return { ghost: card, gapName: say(text.gapFor, { card: name }) };
  }

  return (cell: Cell, card: Card | null): Look => {
    const moves = open.filter(involves(cell));
    const isOnArrow = arrow && involves(cell)(arrow);
    const incoming = (isOnArrow ? [arrow] : moves).map(({ from }) => cardAt(rows, from));
    const look = card ? {} : gapLook(cell, incoming);
    const marks = [
      moves.length > 0 && (card ? "movable draggable" : "open"),
      (isOnArrow || isChosen?.(cell, card)) && "chosen",
      card && cell[1] <= (runs[cell[0]] ?? 0) && "in-order",
      card && !isHighlighted(card) && "dimmed",
    ];
    return { ...look, pressable: moves.length > 0, marks: [...(look.marks ?? []), ...marks] };
  };
}
