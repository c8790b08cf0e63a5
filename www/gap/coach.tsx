/** The coach says what each legal move leads to, and which move lost the game. */

import { useLayoutEffect } from "preact/hooks";
import { runJob } from "../runtime/client.js";
import type { AdvisedMove, GapMove } from "../runtime/types.js";
import { play, seek } from "../state/actions.js";
import { boardAt, type Line, textsOf } from "../state/model.js";
import { games } from "../text/games.js";
import { gapText as text } from "../text/gap.js";
import { Button } from "../ui/controls.js";
import { useJob } from "../ui/hooks.js";
import { useHost } from "../ui/host.js";
import { coachOptions, type Prospect, prospectOf, verdictOfAdvice } from "./advice.js";
import { boardOf, cardLabel, sameCard } from "./cards.js";
import type { Gap } from "./model.js";
import { describePlan } from "./plan-words.js";
import { redealsLeft } from "./redeals.js";
import { memoryLimit } from "./search.js";
import { moveInWords } from "./words.js";

export function Coach({ line }: { line: Line<Gap> }) {
  const { store, scene, say } = useHost<Gap>();
  const { step, settings } = scene;
  const { position, rules } = boardAt(line, step);
  const { legal, ranks, runs, redeals } = boardOf(position, rules);
  const options = { rules, ...memoryLimit() };
  const advising = useJob<{ moves: AdvisedMove[] }>(
    (progress) => runJob("advise_gap", position, options, progress),
    [position, rules],
  );
  const advice = legal.map((move, index) => prospectOf(scene, move, advising.report?.moves[index]));
  const isWinnable = advice.some((move) => move?.status === "solved");
  const isLost = advice.every((move) => move?.status === "unsolvable");
  const mayRedeal = redealsLeft(scene) > 0;
  // A deal that cannot be won may still have a plan: the play that leaves the most cards in sequence.
  const inPlace = runs.reduce((sum, run) => sum + run);
  const placed = Math.max(inPlace, ...advice.map((move) => move?.placed ?? 0));
  const hasPlan = !isWinnable && (isLost ? mayRedeal : !advising.running && redeals > 0);
  // The store is told what the coach has found, so that Solve and the hints need not search again.
  useLayoutEffect(() => {
    if (!advising.report) return;
    // An early plan is poor, so it is shared only once a hint's plan is on screen to compare it with.
    const sharesPlan = hasPlan && (!advising.running || !!store.hints.current?.verdict?.plan);
    const verdict = verdictOfAdvice(scene, advising.report.moves, sharesPlan);
    store.learn(boardAt(line, step), coachOptions(scene), verdict);
  }, [advising.report, advising.running, store.hints.current?.isSearching]);

  const game = {
    layout: boardAt(line, 0).position,
    moves: textsOf(line.moves.slice(0, step)).join(" "),
  };
  const reviewing = useJob(isLost && (() => runJob("review_gap", game, options)), [
    rules,
    game.layout,
    game.moves,
  ]);
  const losing = reviewing.result?.losing_move ?? -1;
  const losingMove = line.moves[losing];

  function describeLoss(): string {
    if (reviewing.result?.verdict === "lost_from_start") return say(text.lostFromStart);
    if (!losingMove) return reviewing.running ? "" : say(text.lostBySome);
    const words = moveInWords(losingMove, boardAt(line, losing).position, settings.numbers, say);
    return say(text.lostBy, { n: losing + 1, words });
  }

  function moveName({ card, to }: GapMove): string {
    const label = cardLabel(card, ranks, settings.numbers);
    const hasChoice = legal.filter((move) => sameCard(move.card, card)).length > 1;
    return hasChoice ? say(text.toRow, { card: label, row: to[0] + 1 }) : label;
  }

  /** Says what a move leads to: a win, a loss, or how many cards it can still put in sequence. */
  function describeProspect(move: Prospect | undefined): string {
    if (move?.length)
      return `✓ ${say(move.optimal ? text.winsIn : text.winsWithin, { n: move.length })}`;
    const places = move && say(text.places, { n: move.placed });
    if (move?.status === "unsolvable")
      return hasPlan ? `· ${places}` : `✕ ${mayRedeal ? places : say(text.loses)}`;
    if (hasPlan) return `? ${places}`;
    return advising.running ? "…" : `? ${say(text.undecided)}`;
  }

  const name = say(games[rules].name);
  const notes = [
    hasPlan
      ? describePlan(placed, placed > inPlace, scene, say)
      : say(redeals > 0 ? text.underThisDeal : text.under, { game: name }),
    isLost && (!hasPlan || losingMove) && describeLoss(),
  ];
  const lostPhrase = mayRedeal ? text.noWinInDeal : text.cannotWin;
  const undecidedPhrase = advising.running ? text.thinking : text.coachUnsure;
  return (
    <>
      <p role="status" data-tone={isWinnable ? "good" : isLost ? "bad" : undefined}>
        <strong class="verdict">
          {say(isWinnable ? text.canWin : isLost ? lostPhrase : undecidedPhrase)}
        </strong>{" "}
        <span class="note">{notes.filter(Boolean).join(" ")}</span>
      </p>
      {(!isLost || mayRedeal) && (
        <div class="advice">
          {legal.map((move, index) => (
            <Button
              key={index}
              data-status={
                hasPlan && advice[index]?.placed === placed ? "best" : advice[index]?.status
              }
              onPress={() => store.act(play, [move])}
            >
              {`${moveName(move)} ${describeProspect(advice[index])}`}
            </Button>
          ))}
        </div>
      )}
      {losingMove && (
        <Button icon="undo" variant="back-to-loss" onPress={() => store.act(seek, losing)}>
          {say(text.backToLoss, { n: losing + 1 })}
        </Button>
      )}
    </>
  );
}
