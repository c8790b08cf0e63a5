/** The photographs of real cubes in the reference data, and variations of any picture. */

import { readFileSync } from "node:fs";
import jpeg from "jpeg-js";
import { blur } from "./cube-pictures.js";
import { referencePath, referenceRows } from "./reference.js";

/** Every third set was kept out of the scanner's tuning. */
export const photoSets = () =>
  referenceRows("photos/answers.tsv").map((row) => ({ ...row, isHeldOut: row.set % 3 === 0 }));

export const photosOf = ({ set }) =>
  [1, 2, 3, 4, 5, 6].map((face) =>
    jpeg.decode(readFileSync(referencePath(`photos/${set}/${face}.jpg`)), { useTArray: true }),
  );

/** A picture turned by `angle` and scaled, on a canvas that holds all of it, and then relit. */
function transformed(picture, { angle, scale = 1, gains = [1, 1, 1], radius = 0 }) {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const extent = (one, other) => Math.round(scale * (one * Math.abs(cos) + other * Math.abs(sin)));
  const width = extent(picture.width, picture.height);
  const height = extent(picture.height, picture.width);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  const within = (value, size) => Math.max(0, Math.min(size - 1.001, value + size / 2 - 0.5));
  const [source, stride] = [picture.data, 4 * picture.width];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [dx, dy] = [(x + 0.5 - width / 2) / scale, (y + 0.5 - height / 2) / scale];
      const u = within(cos * dx + sin * dy, picture.width);
      const v = within(cos * dy - sin * dx, picture.height);
      const [right, down] = [u - (u | 0), v - (v | 0)];
      for (let channel = 0; channel < 3; channel++) {
        const at = (v | 0) * stride + 4 * (u | 0) + channel;
        const above = source[at] + right * (source[at + 4] - source[at]);
        const below = source[at + stride] + right * (source[at + stride + 4] - source[at + stride]);
        data[4 * (y * width + x) + channel] = (above + down * (below - above)) * gains[channel];
      }
    }
  }
  blur(data, width, height, 4, radius);
  return { data, width, height };
}

/** A picture with left and right exchanged, as a front camera may save it. */
export function mirrored({ data, width, height }) {
  const pixels = new Uint32Array(Uint8Array.from(data).buffer);
  for (let y = 0; y < height; y++) pixels.subarray(y * width, (y + 1) * width).reverse();
  return { data: new Uint8Array(pixels.buffer), width, height };
}

const quarterTurns = (random) => (random.pick([0, 1, 2, 3]) * Math.PI) / 2;

/** The pictures in a random order, each any way up. */
export const shuffledAndTurned = (pictures, random) =>
  random.shuffled(pictures).map((picture) => transformed(picture, { angle: quarterTurns(random) }));

/** As `shuffledAndTurned`, under a cast, and each with its own exposure, cast, blur, tilt and scale. */
export function varied(pictures, random) {
  const cast = [random(0.88, 1.12), 1, random(0.88, 1.12)];
  return random.shuffled(pictures).map((picture) => {
    const [exposure, scale] = [random(0.7, 1.2), random(0.5, 1.1)];
    return transformed(picture, {
      angle: quarterTurns(random) + random(-0.26, 0.26),
      scale,
      gains: cast.map((gain) => gain * exposure * random(0.95, 1.05)),
      radius: Math.round((random(0, 2.5) * scale * Math.max(picture.width, picture.height)) / 640),
    });
  });
}
