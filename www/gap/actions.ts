/** What only a deal's document can do: be entered, change its rules, and be dealt again. */

import { core } from "../runtime/client.js";
import type { Card, GapDeal, Rules } from "../runtime/types.js";
import { changeSetup, madeUpTo, newPuzzle } from "../state/actions.js";
import type { Doc } from "../state/document.js";
import { enter, withEditsEnded } from "../state/editing.js";
import { boardAt } from "../state/game.js";
import { isAtGoal, type Scene } from "../state/scene.js";
import { ACE, boardOf, CONTEST_RANKS, MOST_RANKS, SUITS } from "./cards.js";
import { type Cards, placeOf, ranksIn, readCells, rowsIn, unused, writeCells } from "./cells.js";
import type { Rounds } from "./document.js";
import { CONTEST_SAMPLE, DEFAULT_DEAL, dealNow, type Gap, gapGame, setupOf } from "./game.js";

const blanks = (ranks: number): Cards => Array(SUITS * ranks).fill(null);

/** The cards in the editor. */
export function cardsOf({ doc, line, step }: Scene<Gap>): Cards {
  const entered = doc.entry && readCells(doc.entry.cells);
  return entered ?? (line ? boardOf(boardAt(line, step).position).deal : blanks(CONTEST_RANKS));
}

/** `rounds` are the game's earlier deals, which count once the entry is complete. */
function update(
  scene: Scene<Gap>,
  cards: Cards,
  cursor: number,
  rounds = (scene.doc.entry && scene.doc.own.entryRounds) || scene.doc.own.rounds,
): Doc<Gap> {
  const puzzle = setupOf(cards, scene.terms.rules);
  // The keypad stays after the last card, so that nothing moves under the finger.
  const view = puzzle ? scene.doc.editor.view : "keypad";
  const entry = { cells: writeCells(cards), fresh: true };
  const next = enter(scene, entry, { view, cursor }, puzzle);
  return { ...next, own: { ...next.own, [puzzle ? "rounds" : "entryRounds"]: rounds } };
}

const withCard = (cards: Cards, index: number, card: Card | null): Cards =>
  cards.map((each, at) => (at === index ? card : each));

/** The first blank from a place on, round to the start. */
const nextBlank = (cards: Cards, from: number) =>
  cards.indexOf(null, cards.includes(null, from) ? from : 0);

export const startBlank = (scene: Scene<Gap>) =>
  update(withEditsEnded(scene), blanks(ranksIn(cardsOf(scene))), 0, []);

export function swap(scene: Scene<Gap>, one: number, other: number): Doc<Gap> {
  const before = cardsOf(scene);
  const cards = withCard(withCard(before, one, before[other] ?? null), other, before[one] ?? null);
  return update(scene, cards, cards.includes(null) ? nextBlank(cards, 0) : other);
}

/** An ace to stand for one more gap; if the place is a gap already, its own. */
export function spareAce(cards: Cards, index: number): Card | undefined {
  const here = cards[index];
  return here?.rank === ACE ? here : unused(cards).find(({ rank }) => rank === ACE);
}

/** Where a card that is keyed in lies already; -1 if nowhere else. Any ace leaves the same gap. */
export function twinOf(cards: Cards, index: number, card: Card): number {
  const place = placeOf(cards, card);
  return place === index || (card.rank === ACE && spareAce(cards, index)) ? -1 : place;
}

/** Enters a card at the cursor. If it lay elsewhere, that place takes what was here. */
export function put(scene: Scene<Gap>, chosen: Card): Doc<Gap> {
  const before = cardsOf(scene);
  const { cursor } = scene.doc.editor;
  const twin = twinOf(before, cursor, chosen);
  const isSpare = twin < 0 && chosen.rank === ACE && placeOf(before, chosen) >= 0;
  const card = (isSpare && spareAce(before, cursor)) || chosen;
  const cards = withCard(withCard(before, twin, before[cursor] ?? null), cursor, card);
  const [last, ...others] = unused(cards);
  if (!last) return update(scene, cards, Math.min(cursor + 1, cards.length - 1));
  const next = nextBlank(cards, twin < 0 ? cursor : twin);
  // The last card enters itself, unless it belongs where a slip has just been found.
  const isLast = others.length === 0 && twin < 0;
  return update(scene, isLast ? withCard(cards, next, last) : cards, next);
}

/** Like Backspace in text: on an empty place it takes the card before. */
export function erase(scene: Scene<Gap>): Doc<Gap> {
  const cards = cardsOf(scene);
  const { cursor } = scene.doc.editor;
  const index = cards[cursor] ? cursor : Math.max(cursor - 1, 0);
  return update(scene, withCard(cards, index, null), index);
}

