/** Draws SVG with resvg, which shares no code with a browser, and compares pictures. */

import { Resvg } from "@resvg/resvg-js";
import { PNG } from "pngjs";

/** The browser is given the same font, since the two would choose different system fonts. */
export const FONT = "DejaVu Sans";

/** Gives `{ width, height, data }` in RGBA, on white. */
export function rasterise(svg, width) {
  const options = {
    background: "#fff",
    font: { defaultFontFamily: FONT, sansSerifFamily: FONT },
    fitTo: width ? { mode: "width", value: width } : { mode: "original" },
  };
  const inOneFont = svg.replace(/font-family="[^"]*"/, `font-family="${FONT}"`);
  return PNG.sync.read(new Resvg(inOneFont, options).render().asPng());
}

export const decodePng = (bytes) => PNG.sync.read(bytes);

/** Pictures are compared in blocks of this many pixels a side, which evens out anti-aliasing. */
const BLOCK = 8;

function meanColour({ width, data }, left, top) {
  const sum = [0, 0, 0];
  for (let y = top; y < top + BLOCK; y++)
    for (let x = left; x < left + BLOCK; x++)
      for (const channel of [0, 1, 2]) sum[channel] += data[4 * (y * width + x) + channel];
  return sum.map((total) => total / BLOCK ** 2);
}

/** The difference of two pictures on a scale to 255: in the worst block, and in the average one. */
export function difference(one, other) {
  const blocks = [];
  for (let top = 0; top + BLOCK <= Math.min(one.height, other.height); top += BLOCK) {
    for (let left = 0; left + BLOCK <= Math.min(one.width, other.width); left += BLOCK) {
      const [first, second] = [one, other].map((image) => meanColour(image, left, top));
      blocks.push(Math.max(...first.map((value, channel) => Math.abs(value - second[channel]))));
    }
  }
  const mean = blocks.reduce((sum, block) => sum + block) / blocks.length;
  return { worst: Math.max(...blocks), mean };
}
