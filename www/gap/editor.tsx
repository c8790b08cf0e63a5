/** Setting up a deal or a game in mid-play: by swapping places, or card by card. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { core } from "../runtime/client.js";
import type { Card, Cell } from "../runtime/types.js";
import { moveCursor } from "../state/editing.js";
import { gapText as text } from "../text/gap.js";
import { Button, classes } from "../ui/controls.js";
import { arrowKeyStep, isCommand, useHost, useKeys } from "../ui/host.js";
import { cardsOf, erase, put, resize, spareAce, startBlank, swap, twinOf } from "./actions.js";
import { ACE, cardLabel, deckOf } from "./cards.js";
import { type Cards, cellOf, indexOf, placeOf, ranksIn, rowsIn, unused } from "./cells.js";
import { RanksMenu, RulesChoice } from "./choices.js";
import { Suit } from "./face.js";
import type { Gap } from "./game.js";
import { type Look, type Path, Table } from "./table.js";
import { spokenCard } from "./words.js";

const SWAP_MS = 200;

/** What has happened since the document last changed. */
interface Moment {
  /** The first of two places to swap. */
  picked?: number;
  /** A card's name so far. */
  typed?: string;
  remark?: string;
  complaint?: string;
  /** A card that was keyed in a second time. */
  twice?: Card;
}

