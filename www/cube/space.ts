/** Where the stickers lie in space: x to the right, y up, z to the front, one unit a piece. */

import type { Colour, Face } from "../runtime/types.js";

export type Vector = readonly [x: number, y: number, z: number];

export const scale = ([x, y, z]: Vector, by: number): Vector => [x * by, y * by, z * by];

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** The point that lies `distance` from `from` in a direction. */
export const along = (from: Vector, direction: Vector, distance: number): Vector => [
  from[0] + direction[0] * distance,
  from[1] + direction[1] * distance,
  from[2] + direction[2] * distance,
];

export const QUARTER = Math.PI / 2;

/** Clockwise as seen from the tip of `axis`. */
export function rotate(point: Vector, axis: Vector, quarters: number): Vector {
  const [cos, sin] = [Math.cos(quarters * QUARTER), Math.sin(quarters * QUARTER)];
  const turned = along(scale(point, cos), cross(point, axis), sin);
  return along(turned, axis, dot(point, axis) * (1 - cos));
}

/** From the cube's middle to a face. */
export const HALF_SIDE = 1.5;
export const PER_FACE = 9;
const CENTRE = 4;

/** In Kociemba's order. */
export const FACES = [..."URFDLB"] as Face[];
export const COLOURS = [..."WYGBRO"] as Colour[];

const frame = (normal: Vector, right: Vector) => ({ normal, right, down: cross(right, normal) });

/** Each face's outward direction, and those of its rows and columns as a net shows it. */
export const FRAMES = {
  U: frame([0, 1, 0], [1, 0, 0]),
  R: frame([1, 0, 0], [0, 0, -1]),
  F: frame([0, 0, 1], [1, 0, 0]),
  D: frame([0, -1, 0], [1, 0, 0]),
  L: frame([-1, 0, 0], [0, 0, 1]),
  B: frame([0, 0, -1], [-1, 0, 0]),
};

/** Rows and columns run from -1 to 1. `piece` is the middle of the piece that bears the sticker. */
export const STICKERS = FACES.flatMap((face, faceIndex) =>
  Array.from({ length: PER_FACE }, (_, offset) => {
    const { normal, right, down } = FRAMES[face];
    const [row, column] = [Math.floor(offset / 3) - 1, (offset % 3) - 1];
    const piece = along(along(normal, right, column), down, row);
    const middle = along(piece, normal, 0.5);
    const index = faceIndex * PER_FACE + offset;
    return { index, face, row, column, piece, middle, normal, right, down };
  }),
);

export type Sticker = (typeof STICKERS)[number];

export const stickerAt = (index: number) => STICKERS[index] as Sticker;

export const stickersOf = (face: Face) => STICKERS.filter((sticker) => sticker.face === face);

export const centreOf = (face: Face) => FACES.indexOf(face) * PER_FACE + CENTRE;

export const isCentre = (index: number) => index % PER_FACE === CENTRE;

export const schemeOf = (colours: string) => FACES.map((face) => colours[centreOf(face)]).join("");

/** A canonical position in the colours of a scheme. A `?` stays. */
export const inColours = (position: string, scheme: string) =>
  position.replace(/\w/g, (face) => scheme.charAt(FACES.indexOf(face as Face)));

export const solvedIn = (scheme: string) =>
  scheme.replace(/./g, (colour) => colour.repeat(PER_FACE));

/** The item with the highest score; the first of equals. */
export const best = <Item>(items: readonly Item[], score: (item: Item) => number): Item =>
  items.reduce((leader, item) => (score(item) > score(leader) ? item : leader));

export const faceTowards = (direction: Vector, among = FACES) =>
  best(among, (face) => dot(FRAMES[face].normal, direction));
