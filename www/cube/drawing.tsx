/**
 * Draws a cube in perspective as SVG, which needs no GPU and looks the same in every browser. A
 * turn cuts the cube into up to three slabs. Each slab is convex, so drawing them from far to near
 * hides the right parts. The shapes carry their default colours, so they also work outside the page.
 */

import type { ComponentChildren } from "preact";
import type { CubeMove } from "../runtime/types.js";
import { useHost } from "../ui/host.js";
import { arrowPaths } from "./arrow.js";
import {
  type Camera,
  EXTENT,
  HOME,
  type Projection,
  pathPoint,
  pathThrough,
  projectionOf,
  UNIT,
} from "./camera.js";
import type { Cube } from "./model.js";
import { type Paint, type StyleOf, usePaint } from "./paint.js";
import { CUBE_COLOURS, type Palette } from "./palette.js";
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

interface View {
  camera?: Camera | undefined;
  turn?: Turn | null | undefined;
  arrow?: CubeMove | null | undefined;
}

interface DrawingProps extends Paint, View {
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

/** How far below a sticker's middle the baseline of its letter lies, in font sizes. */
const BASELINE = 0.37;
const FONT_SIZE = 46;

/** The attributes of the black plastic. */
export const BODY = {
  class: "cube-body",
  fill: CUBE_COLOURS["cube-body"],
  stroke: CUBE_COLOURS["cube-body"],
  "stroke-width": 12,
  "stroke-linejoin": "round",
} as const;

/** A cube in an element, under that element's settings. */
export function Drawing({ camera, turn, arrow, label, ...paint }: DrawingProps) {
  const { letters, palette } = useHost<Cube>().scene.settings;
  return (
    <CubeSvg palette={palette} label={label}>
      <CubeShapes {...{ camera, turn, arrow, letters }} styleOf={usePaint(paint)} />
    </CubeSvg>
  );
}

/** Holds a cube's shapes in an element, where drawing.css gives them the author's colours. */
export const CubeSvg = (props: {
  palette: Palette;
  label: string | undefined;
  part?: string;
  children: ComponentChildren;
}) => (
  <svg
    class="cube-drawing"
    part={props.part}
    viewBox={`${-EXTENT} ${-EXTENT} ${2 * EXTENT} ${2 * EXTENT}`}
    data-palette={props.palette}
    role="img"
    aria-label={props.label}
    aria-hidden={props.label ? undefined : true}
  >
    {props.children}
  </svg>
);

/** Draws only the stickers that face the camera. The cube's middle is at the origin. */
export function CubeShapes({
  camera = HOME,
  turn,
  arrow,
  styleOf,
  letters,
}: View & { styleOf: StyleOf; letters: boolean }) {
  const projection = projectionOf(camera);
  const {
    face,
    layers: [first, last],
    quarters,
  } = turn ?? NO_TURN;
  const axis = FRAMES[face].normal;
  // Depth is counted in layers behind the turning face, whose own layer is at 0.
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
    const tiles = STICKERS.filter(isVisible).map((sticker) => (
      <StickerTile
        key={sticker.index}
        style={styleOf(sticker.index)}
        shape={stickerShape(sticker, transform, projection)}
        fontSize={FONT_SIZE}
        textTransform={() => textTransform(sticker, transform, projection)}
      />
    ));
    const body = slabPath(axis, 1 - to, 1 - from, transform, projection);
    return [<path key={`slab ${slab}`} {...BODY} d={body} />, ...tiles];
  });

  return (
    <>
      <g>{shapes}</g>
      {arrow && <Arrow name={arrow.name} {...arrowPaths(arrow, projection, letters)} />}
    </>
  );
}

interface StickerTileProps {
  style: ReturnType<StyleOf>;
  shape: { d: string };
  fontSize: number;
  /** Called only for a sticker that has symbols. */
  textTransform(): string;
}

export const StickerTile = ({ style, shape, fontSize, textTransform }: StickerTileProps) => (
  <g {...style.props}>
    <path {...shape} fill={style.fill} />
    {style.symbols && (
      <text
        y={Math.round(fontSize * BASELINE)}
        transform={textTransform()}
        fill={style.ink}
        font-size={fontSize}
        font-weight={700}
        text-anchor="middle"
      >
        {style.symbols}
      </text>
    )}
  </g>
);

/** The arrow has a white edge, so that it shows on every colour. */
function Arrow({ name, line, heads }: { name: string; line: string; heads: string }) {
  const colour = CUBE_COLOURS["cube-arrow"];
  return (
    <g
      class="cube-arrow"
      part="arrow"
      data-move={name}
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <path class="edge" d={line} stroke="#fff" stroke-width={26} />
      <path class="edge head" d={heads} stroke="#fff" stroke-width={13} />
      <path class="core" d={line} stroke={colour} stroke-width={15} />
      <path class="core head" d={heads} fill={colour} stroke={colour} stroke-width={2} />
    </g>
  );
}

function stickerShape({ index, normal }: Sticker, transform: Transform, projection: Projection) {
  // Each corner's three points give a line to its start, and then a quadratic curve.
  const commands = (OUTLINES[index] ?? []).map(
    (point, at) => (at ? "LQ "[at % 3] : "M") + pathPoint(projection.project(transform(point))),
  );
  // The light comes from above the camera. A sticker is shaded by letting the black body show
  // through.
  const lit = Math.max(0, dot(transform(normal), along(projection.towards, projection.up, 0.7)));
  const light = Math.min(1, lit * 2 - 0.35);
  return { d: `${commands.join("")}Z`, "fill-opacity": (1 - SHADE * (1 - light)).toFixed(2) };
}

/** Returns the SVG transform that lays text flat on a sticker. */
function textTransform(
  { middle, right, down }: Sticker,
  transform: Transform,
  projection: Projection,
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
  projection: Projection,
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
