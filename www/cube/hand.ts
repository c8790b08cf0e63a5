/** The move that a key or a drag means, from where the viewer stands. */

import type { Face } from "../runtime/types.js";
import type { Point } from "../ui/gestures.js";
import { type Camera, EXTENT, lensOf, seenAs, UNIT } from "./camera.js";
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

type Part = "face" | "slice" | "whole";

/** The letters of each part, for the axes of R, U, F, L, D and B in turn. */
const AXES = [..."RUFLDB"] as Face[];
const LETTERS: Record<Part, string> = { face: "RUFLDB", slice: "  SME ", whole: "xyz   " };

/** The notation for turning a part clockwise as seen from a face. */
function nameOf(part: Part, face: Face, quarters: number): string {
  const axis = AXES.indexOf(face);
  const letter = LETTERS[part].charAt(axis).trim();
  if (!letter) return nameOf(part, AXES[(axis + 3) % 6] as Face, -quarters);
  return letter + (Math.abs(quarters) === 2 ? "2" : "") + (quarters < 0 ? "'" : "");
}

/** The face that a viewer would call by this name. */
export function faceSeenAs(name: Face, camera: Camera): Face {
  const seen = seenAs(camera);
  const [front, up] = [FRAMES[seen.front].normal, FRAMES[seen.up].normal];
  const [x, y, z] = FRAMES[name].normal;
  return faceTowards(along(along(scale(cross(up, front), x), up, y), front, z));
}

/** What a viewer would call a face. */
export const nameSeen = (face: Face, camera: Camera) =>
  FACES.find((name) => faceSeenAs(name, camera) === face) ?? face;

/** A move's letter turns that part of the cube as it is seen; Shift turns it back. */
export function moveOfKey({ key, shiftKey }: KeyboardEvent, camera: Camera): string | null {
  if (!/^[a-z]$/i.test(key)) return null;
  for (const part of ["face", "slice", "whole"] as const) {
    const name = AXES[LETTERS[part].toLowerCase().indexOf(key.toLowerCase())];
    if (name) return nameOf(part, faceSeenAs(name, camera), shiftKey ? -1 : 1);
  }
  return null;
}

/** A drag of this many pieces' widths is a quarter turn. */
const PIECES_PER_QUARTER = 2.2;
/** A flick of this part of a quarter turn is enough to make it. */
const FLICK = 0.18;

/** The layer that a drag from a sticker takes along, and how far any offset turns it. */
export function grabLayer(sticker: Sticker, firstOffset: Point, camera: Camera) {
  const { project } = lensOf(camera);
  const [fromX, fromY] = project(sticker.middle);
  const onScreen = (direction: Vector) => {
    const [toX, toY] = project(along(sticker.middle, direction, 1));
    const length = Math.hypot(toX - fromX, toY - fromY);
    return ([x, y]: Point) => (x * (toX - fromX) + y * (toY - fromY)) / length;
  };
  const heading = best([sticker.right, sticker.down], (each) =>
    Math.abs(onScreen(each)(firstOffset)),
  );
  const axis = cross(heading, sticker.normal);
  const side = dot(sticker.piece, axis);
  const face = faceTowards(scale(axis, side || 1));
  const quartersPerWidth = ((side || 1) * 2 * EXTENT) / (PIECES_PER_QUARTER * UNIT);
  return (offset: Point): Turn => ({
    face,
    layers: side ? [0, 0] : [1, 1],
    quarters: Math.max(-2, Math.min(2, onScreen(heading)(offset) * quartersPerWidth)),
  });
}

/** The move that a dragged layer falls into when it is let go, if any. */
export function moveOfTurn({ face, layers, quarters }: Turn): string | null {
  if (Math.abs(quarters) < FLICK) return null;
  const whole = Math.sign(quarters) * Math.max(1, Math.round(Math.abs(quarters)));
  return nameOf(layers[0] ? "slice" : "face", face, whole);
}
