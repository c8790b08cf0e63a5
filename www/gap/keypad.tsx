/** The deck laid out as keys, so that a deal is entered with one tap for each card. */

import type { Card } from "../runtime/types.js";
import { gapText as text } from "../text/gap.js";
import { useHost } from "../ui/host.js";
import { ACE, deckOf } from "./cards.js";
import { type Cards, placeOf, ranksIn, rowsIn } from "./cells.js";
import type { RowAces } from "./entry.js";
import { Suit } from "./face.js";
import type { Gap } from "./model.js";
import { spokenCard } from "./words.js";

interface KeypadProps {
  cards: Cards;
  aces: RowAces | null;
  onPick(card: Card): void;
}

export function Keypad({ cards, aces, onPick }: KeypadProps) {
  const { scene, say } = useHost<Gap>();
  const { numbers } = scene.settings;
  const ranks = ranksIn(cards);
  const isEntered = (card: Card) =>
    aces && card.rank === ACE ? aces.includes(card.suit) : placeOf(cards, card) >= 0;
  return (
    <div class="deck" role="group" aria-label={say(text.deck)} style={{ "--ranks": ranks }}>
      {rowsIn(deckOf(ranks)).map((suit, index) => (
        <div key={index}>
          {suit.map(({ card, rank, number }) => (
            <button
              key={rank}
              type="button"
              class={`suit-${card.suit}`}
              // At a keyboard the cards are typed, and 52 tab stops would only be in the way.
              tabIndex={-1}
              aria-label={numbers ? undefined : spokenCard(card, say)}
              aria-pressed={isEntered(card)}
              onClick={() => onPick(card)}
            >
              {numbers ? number : rank}
              {!numbers && <Suit suit={card.suit} />}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
