/** The arrow for a move: round the face if that is in plain view, else along the layer's side. */

import type { CubeMove } from "../runtime/types.js";
import type { Point } from "../ui/gestures.js";
import { type Lens, pathThrough } from "./camera.js";
import { along, best, FRAMES, HALF_SIDE, rotate, scale, type Vector } from "./space.js";

/** Below this a face is too slanted for a ring to be read, and a side for a line to be seen. */
const PLAIN_VIEW = 0.25;
const IN_VIEW = 0.08;
const RING_STEPS = 24;
/** How far round a ring goes: further than the turn, so that its curve is plain. */
const RING_QUARTERS = { quarter: 1.6, more: 3 };
/** How far a line runs from the middle of a side. */
const REACH = 1.05;
/** In the drawing's units, so that a head on a slanted face is as plain as any. */
const HEAD = { length: 40, halfWidth: 24 };
/** How far a line keeps from the middle of the stickers, so as not to cover their letters. */
const BESIDE_LETTERS = 0.38;

/** A line and its heads, one for each quarter turn, as path data. */
export function arrowOf(move: CubeMove, lens: Lens, avoidsLetters: boolean) {
  const { normal } = FRAMES[move.face];
  const isRound =
    !avoidsLetters &&
    move.layers[1] === 0 &&
    lens.facing(scale(normal, HALF_SIDE), normal) > PLAIN_VIEW;
  const course = isRound ? ring(move) : belt(move, lens, avoidsLetters ? BESIDE_LETTERS : 0);
  const line = course.map(lens.project);
  const heads = Array.from({ length: Math.abs(move.quarters) }, (_, head) => {
    const [x, y] = beforeEnd(line, head * HEAD.length);
    const [backX, backY] = beforeEnd(line, (head + 0.5) * HEAD.length);
    const length = Math.hypot(x - backX, y - backY) || 1;
    const [aheadX, aheadY] = [(x - backX) / length, (y - backY) / length];
    const point = (ahead: number, across: number): Point => [
      backX + aheadX * ahead - aheadY * across,
      backY + aheadY * ahead + aheadX * across,
    ];
    return `${pathThrough([point(0, HEAD.halfWidth), point(HEAD.length, 0), point(0, -HEAD.halfWidth)])}Z`;
  });
  return { line: pathThrough(line), heads: heads.join("") };
}

/** The point of a line that lies this far before its end. */
function beforeEnd(line: Point[], distance: number): Point {
  const [[x, y] = [0, 0], earlier] = line.slice(-2).reverse();
  if (!earlier) return [x, y];
  const length = Math.hypot(earlier[0] - x, earlier[1] - y);
  if (distance >= length) return beforeEnd(line.slice(0, -1), distance - length);
  return [x + ((earlier[0] - x) * distance) / length, y + ((earlier[1] - y) * distance) / length];
}

function ring({ face, quarters }: CubeMove): Vector[] {
  const { normal, down } = FRAMES[face];
  const sweep =
    Math.sign(quarters) * (Math.abs(quarters) === 1 ? RING_QUARTERS.quarter : RING_QUARTERS.more);
  return Array.from({ length: RING_STEPS + 1 }, (_, step) => {
    const spoke = rotate(down, normal, sweep * (step / RING_STEPS - 0.5));
    return along(scale(normal, HALF_SIDE), spoke, -1);
  });
}

function belt({ face, layers, quarters }: CubeMove, lens: Lens, aside: number): Vector[] {
  const { normal: axis, right } = FRAMES[face];
  const level = scale(axis, 1 + aside - (layers[0] + layers[1]) / 2);
  const onward = (side: Vector, steps = 1) => rotate(side, axis, steps * Math.sign(quarters));
  const facing = (side: Vector) => lens.facing(along(level, side, HALF_SIDE), side);
  const sides = [0, 1, 2, 3].map((steps) => onward(right, steps));
  const plainest = best(sides, facing);
  const neighbour = (steps: number) =>
    facing(onward(plainest, steps)) > IN_VIEW ? onward(plainest, steps) : plainest;
  const [first, last] = [neighbour(-1), neighbour(1)];
  const on = (side: Vector, distance: number) =>
    along(along(level, side, HALF_SIDE), onward(side), distance);
  return [on(first, -REACH), on(first, first === last ? 0 : HALF_SIDE), on(last, REACH)];
}
