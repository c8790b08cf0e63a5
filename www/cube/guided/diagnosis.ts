/** Asks `find_slip` what the faces seen mean, and works out the moves that were really made. */

import { type Running, runJob } from "../../runtime/client.js";
import type { Face, SlipResult } from "../../runtime/types.js";
import { madeUpTo } from "../../state/actions.js";
import type { PlayedMove } from "../../state/document.js";
import { boardAt, lastBoard, textsOf } from "../../state/model.js";
import type { Scene } from "../../state/scene.js";
import { BLANK } from "../entry.js";
import type { Cube } from "../model.js";
import { inspect } from "../reading.js";
import { inColours, ROTATIONS, schemeOf } from "../space.js";

export interface Recovery {
  /** The person's cube, held as it was on screen. */
  colours: string;
  /** The step that the person had reached. */
  end: number;
  /** `n` counts the player's moves from 1. */
  slips: { n: number; meant: Cube["move"]; made: readonly Cube["move"][] }[];
  /** All the moves of the game as they were really made, which lead to `colours`. */
  moves: PlayedMove[];
  /** A solution from there: back to the first slip, and on as was meant. */
  wayBack: string[];
}

export type Diagnosis =
  | { status: "found"; recovery: Recovery }
  | { status: "ambiguous"; face: Face }
  | { status: "no_match" };

/** The most moves that `find_slip` accepts. */
const MOST_MOVES = 1000;

/** Guided play runs on by itself, so the person may have stopped up to this many moves earlier. */
const MOST_BEHIND = 4;

const earlierEnds = ({ step, first }: Scene<Cube>) =>
  Array.from({ length: Math.min(MOST_BEHIND, step - first) }, (_, at) => step - 1 - at);

/**
 * The steps that the person may have reached, the likeliest first. Besides the step on screen, they
 * may have made the move that is shown, followed the whole list without tapping, or fallen behind.
 */
function possibleEnds(scene: Scene<Cube>): number[] {
  const { step, first, last } = scene;
  const ends = new Set([step, Math.min(step + 1, last), last, ...earlierEnds(scene)]);
  return [...ends].filter((end) => end - first <= MOST_MOVES);
}

/** `seen` is the 54 colours of the person's cube, with a blank for each that they have not shown. */
export function diagnose(scene: Scene<Cube>, seen: string): Running<Diagnosis> {
  const { line, first } = scene;
  let job: Running<SlipResult> | null = null;

  function findSlip(end: number, stickers: string): Promise<SlipResult> {
    const moves = textsOf(line?.moves.slice(first, end) ?? []);
    const cube = line ? boardAt(line, first).colours : "";
    job = runJob("find_slip", { cube, moves, seen: stickers });
    return job.result;
  }

  /** Moves that were not made yet can pass for slips, so an earlier end with fewer slips is preferred. */
  async function simplest(recovery: Recovery): Promise<Recovery> {
    let best = recovery;
    for (const end of earlierEnds(scene).filter((earlier) => earlier < recovery.end)) {
      const hasLateSlip = best.slips.some(({ n }) => first + n > scene.step - MOST_BEHIND);
      if (!hasLateSlip || end - first > MOST_MOVES) continue;
      const result = await findSlip(end, best.colours);
      if (result.stopped_by === "caller") break;
      const other = recoveryOf(scene, end, result, seen);
      if (other && other.slips.length < best.slips.length) best = other;
    }
    return best;
  }

  async function tryEachEnd(): Promise<Diagnosis> {
    const isImpossible = !seen.includes(BLANK) && inspect(seen).position === null;
    if (!line || isImpossible) return { status: "no_match" };
    for (const end of possibleEnds(scene)) {
      const result = await findSlip(end, seen);
      if (result.stopped_by === "caller") break;
      if (result.look_at) return { status: "ambiguous", face: result.look_at };
      const recovery = recoveryOf(scene, end, result, seen);
      if (recovery) return { status: "found", recovery: await simplest(recovery) };
    }
    return { status: "no_match" };
  }
  return { result: tryEachEnd(), stop: () => job?.stop() };
}

function recoveryOf(
  scene: Scene<Cube>,
  end: number,
  found: SlipResult,
  seen: string,
): Recovery | null {
  const { model, line, first, last } = scene;
  if (!line || !found.position) return null;
  const start = boardAt(line, 0);
  const replay = (moves: readonly { text: string }[]) => model.replay(start, textsOf(moves));
  const byHand = (texts: readonly string[]) =>
    texts.map((text): PlayedMove => ({ text, by: "hand" }));
  const performed = madeUpTo(scene, end).flatMap((move, at) => {
    const slip = found.slips.find(({ index }) => first + index === at);
    return slip ? byHand(slip.made) : [move];
  });

  // To show the faces, the person took the hold that was on screen, whatever their slips had led to.
  const colours = inColours(found.position, schemeOf(seen));
  const slipped = lastBoard(replay(performed));
  const hold = ROTATIONS.find(
    (turns) => lastBoard(model.replay(slipped, turns)).colours === colours,
  );
  // `find_slip` can match a cube whose colours have been exchanged, which no real cube can become.
  if (!hold) return null;

  const moves = [...performed, ...byHand(hold)];
  const firstSlip = first + (found.slips[0]?.index ?? end - first);
  const takenBack = replay(moves).moves.slice(firstSlip).reverse();
  const wayBack = [
    ...takenBack.map((move) => model.inverseOf?.(move) ?? ""),
    ...textsOf(line.moves.slice(firstSlip, last)),
  ];
  const slips = found.slips.flatMap(({ index, meant, made }) => {
    const [meantMove, ...madeMoves] = model.replay(start, [meant, ...made]).moves;
    return meantMove ? [{ n: index + 1, meant: meantMove, made: madeMoves }] : [];
  });
  return { colours, end, slips, moves, wayBack };
}
