/**
 * The arrow that shows a move on the 3D cube. It is an arc on the turning face when that face is
 * clearly visible, and otherwise one line along the side of each layer that turns.
 */

import type { CubeMove } from "../runtime/types.js";
import type { Point } from "../ui/gestures.js";
import { type Projection, pathThrough } from "./camera.js";
import { along, best, FRAMES, HALF_SIDE, rotate, scale, type Vector } from "./space.js";

/** How directly the camera must see a face to draw an arc on it, or a line. See `facing`. */
const MIN_FACING_FOR_ARC = 0.25;
const MIN_FACING_FOR_LINE = 0.08;
const ARC_SEGMENTS = 24;
/** An arc sweeps more quarter turns than its move, so that its curve is easy to see. */
const ARC_SWEEP = { quarterTurn: 1.6, longerTurn: 3 };
/** How far a line runs from the middle of a face, in pieces. */
const LINE_REACH = 1.05;
/** Arrowheads are sized in SVG units, so that they are not distorted on a slanted face. */
const HEAD = { length: 40, halfWidth: 24 };
/** How far a line is shifted from the middle of the stickers, to leave their letters readable. */
const LETTER_CLEARANCE = 0.38;

/**
 * Returns SVG path data for a move's lines and arrowheads. A line has one head per quarter turn.
 * With `avoidsLetters`, the arrow keeps clear of the letters on the stickers.
 */
export function arrowPaths(move: CubeMove, projection: Projection, avoidsLetters: boolean) {
  const { normal } = FRAMES[move.face];
  const [firstLayer, lastLayer] = move.layers;
  const isArc =
    !avoidsLetters &&
    lastLayer === 0 &&
    projection.facing(scale(normal, HALF_SIDE), normal) > MIN_FACING_FOR_ARC;
  const shift = avoidsLetters ? LETTER_CLEARANCE : 0;
  const depths = [0, 1, 2].filter((depth) => firstLayer <= depth && depth <= lastLayer);
  const curves = isArc
    ? [arcOnFace(move)]
    : depths.map((depth) => lineAlongLayer(move, depth - shift, projection));
  const lines = curves.map((curve) => curve.map(projection.project));
  return {
    line: lines.map(pathThrough).join(""),
    heads: lines.flatMap((line) => arrowheads(line, Math.abs(move.quarters))).join(""),
  };
}

function arrowheads(line: Point[], count: number): string[] {
  return Array.from({ length: count }, (_, head) => {
    const [x, y] = pointBeforeEnd(line, head * HEAD.length);
    const [baseX, baseY] = pointBeforeEnd(line, (head + 0.5) * HEAD.length);
    const length = Math.hypot(x - baseX, y - baseY) || 1;
    const [forwardX, forwardY] = [(x - baseX) / length, (y - baseY) / length];
    const corner = (forward: number, sideways: number): Point => [
      baseX + forwardX * forward - forwardY * sideways,
      baseY + forwardY * forward + forwardX * sideways,
    ];
    const corners = [corner(0, HEAD.halfWidth), corner(HEAD.length, 0), corner(0, -HEAD.halfWidth)];
    return `${pathThrough(corners)}Z`;
  });
}

/** Walks back along a polyline from its end, and returns the point reached after `distance`. */
function pointBeforeEnd(line: Point[], distance: number): Point {
  const [[x, y] = [0, 0], previous] = line.slice(-2).reverse();
  if (!previous) return [x, y];
  const length = Math.hypot(previous[0] - x, previous[1] - y);
  if (distance >= length) return pointBeforeEnd(line.slice(0, -1), distance - length);
  return [x + ((previous[0] - x) * distance) / length, y + ((previous[1] - y) * distance) / length];
}

function arcOnFace({ face, quarters }: CubeMove): Vector[] {
  const { normal, down } = FRAMES[face];
  const sweep = Math.abs(quarters) === 1 ? ARC_SWEEP.quarterTurn : ARC_SWEEP.longerTurn;
  return Array.from({ length: ARC_SEGMENTS + 1 }, (_, step) => {
    const radius = rotate(down, normal, Math.sign(quarters) * sweep * (step / ARC_SEGMENTS - 0.5));
    return along(scale(normal, HALF_SIDE), radius, -1);
  });
}

/**
 * A line across the visible sides of the layer that lies `depth` pieces behind the move's face.
 * It bends round the cube's edge when two sides are visible.
 */
function lineAlongLayer(
  { face, quarters }: CubeMove,
  depth: number,
  projection: Projection,
): Vector[] {
  const { normal: axis, right } = FRAMES[face];
  const centre = scale(axis, 1 - depth);
  const nextSide = (side: Vector, steps = 1) => rotate(side, axis, steps * Math.sign(quarters));
  const facing = (side: Vector) => projection.facing(along(centre, side, HALF_SIDE), side);
  const sides = [0, 1, 2, 3].map((steps) => nextSide(right, steps));
  const clearest = best(sides, facing);
  const visibleNeighbour = (steps: number) =>
    facing(nextSide(clearest, steps)) > MIN_FACING_FOR_LINE ? nextSide(clearest, steps) : clearest;
  const [first, last] = [visibleNeighbour(-1), visibleNeighbour(1)];
  const pointOn = (side: Vector, distance: number) =>
    along(along(centre, side, HALF_SIDE), nextSide(side), distance);
  return [
    pointOn(first, -LINE_REACH),
    pointOn(first, first === last ? 0 : HALF_SIDE),
    pointOn(last, LINE_REACH),
  ];
}
