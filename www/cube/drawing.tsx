/**
 * A cube in perspective, as SVG, which needs no GPU and looks the same in every browser. A turn cuts
 * the cube into slabs; each is convex, so drawing them from far to near hides what should be hidden.
 */

import type { CubeMove } from "../runtime/types.js";
import { useHost } from "../ui/host.js";
import { arrowOf } from "./arrow.js";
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
import type { Cube } from "./game.js";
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

/** Layers on their way round: `quarters` may be any number. */
export type Turn = Pick<CubeMove, "face" | "layers" | "quarters">;

interface DrawingProps extends Paint {
  camera?: Camera;
  turn?: Turn | null;
  arrow?: CubeMove | null;
  /** Without it, screen readers skip the drawing. */
  label?: string;
}

type Move = (point: Vector) => Vector;

const NO_TURN: Turn = { face: "U", layers: [0, 2], quarters: 0 };
const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;
const HALF_STICKER = 0.452;
const ROUNDING = { slight: 0.11, full: 0.32 };
/** The body is drawn this much smaller, and its round-jointed outline makes up for it. */
const BEVEL = 0.06;
/** The part of a colour's brightness that depends on the light. */
const SHADE = 0.2;

const OUTLINES = STICKERS.map(outlineOf);

/** The styles are in drawing.css. Only the stickers in view are in the document. */
export function Drawing({ camera = HOME, turn, arrow, label, ...paint }: DrawingProps) {
  const { letters, palette } = useHost<Cube>().scene.settings;
  const lookOf = usePaint(paint);
  const lens = lensOf(camera);
  const {
    face,
    layers: [first, last],
    quarters,
  } = turn ?? NO_TURN;
  const axis = FRAMES[face].normal;
  const depthOf = (point: Vector) => 1 - dot(point, axis);
  const eyeDepth = depthOf(lens.eye);
  const distance = ({ from, to }: { from: number; to: number }) =>
    Math.max(from - eyeDepth, eyeDepth - to);
  const slabs = [
    { from: 0, to: first - 1, turned: 0 },
    { from: first, to: last, turned: quarters },
    { from: last + 1, to: 2, turned: 0 },
  ]
    .filter(({ from, to }) => from <= to)
    .sort((one, other) => distance(other) - distance(one));

  const solid = slabs.flatMap(({ from, to, turned }, slab) => {
    const move: Move = (point) => (turned ? rotate(point, axis, turned) : point);
    const isSeen = ({ piece, middle, normal }: Sticker) =>
      from <= depthOf(piece) && depthOf(piece) <= to && lens.facing(move(middle), move(normal)) > 0;
    const tiles = STICKERS.filter(isSeen).map((sticker) => {
      const { props, signs } = lookOf(sticker.index);
      return (
        <g key={sticker.index} {...props}>
          <path {...shapeOf(sticker, move, lens)} />
          {signs && (
            <text y={17} transform={slantOf(sticker, move, lens)}>
              {signs}
            </text>
          )}
        </g>
      );
    });
    const body = slabPath(axis, 1 - to, 1 - from, move, lens);
    return [<path key={`slab ${slab}`} class="cube-body" d={body} />, ...tiles];
  });

  const paths = arrow && arrowOf(arrow, lens, letters);
  return (
    <svg
      class="cube-drawing"
      viewBox={`${-EXTENT} ${-EXTENT} ${2 * EXTENT} ${2 * EXTENT}`}
      data-palette={palette}
      role="img"
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      <g>{solid}</g>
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

function shapeOf({ index, normal }: Sticker, move: Move, lens: Lens) {
  const commands = (OUTLINES[index] ?? []).map(
    (point, at) => (at ? "LQ "[at % 3] : "M") + pathPoint(lens.project(move(point))),
  );
  const lit = Math.max(0, dot(move(normal), along(lens.towards, lens.up, 0.7)));
  const light = Math.min(1, lit * 2 - 0.35);
  return { d: `${commands.join("")}Z`, "fill-opacity": (1 - SHADE * (1 - light)).toFixed(2) };
}

/** The transform that lays text flat on a sticker. */
function slantOf({ middle, right, down }: Sticker, move: Move, lens: Lens): string {
  const [x, y] = lens.project(move(middle));
  const axes = [right, down].flatMap((direction) => {
    const [endX, endY] = lens.project(move(along(middle, direction, 1 / UNIT)));
    return [endX - x, endY - y];
  });
  return `matrix(${[...axes, x, y].map((value) => value.toFixed(2))})`;
}

/** For each corner: where its curve begins, its control point, and where it ends. */
function outlineOf({ middle, right, down, row, column }: Sticker): Vector[] {
  return CORNERS.flatMap(([x, y]) => {
    // Centres and the inner ends of edges are rounder, as on a modern cube.
    const isRound = row * column === 0 && x * column + y * row <= 0;
    const inset = isRound ? ROUNDING.full : ROUNDING.slight;
    const point = (insetX: number, insetY: number) =>
      along(along(middle, right, x * (HALF_STICKER - insetX)), down, y * (HALF_STICKER - insetY));
    const curve = [point(0, inset), point(0, 0), point(inset, 0)];
    return x === y ? curve : curve.reverse();
  });
}

/** The visible sides of the layers whose pieces lie from `low` to `high` along an axis. */
function slabPath(axis: Vector, low: number, high: number, move: Move, lens: Lens): string {
  const middle = scale(axis, (low + high) / 2);
  const reach = (direction: Vector) =>
    (dot(direction, axis) ? (high - low + 1) / 2 : HALF_SIDE) - BEVEL / 2;
  const sides = Object.values(FRAMES).map(({ normal, right, down }) => {
    const centre = along(middle, normal, reach(normal));
    if (lens.facing(move(centre), move(normal)) <= 0) return "";
    const corners = CORNERS.map(([x, y]) =>
      along(along(centre, right, x * reach(right)), down, y * reach(down)),
    );
    return `${pathThrough(corners.map(move).map(lens.project))}Z`;
  });
  return sides.join("");
}