export function Editor() {
  const { store, scene, say, announce, root } = useHost<Gap>();
  const { doc, settings, terms } = scene;
  const cards = cardsOf(scene);
  const ranks = ranksIn(cards);
  const cursor = doc.editor.cursor % cards.length;
  const missing = unused(cards).length;
  const hasKeypad = doc.editor.view === "keypad" || missing > 0;
  const [latest, setLatest] = useState<Moment & { doc?: unknown }>({});
  const { picked, typed = "", remark, complaint, twice }: Moment = latest.doc === doc ? latest : {};
  const [slide, setSlide] = useState<{ paths: Path[]; milliseconds: number } | null>(null);
  const editor = useRef<HTMLDivElement>(null);

  const note = (moment: Moment) => setLatest({ ...moment, doc: store.scene.doc });
  const label = (card: Card) => cardLabel(card, ranks, settings.numbers);

  useLayoutEffect(() => {
    if (!root.activeElement?.matches(".cell")) return;
    editor.current
      ?.querySelector<HTMLElement>(".cell[tabindex='0']")
      ?.focus({ preventScroll: true });
  }, [cursor]);

  function placeInWords(index: number): string {
    const card = cardsOf(store.scene)[index];
    const [row, column] = cellOf(cards, index);
    const name =
      card && card.rank !== ACE ? spokenCard(card, say) : say(card ? text.emptyGap : text.blank);
    return say(text.placed, { row: row + 1, column, card: name });
  }

  function complain(words: string, more: Moment = {}): void {
    note({ complaint: words, ...more });
    announce(words);
  }

  function enterCard(card: Card): void {
    const twin = twinOf(cards, cursor, card);
    const [row, column] = cellOf(cards, twin);
    const twinWords = { card: label(card), row: row + 1, column };
    // One of the two is a slip, and only the person can tell which.
    if (twin >= 0 && missing > 0) {
      complain(say(text.twice, twinWords), { twice: card });
      return;
    }
    store.act(put, card);
    const { doc: after } = store.scene;
    const last = missing > 1 && !after.entry && cardsOf(store.scene)[after.editor.cursor];
    if (last && last.rank !== ACE) note({ remark: say(text.lastCard, { card: label(last) }) });
    else if (twin >= 0) note({ remark: say(text.swappedWith, twinWords) });
    announce(placeInWords(cursor));
  }

  function enterGap(): void {
    const ace = spareAce(cards, cursor);
    if (ace) enterCard(ace);
    else complain(say(text.fourGaps));
  }

  function swapCells(from: Cell, to: Cell, isDragged = false): void {
    if (to[1] === 0) return;
    const places = [indexOf(cards, from), indexOf(cards, to)] as const;
    store.act(swap, ...places);
    announce(places.map(placeInWords).join(" "));
    setSlide({
      paths: [{ from: to, to: from }, ...(isDragged ? [] : [{ from, to }])],
      milliseconds: SWAP_MS,
    });
  }

  function tap(cell: Cell): void {
    const index = indexOf(cards, cell);
    if (cell[1] === 0) return;
    if (picked !== undefined && picked !== index) swapCells(cellOf(cards, picked), cell);
    else store.amend(moveCursor, { cursor: index });
    if (picked === undefined && cards[index]) note({ picked: index });
  }

  function type(word: string): void {
    const found = core().call("recognise_card", word, ranks);
    if (found === "begun") note({ typed: word });
    else if (found === "gap") enterGap();
    else if (found === "unknown") complain(say(text.notInDeck, { text: word }));
    else enterCard(found);
  }

  useKeys((event) => {
    const { key } = event;
    const cell = cellOf(cards, cursor);
    const [right, down] = arrowKeyStep(event) ?? [
      { Home: 1 - cell[1], End: ranks - cell[1] }[key],
      0,
    ];
    const isOnTable = (event.target as Element).matches(".cell");
    if (isCommand(event)) return false;
    if (isOnTable && right !== undefined) {
      const next = cursor + right + down * ranks;
      if (next in cards) store.amend(moveCursor, { cursor: next });
      note(picked === undefined ? {} : { picked });
    } else if ((key === "Escape" && latest.doc === doc) || (typed && key === "Backspace"))
      setLatest({});
    else if (isOnTable && (key === "Enter" || key === " ")) tap(cell);
    else if (key === "Backspace" || key === "Delete") store.act(erase);
    else if (/^[\da-z.]$/i.test(key)) type(typed + key.toUpperCase());
    // Cards are typed with spaces between, which must not press the button that began the entry.
    else return key === " " && hasKeypad && (event.target as Element).matches(".grow");
    return true;
  });

  function lookOf(cell: Cell): Look {
    if (cell[1] === 0) return { marks: ["in-order"] };
    const index = indexOf(cards, cell);
    const isPicked = index === picked || (twice && index === placeOf(cards, twice));
    return {
      marks: [
        cards[index] ? "draggable" : "blank",
        isPicked && "chosen movable",
        index === cursor && hasKeypad && "cursor",
      ],
      gapName: cards[index] ? undefined : say(text.blank),
      props: { tabIndex: index === cursor ? 0 : -1, "aria-selected": index === picked },
    };
  }

  const progress = hasKeypad ? (missing > 0 ? text.toEnter : text.entered) : text.pickFirst;
  const prompt = say(picked === undefined ? progress : text.pickSecond, { n: missing });
  return (
    <div class={classes("gap-editor", hasKeypad && "with-keypad")} ref={editor}>
      <div class="row choices">
        <RulesChoice />
        <RanksMenu value={ranks} choose={(count) => store.act(resize, count)} />
      </div>
      <div data-vital>
        <Table
          isGrid
          rows={core().call("lay_out_cards", cards, terms.rules).rows}
          numbers={settings.numbers}
          drop={(from, to) => swapCells(from, to, true)}
          {...{ lookOf, slide, tap }}
        />
        <p class={classes("remark", complaint && "danger")}>
          {complaint || (typed ? `${typed}…` : prompt)}
        </p>
      </div>
      {hasKeypad && (
        <div class="stack tight keypad" data-vital>
          <Keypad cards={cards} pick={enterCard} />
          <div class="row fill">
            {twice ? (
              <Button look="primary" press={() => store.act(put, twice)}>
                {say(text.belongsHere, { card: label(twice) })}
              </Button>
            ) : (
              <Button repeats press={enterGap}>
                {say(text.placeGap)}
              </Button>
            )}
            <Button repeats press={() => store.act(erase)}>
              {say(text.erase)}
            </Button>
          </div>
        </div>
      )}
      {remark && (
        <p class="notice" role="status">
          {remark}
        </p>
      )}
      <Button look="grow" press={() => store.act(startBlank)}>
        {say(text.enterDeal)}
      </Button>
      <p class="note" id="editor-help">
        {say(missing > 0 ? text.enterHelp : text.swapHelp)}
      </p>
    </div>
  );
}

/** The deck laid out as keys, for entering a deal with one tap for each card. */
function Keypad({ cards, pick }: { cards: Cards; pick(card: Card): void }) {
  const { scene, say } = useHost<Gap>();
  const { numbers } = scene.settings;
  return (
    <div
      class="deck"
      role="group"
      aria-label={say(text.deck)}
      style={{ "--ranks": ranksIn(cards) }}
    >
      {rowsIn(deckOf(ranksIn(cards))).map((suit, index) => (
        <div key={index}>
          {suit.map(({ card, rank, number }) => (
            <button
              key={rank}
              type="button"
              class={`suit-${card.suit}`}
              // At a keyboard the cards are typed, and 52 tab stops would only be in the way.
              tabIndex={-1}
              aria-label={numbers ? undefined : spokenCard(card, say)}
              aria-pressed={placeOf(cards, card) >= 0}
              onClick={() => pick(card)}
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
