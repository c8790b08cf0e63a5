/** Gap's board, while a solution is followed or a game is played by hand. */

import { useMemo, useRef, useState } from "preact/hooks";
import { core } from "../runtime/client.js";
import type { Card, Cell, GapMove } from "../runtime/types.js";
import { play, switchMode } from "../state/actions.js";
import { gapText as text, whyStuck } from "../text/gap.js";
import { classes } from "../ui/controls.js";
import { useMotion } from "../ui/hooks.js";
import { arrowKeyStep, isCommand, isWithin, useHost, useKeys } from "../ui/host.js";
import { isByHand, nextMove } from "../ui/stage.js";
import { boardOf, cardAt, cardLabel, sameCard, sameCell } from "./cards.js";
import { involves, looksOf, type MarkedPosition } from "./looks.js";
import type { Gap } from "./model.js";
import { Table } from "./table.js";
import { moveInWords } from "./words.js";

/** What the player has selected without making a move yet. */
interface Selection {
  position: string;
  words: string;
  /** The moves that another tap chooses between, when the first tap had more than one. */
  choices?: GapMove[] | undefined;
  /** The move that the arrow keys have selected. */
  move?: GapMove;
  cell?: Cell;
  /** For a card that cannot move: the card of the rank below, since it needs a gap to the right of that. */
  predecessor?: Card | null;
}

type PositionProps = Omit<Parameters<typeof Table>[0], "rows" | "lookOf" | "numbers"> &
  Omit<MarkedPosition, "numbers"> & { numbers?: boolean };

/** Draws a position with its marks. */
export function Position({ position, highlight, open, isChosen, ...rest }: PositionProps) {
  const { scene, say } = useHost<Gap>();
  const { rows, won } = boardOf(position);
  const { arrow, numbers = scene.settings.numbers } = rest;
  const lookOf = looksOf({ position, numbers, highlight, open, arrow, isChosen }, say);
  return <Table {...rest} rows={rows} numbers={numbers} won={won} lookOf={lookOf} />;
}

export function Board() {
  const host = useHost<Gap>();
  const { store, scene, say } = host;
  const { mode, settings, last } = scene;
  const position = scene.board?.position ?? "";
  const { rows, ranks, legal, won } = boardOf(position, scene.solveOptions.rules);
  const byHand = isByHand(host);
  const [lastSelection, select] = useState<Selection | null>(null);
  const selection = lastSelection?.position === position && byHand ? lastSelection : null;
  const next = nextMove(host);
  // Outside play by hand, a tap must not throw away a solution or stop a search.
  const isIdle = mode === "solution" && last === 0 && !store.solver.searching;
  const isPlayable = byHand || (isIdle && settings.controls === "all");

  /** A card that was dragged to its gap is already there, so its move is not animated. */
  const wasDropped = useRef(false);
  const lastTapped = useRef<Cell | null>(null);
  const motion = useMotion<Gap>();
  const slide = useMemo(() => {
    if (!motion || wasDropped.current) return null;
    const { from, to } = motion.move;
    return { ...motion, paths: [motion.reverse ? { from: to, to: from } : { from, to }] };
  }, [motion]);
  wasDropped.current = false;

  function makeMove(move: GapMove): void {
    select(null);
    store.act(play, [move]);
  }

  function explainWhyStuck(cell: Cell): Omit<Selection, "position"> {
    const { reason, card: other } = core().call("why_stuck", position, cell);
    const [card, left] = [cardAt(rows, cell), other].map((each) =>
      each ? cardLabel(each, ranks, settings.numbers) : "",
    );
    const predecessor = reason === "needs_gap" ? other : null;
    return {
      cell,
      predecessor,
      words: say(whyStuck[reason], { card: card ?? "", left: left ?? "" }),
    };
  }

  function tap(cell: Cell, click: MouseEvent): void {
    // Patience players often double-click, and the second click would fill the gap that the first
    // left.
    const isRepeat = click.detail > 1 && sameCell(cell, lastTapped.current);
    lastTapped.current = cell;
    if (!isPlayable || isRepeat) return;
    const chosen = selection?.choices?.filter(involves(cell));
    const choices = chosen?.length ? chosen : legal.filter(involves(cell));
    const [only, ...others] = choices;
    if (sameCell(cell, selection?.cell)) select(null);
    else if (!only) select({ position, ...explainWhyStuck(cell) });
    else if (others.length === 0) makeMove(only);
    else {
      store.amend(switchMode, "hand");
      const words = say(cardAt(rows, cell) ? text.chooseRow : text.chooseTwo);
      select({ position, cell, choices, words });
    }
  }

  function drop(from: Cell, to: Cell): void {
    const move = isPlayable && legal.filter(involves(from)).find(involves(to));
    wasDropped.current = !!move;
    if (move) makeMove(move);
  }

  useKeys((event) => {
    if (!byHand || isCommand(event) || !isWithin(event, ".stage")) return false;
    const confirms = event.key === "Enter" || event.key === " ";
    const [right, down] = arrowKeyStep(event) ?? [Number(confirms), 0];
    const moves = selection?.choices ?? legal;
    const intended = selection?.move ?? next;
    // An arrow key goes to the next or previous legal move, starting from the first or the last.
    const index = selection?.move
      ? moves.indexOf(selection.move) + right + down
      : Math.min(right + down, 0);
    const move = right + down !== 0 && moves.at(index % moves.length);
    if (event.key === "Escape" && selection) select(null);
    else if (confirms && intended) makeMove(intended);
    else if (!move) return false;
    else {
      const words = moveInWords(move, position, settings.numbers, say);
      select({ position, choices: selection?.choices, move, words });
    }
    return true;
  });

  const isStuck = legal.length === 0 && !won;
  return (
    <div>
      <Position
        position={position}
        highlight={settings.highlight}
        open={byHand ? (selection?.choices ?? legal) : []}
        isChosen={(cell, card) =>
          sameCell(cell, selection?.cell) || sameCard(card, selection?.predecessor)
        }
        arrow={selection ? selection.move : next}
        {...{ slide, tap, drop }}
      />
      {byHand && (
        <p class={classes("table-message", isStuck && !selection && "danger")} role="status">
          {selection?.words ??
            say(won ? text.won : isStuck ? text.stuck : text.movesOpen, { n: legal.length })}
        </p>
      )}
    </div>
  );
}
