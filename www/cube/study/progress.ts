/**
 * Follows a learner's own moves through the beginner's method.
 *
 * Halfway through a case, pieces that were in place are out, so the board alone would suggest going
 * back to an earlier stage. The cases are therefore looked up at a *milestone*: the latest board
 * that had lost nothing and was not halfway through a case.
 */

import { core } from "../../runtime/client.js";
import type { PlayedMove } from "../../state/document.js";
import { boardAt, type Line } from "../../state/model.js";
import type { SolvingStage } from "../../text/cases.js";
import { type Board, type Cube, cubeModel } from "../model.js";
import { after, bottomColour, type FittingCase, fittingCase } from "./cases.js";

/** A board that lies within the moves of a case. */
interface Waypoint {
  fitting: FittingCase;
  colours: string;
  /** Which of the case's moves is due. */
  index: number;
  /** That move, or what is left of it. */
  move: string;
}

interface Milestone {
  /** How many of the method's stages are done, counting each repetition. */
  done: number;
  /** The stage to do next, or `null` if the cube is solved. */
  stage: SolvingStage | null;
  /** The waypoints of every case that fits, since the learner may choose another than the method does. */
  waypoints: Waypoint[];
}

export interface Progress {
  milestone: Milestone;
  /** The case in hand. It is `null` once the cube is solved, and while the learner has strayed. */
  fitting: FittingCase | null;
  /** Which of that case's moves is due, or -1 while the cube is not yet held for them. */
  index: number;
  /** The move to make next. */
  move: string | null;
  /** How many moves have been made since the learner left the method. */
  strayMoves: number;
}

/** The rotations that keep the top up, in the order in which repeating `y` gives them. */
const ROTATIONS = [null, "y", "y2", "y'"];

const isRotation = (move: string) => ROTATIONS.includes(move);

function waypointsOf(fitting: FittingCase): Waypoint[] {
  const { moves } = fitting.description;
  const line = cubeModel.replay(fitting.ready, moves.join(" "));
  return moves.flatMap((move, index) => {
    const board = boardAt(line, index);
    // By hand, a half turn is two quarter turns in either direction.
    const quarters = move.endsWith("2") ? [move.charAt(0), `${move.charAt(0)}'`] : [];
    return [
      ...(index > 0 ? [{ fitting, index, move, colours: board.colours }] : []),
      ...quarters.map((half) => ({
        fitting,
        index,
        move: half,
        colours: after(board, [half]).colours,
      })),
    ];
  });
}

/** The progress at `board`, given the progress one move earlier. `firstColour` is the first layer's. */
function advance(before: Progress | null, board: Board, firstColour: string): Progress {
  const { hold, done, stage, matches } = core().call("next_cases", board.colours, firstColour);
  const upright = after(board, hold);

  if (before) {
    const { milestone } = before;
    const rotated = cubeModel.replay(upright, "y y y").boards.map(({ colours }) => colours);
    const reached = milestone.waypoints.filter(({ colours }) => rotated.includes(colours));
    const hasLostPieces = done < milestone.done;
    // Some cases begin with a turn of the top, but someone who is only looking turns it too.
    const hasBegun = ({ fitting }: Waypoint) =>
      fitting === before.fitting && (before.index >= 0 || fitting.setup.every(isRotation));
    const waypoint = reached.find(hasBegun) ?? (hasLostPieces ? reached[0] : undefined);
    if (waypoint) {
      const rotation = hold[0] ?? ROTATIONS[rotated.indexOf(waypoint.colours)];
      const { fitting, index, move } = waypoint;
      return { milestone, fitting, index, move: rotation ?? move, strayMoves: 0 };
    }
    if (hasLostPieces)
      return {
        milestone,
        fitting: null,
        index: -1,
        move: null,
        strayMoves: before.strayMoves + 1,
      };
  }

  const cases = matches.map((match) => fittingCase(upright, match));
  const [fitting = null] = cases;
  const setup = fitting ? [...hold, ...fitting.setup] : [];
  return {
    milestone: {
      done,
      stage: stage as SolvingStage | null,
      waypoints: cases.flatMap(waypointsOf),
    },
    fitting,
    index: setup.length > 0 ? -1 : 0,
    move: setup[0] ?? fitting?.description.moves[0] ?? null,
    strayMoves: 0,
  };
}

/** Later documents share the objects of earlier moves, so each move is looked at only once. */
const progressAfter = new WeakMap<PlayedMove, Progress>();

/** The first layer is the one that is at the bottom of the line's first board. */
export function progressAt(line: Line<Cube>, made: readonly PlayedMove[], step: number): Progress {
  const firstColour = bottomColour(boardAt(line, 0));
  const known = made.slice(0, step).findLastIndex((move) => progressAfter.has(move)) + 1;
  const lastKnown = made[known - 1];
  let progress =
    (lastKnown && progressAfter.get(lastKnown)) ?? advance(null, boardAt(line, 0), firstColour);
  for (let at = known; at < step; at++) {
    progress = advance(progress, boardAt(line, at + 1), firstColour);
    const move = made[at];
    if (move) progressAfter.set(move, progress);
  }
  return progress;
}
