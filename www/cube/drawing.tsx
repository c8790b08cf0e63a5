/**
 * Draws a cube in perspective as SVG, which needs no GPU and looks the same in every browser. A
 * turn cuts the cube into up to three slabs. Each slab is convex, so drawing them from far to near
 * hides the right parts.
 */

import type { CubeMove } from "../runtime/types.js";
import { useHost } from "../ui/host.js";
import { arrowPaths } from "./arrow.js";
import {
  type Camera,
  EXTENT,
  HOME,
  type Lens,
  lensOf,
  pathPoint,
  pathThrough,
  UNIT,
} from "./camera.js";
import type { Cube } from "./model.js";
import { type Paint, usePaint } from "./paint.js";
import {
  along,
  dot,
  FRAMES,
  HALF_SIDE,
  rotate,
  STICKERS,
  type Sticker,
  scale,
  type Vector,
} from "./space.js";

/** A turn in progress. Unlike in a move, `quarters` may be a fraction. */
export type Turn = Pick<CubeMove, "face" | "layers" | "quarters">;

interface DrawingProps extends Paint {
  camera?: Camera;
  turn?: Turn | null;
  arrow?: CubeMove | null;
  /** The description for screen readers, which skip a drawing that has none. */
  label?: string;
}

type Transform = (point: Vector) => Vector;

const NO_TURN: Turn = { face: "U", layers: [0, 2], quarters: 0 };
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const HALF_STICKER = 0.452;
const CORNER_RADIUS = { small: 0.11, large: 0.32 };
/** The black body is drawn this much too small, because its rounded outline adds to its size. */
const BEVEL = 0.06;
/** The fraction of a sticker's brightness that depends on how it faces the light. */
const SHADE = 0.2;

const OUTLINES = STICKERS.map(stickerOutline);

/** Renders only the stickers that face the camera. The styles are in drawing.css. */
export function Drawing({ camera = HOME, turn, arrow, label, ...paint }: DrawingProps) {
  const { letters, palette } = useHost<Cube>().scene.settings;
  const styleOf = usePaint(paint);
  const projection = lensOf(camera);
  const {
    face,
    layers: [first, last],
    quarters,
  } = turn ?? NO_TURN;
  const axis = FRAMES[face].normal;
  const depthOf = (point: Vector) => 1 - dot(point, axis);
  const eyeDepth = depthOf(projection.eye);
  const distance = ({ from, to }: { from: number; to: number }) =>
    Math.max(from - eyeDepth, eyeDepth - to);
  const slabs = [
    { from: 0, to: first - 1, turned: 0 },
    { from: first, to: last, turned: quarters },
    { from: last + 1, to: 2, turned: 0 },
  ]
    .filter(({ from, to }) => from <= to)
    .sort((one, other) => distance(other) - distance(one));

  const shapes = slabs.flatMap(({ from, to, turned }, slab) => {
    const transform: Transform = (point) => (turned ? rotate(point, axis, turned) : point);
    const isVisible = ({ piece, middle, normal }: Sticker) =>
      from <= depthOf(piece) &&
      depthOf(piece) <= to &&
      projection.facing(transform(middle), transform(normal)) > 0;
    const tiles = STICKERS.filter(isVisible).map((sticker) => {
      const { props, symbols } = styleOf(sticker.index);
      return (
        <g key={sticker.index} {...props}>
          <path {...stickerShape(sticker, transform, projection)} />
          {symbols && (
            <text y={17} transform={textTransform(sticker, transform, projection)}>
              {symbols}
            </text>
          )}
        </g>
      );
    });
    const body = slabPath(axis, 1 - to, 1 - from, transform, projection);
    return [<path key={`slab ${slab}`} class="cube-body" d={body} />, ...tiles];
  });

  const paths = arrow && arrowPaths(arrow, projection, letters);
  return (
    <svg
      class="cube-drawing"
      viewBox={`${-EXTENT} ${-EXTENT} ${2 * EXTENT} ${2 * EXTENT}`}
      data-palette={palette}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      <g>{shapes}</g>
      {paths && (
        <g class="cube-arrow" part="arrow" data-move={arrow.name}>
          <path class="edge" d={paths.line} />
          <path class="edge head" d={paths.heads} />
          <path class="core" d={paths.line} />
          <path class="core head" d={paths.heads} />
        </g>
      )}
    </svg>
  );
}

function stickerShape({ index, normal }: Sticker, transform: Transform, projection: Lens) {
  const commands = (OUTLINES[index] ?? []).map(
    (point, at) => (at ? "LQ "[at % 3] : "M") + pathPoint(projection.project(transform(point))),
  );
  const lit = Math.max(0, dot(transform(normal), along(projection.towards, projection.up, 0.7)));
  const light = Math.min(1, lit * 2 - 0.35);
  return { d: `${commands.join("")}Z`, "fill-opacity": (1 - SHADE * (1 - light)).toFixed(2) };
}

/** Returns the SVG transform that lays text flat on a sticker. */
function textTransform(
  { middle, right, down }: Sticker,
  transform: Transform,
  projection: Lens,
): string {
  const [x, y] = projection.project(transform(middle));
  const axes = [right, down].flatMap((direction) => {
    const [endX, endY] = projection.project(transform(along(middle, direction, 1 / UNIT)));
    return [endX - x, endY - y];
  });
  return `matrix(${[...axes, x, y].map((value) => value.toFixed(2))})`;
}

/** A sticker's rounded outline. Each corner gives a curve's start, control point and end. */
function stickerOutline({ middle, right, down, row, column }: Sticker): Vector[] {
  return CORNERS.flatMap(([x, y]) => {
    // Centres, and the inner corners of edge stickers, are rounder, as on a modern cube.
    const isRound = row * column === 0 && x * column + y * row <= 0;
    const inset = isRound ? CORNER_RADIUS.large : CORNER_RADIUS.small;
    const point = (insetX: number, insetY: number) =>
      along(along(middle, right, x * (HALF_STICKER - insetX)), down, y * (HALF_STICKER - insetY));
    const curve = [point(0, inset), point(0, 0), point(inset, 0)];
    return x === y ? curve : curve.reverse();
  });
}

/** SVG path data for the visible sides of the layers from `low` to `high` along an axis. */
function slabPath(
  axis: Vector,
  low: number,
  high: number,
  transform: Transform,
  projection: Lens,
): string {
  const middle = scale(axis, (low + high) / 2);
  const halfExtent = (direction: Vector) =>
    (dot(direction, axis) ? (high - low + 1) / 2 : HALF_SIDE) - BEVEL / 2;
  const sides = Object.values(FRAMES).map(({ normal, right, down }) => {
    const centre = along(middle, normal, halfExtent(normal));
    if (projection.facing(transform(centre), transform(normal)) <= 0) return "";
    const corners = CORNERS.map(([x, y]) =>
      along(along(centre, right, x * halfExtent(right)), down, y * halfExtent(down)),
    );
    return `${pathThrough(corners.map(transform).map(projection.project))}Z`;
  });
  return sides.join("");
}
