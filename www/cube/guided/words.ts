/** Moves and slips in a beginner's words. No direction is "clockwise": each is as the person sees it. */

import type { CubeMove, Face } from "../../runtime/types.js";
import { cubeText, faceNames } from "../../text/cube.js";
import {
  directions,
  layerNames,
  moveText,
  rowAndColumnNames,
  sliceNames,
  slipText as text,
} from "../../text/guided.js";
import type { Say } from "../../text/say.js";
import { centreOf, dot, FRAMES, faceTowards, rotate } from "../space.js";
import { colourName } from "../words.js";

const isRotation = ({ layers: [first, last] }: CubeMove) => last - first === 2;
const isHalf = ({ quarters }: CubeMove) => Math.abs(quarters) === 2;
const AXES = { U: "U", D: "U", R: "R", L: "R", F: "F", B: "F" } as const;

function layerName(move: CubeMove, say: Say): string {
  const [first, last] = move.layers;
  if (first > 0) return say(sliceNames[AXES[move.face]]);
  return say(layerNames[last] ?? layerNames[0], { face: say(faceNames[move.face]) });
}

/**
 * Where a quarter turn takes the part of its layer that faces the person. The layers from front to
 * back have no such part, so for them it is where the top goes.
 */
function directionOf({ face, quarters }: CubeMove) {
  const axis = FRAMES[face].normal;
  const watched = dot(axis, FRAMES.F.normal) === 0 ? "F" : "U";
  const target = faceTowards(rotate(FRAMES[watched].normal, axis, quarters));
  return directions[`${watched}${target}` as keyof typeof directions];
}

export function plainMove(move: CubeMove, say: Say): string {
  const { face, layers } = move;
  const isRowOrColumn = layers[1] === 0 && face !== "F" && face !== "B";
  const layer = isRowOrColumn ? say(rowAndColumnNames[face]) : layerName(move, say);
  if (isHalf(move) && !isRotation(move)) return say(moveText.half, { layer });
  // A half turn of the whole cube needs its direction too, which says about which axis it is.
  const quarter = { ...move, quarters: isHalf(move) ? 1 : move.quarters };
  const words = say(directionOf(quarter), { layer });
  return isHalf(move) ? say(moveText.twice, { words }) : words;
}

/** Says which centres are in front and on top. */
export function plainHold(colours: string, say: Say): string {
  const centre = (face: Face) => colourName(colours.charAt(centreOf(face)), say);
  return say(cubeText.hold, { front: centre("F"), up: centre("U") });
}

/** The phrase for how the turns made differ from the one that was meant, or `null` if they do not. */
function wrongTurn(meant: CubeMove, made: readonly CubeMove[]) {
  const [turn, again] = made;
  if (!turn) return text.leftOut;
  if (isRotation(meant) && isRotation(turn)) return text.otherRotation;
  if (turn.face !== meant.face || String(turn.layers) !== String(meant.layers))
    return text.otherLayer;
  if (again) return text.twice;
  if (isHalf(meant)) return isHalf(turn) ? null : text.tooLittle;
  return (turn.quarters - meant.quarters) % 4 === 0 ? null : text.otherWay;
}

/** One sentence for each thing that went wrong at move `n`, counted from 1. */
export function plainSlip(
  n: number,
  meant: CubeMove,
  made: readonly CubeMove[],
  say: Say,
): string[] {
  const turns = isRotation(meant) ? made : made.filter((move) => !isRotation(move));
  const values = {
    n,
    layer: layerName(meant, say),
    other: turns[0] ? layerName(turns[0], say) : "",
  };
  return [turns.length < made.length && text.rotated, wrongTurn(meant, turns)].flatMap((phrase) =>
    phrase ? say(phrase, values) : [],
  );
}