/** A complete deal stays complete; an unfinished one keeps the places that still exist. */
export function resize(scene: Scene<Gap>, ranks: number): Doc<Gap> {
  const before = cardsOf(scene);
  const fits = (card: Card | null | undefined): card is Card => (card?.rank ?? Infinity) <= ranks;
  const isComplete = !before.includes(null);
  const cards =
    isComplete && ranks < ranksIn(before)
      ? before.filter(fits)
      : rowsIn(before).flatMap((row, index) =>
          Array.from({ length: ranks }, (_, column) => {
            if (fits(row[column])) return row[column] ?? null;
            return isComplete ? { suit: index + 1, rank: column + 1 } : null;
          }),
        );
  return update(scene, cards, Math.max(cards.indexOf(null), 0), []);
}

export function switchRules(scene: Scene<Gap>, rules: Rules): Doc<Gap> {
  const { doc, line, mode, step } = scene;
  if (!line) return changeSetup(scene, { rules });
  // Someone part of the way through a solution means its deal.
  const from = mode === "solution" ? 0 : step;
  const { deal, ranks } = boardOf(boardAt(line, from).position);
  const { deal: number, pysol } =
    from === 0 && !doc.entry && doc.own.rounds.length === 0 ? doc.own : gapGame.blankOwn;
  // A board does not show in which order its aces fell, but its number does.
  if (pysol !== undefined) return layPysol(scene, pysol, rules);
  if (number !== undefined)
    return layDeal(scene, dealNow({ number: Number(number), ranks, rules }));
  const next = newPuzzle(scene, setupOf(deal, rules) ?? {}, { origin: doc.origin });
  const { id, entry, editor, editing, own } = doc;
  return entry ? { ...next, id, entry, editor, editing, own: { ...own, rounds: [] } } : next;
}

/** Like `switchRules`, but the deal that a newcomer finds comes in each game's usual size. */
export function chooseGame(scene: Scene<Gap>, rules: Rules): Doc<Gap> {
  const { doc, step } = scene;
  const isUsual = [undefined, CONTEST_SAMPLE].includes(doc.setup.layout) || doc.own.isDefault;
  if (!isUsual || step > 0 || doc.own.rounds.length > 0) return switchRules(scene, rules);
  const usual = rules === "gap" ? { number: DEFAULT_DEAL } : { number: 1, ranks: MOST_RANKS };
  const next = layDeal(scene, dealNow({ ...usual, rules }));
  return { ...next, own: { ...next.own, isDefault: true } };
}

export const layDeal = (scene: Scene<Gap>, { position, rules, number }: GapDeal) =>
  newPuzzle(
    scene,
    { layout: position, rules },
    { origin: "shuffled", own: { deal: String(number) } },
  );

/** Throws if PySolFC has no such number. */
export function layPysol(scene: Scene<Gap>, pysol: string, rules?: Rules): Doc<Gap> {
  const deal = dealNow({ pysol, ...(rules && { rules }) });
  return newPuzzle(
    scene,
    { layout: deal.position, rules: deal.rules },
    { origin: "shuffled", own: { pysol } },
  );
}

export const redealsLeft = ({ board, doc }: Scene<Gap>) =>
  board ? Math.max(boardOf(board.position, board.rules).redeals - doc.own.rounds.length, 0) : 0;

/** The earlier deals once the present one has ended here. */
function roundsWithThis(scene: Scene<Gap>): Rounds {
  const { doc, line, step } = scene;
  const setup = { ...doc.setup, layout: line?.boards[0]?.position ?? "" };
  return [...doc.own.rounds, { setup, moves: madeUpTo(scene, step) }];
}

/** The first deal fixes the seeds, so the same play meets the same redeals after Undo or from a link. */
function seedFor(rounds: Rounds): number {
  const signs = [...(rounds[0]?.setup.layout ?? "")];
  return signs.reduce((seed, sign) => (seed * 31 + sign.charCodeAt(0)) >>> 0, rounds.length);
}

/** The game goes on from a new layout, since the solver plays only what is on the table. */
export function redeal(scene: Scene<Gap>): Doc<Gap> {
  const { doc, board } = scene;
  if (!board || redealsLeft(scene) === 0 || isAtGoal(scene)) return doc;
  const [rounds, { rules }] = [roundsWithThis(scene), board];
  const { position } = core().call("redeal_gap", board.position, { rules, seed: seedFor(rounds) });
  const next = newPuzzle(scene, { layout: position }, { origin: doc.origin });
  return { ...next, id: doc.id, moves: [], own: { ...doc.own, rounds } };
}

/** For a game that was redealt elsewhere: the editor, with all that a redeal keeps filled in. */
export function enterRedeal(scene: Scene<Gap>): Doc<Gap> {
  const { doc, board } = scene;
  if (!board || redealsLeft(scene) === 0 || isAtGoal(scene)) return doc;
  const { kept } = boardOf(board.position, board.rules);
  return update(withEditsEnded(scene), kept, nextBlank(kept, 0), roundsWithThis(scene));
}

export function backToFirstDeal(scene: Scene<Gap>): Doc<Gap> {
  const { origin, own } = scene.doc;
  const layout = own.rounds[0]?.setup.layout ?? null;
  return newPuzzle(scene, { layout }, { origin, own: { ...own, rounds: [] } });
}
