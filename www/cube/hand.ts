/** Converts a key press or a drag into a move, as seen from the camera's position. */

import type { Face } from "../runtime/types.js";
import type { Point } from "../ui/gestures.js";
import { type Camera, EXTENT, projectionOf, seenAs, UNIT } from "./camera.js";
import type { Turn } from "./drawing.js";
import {
  along,
  best,
  cross,
  dot,
  FACES,
  FRAMES,
  faceTowards,
  type Sticker,
  scale,
  type Vector,
} from "./space.js";

type TurnedPart = "face" | "slice" | "whole";

/** Opposite faces are three places apart. */
const AXES = [..."RUFLDB"] as Face[];
/**
 * The letter that turns each part clockwise about each of `AXES`. A space means that the move has
 * no letter, and is written as the inverse move about the opposite axis.
 */
const LETTERS: Record<TurnedPart, string> = { face: "RUFLDB", slice: "  SME ", whole: "xyz   " };

/** Returns the notation for turning a part clockwise as seen from a face. */
function notationOf(part: TurnedPart, face: Face, quarters: number): string {
  const axis = AXES.indexOf(face);
  const letter = LETTERS[part].charAt(axis).trim();
  if (!letter) return notationOf(part, AXES[(axis + 3) % 6] as Face, -quarters);
  return letter + (Math.abs(quarters) === 2 ? "2" : "") + (quarters < 0 ? "'" : "");
}

/** Returns the face that someone at the camera would call by this name. */
export function faceSeenAs(name: Face, camera: Camera): Face {
  const seen = seenAs(camera);
  const [front, up] = [FRAMES[seen.front].normal, FRAMES[seen.up].normal];
  const [x, y, z] = FRAMES[name].normal;
  return faceTowards(along(along(scale(cross(up, front), x), up, y), front, z));
}

/** The inverse of `faceSeenAs`: the name that someone at the camera would give a face. */
export const nameSeen = (face: Face, camera: Camera) =>
  FACES.find((name) => faceSeenAs(name, camera) === face) ?? face;

/** Returns the move for a key such as R, M or X, from the camera's view. Shift inverts it. */
export function moveOfKey({ key, shiftKey }: KeyboardEvent, camera: Camera): string | null {
  if (!/^[a-z]$/i.test(key)) return null;
  for (const part of ["face", "slice", "whole"] as const) {
    const name = AXES[LETTERS[part].toLowerCase().indexOf(key.toLowerCase())];
    if (name) return notationOf(part, faceSeenAs(name, camera), shiftKey ? -1 : 1);
  }
  return null;
}

/** Dragging this many piece widths makes a quarter turn. */
const PIECES_PER_QUARTER = 2.2;
/** A layer that is let go after this fraction of a quarter turn completes the turn. */
const MIN_TURN_TO_COMMIT = 0.18;

/**
 * Starts dragging a layer, chosen by the sticker and the direction of the first movement. Returns a
 * function from the pointer's offset, as a fraction of the drawing's width, to the turn so far.
 */
export function grabLayer(sticker: Sticker, firstOffset: Point, camera: Camera) {
  const { project } = projectionOf(camera);
  const [fromX, fromY] = project(sticker.middle);
  const distanceAlong = (direction: Vector) => {
    const [toX, toY] = project(along(sticker.middle, direction, 1));
    const length = Math.hypot(toX - fromX, toY - fromY);
    return ([x, y]: Point) => (x * (toX - fromX) + y * (toY - fromY)) / length;
  };
  const dragDirection = best([sticker.right, sticker.down], (each) =>
    Math.abs(distanceAlong(each)(firstOffset)),
  );
  const axis = cross(dragDirection, sticker.normal);
  // This is 1 or -1 for an outer layer, and 0 for the middle slice.
  const side = dot(sticker.piece, axis);
  const face = faceTowards(scale(axis, side || 1));
  const quartersPerWidth = ((side || 1) * 2 * EXTENT) / (PIECES_PER_QUARTER * UNIT);
  return (offset: Point): Turn => ({
    face,
    layers: side ? [0, 0] : [1, 1],
    quarters: Math.max(-2, Math.min(2, distanceAlong(dragDirection)(offset) * quartersPerWidth)),
  });
}

/** Returns the move that a dragged layer snaps to when it is let go, or `null` if it snaps back. */
export function moveOfTurn({ face, layers, quarters }: Turn): string | null {
  if (Math.abs(quarters) < MIN_TURN_TO_COMMIT) return null;
  const whole = Math.sign(quarters) * Math.max(1, Math.round(Math.abs(quarters)));
  return notationOf(layers[0] ? "slice" : "face", face, whole);
}
