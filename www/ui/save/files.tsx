/** Turns a picture into the contents of an SVG or PNG file. */

import { renderToString } from "preact-render-to-string";
import { type Picture, PictureSvg } from "../picture.js";

/** A PNG has this many pixels for each of the picture's, so that it stays sharp on paper. */
const PNG_SCALE = 3;
/** The largest canvas that iOS allows. */
const MAX_CANVAS = { pixels: 4096 ** 2, side: 16_384 };

const svgText = (picture: Picture, width?: number) =>
  renderToString(<PictureSvg picture={picture} width={width} />);

export const svgFile = (picture: Picture) =>
  new Blob([svgText(picture)], { type: "image/svg+xml" });

/** Draws a picture on a new canvas. */
export async function rasterise(picture: Picture, scale: number) {
  const [width, height] = [Math.floor(picture.width * scale), Math.floor(picture.height * scale)];
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svgText(picture, width))}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("The browser gave no canvas.");
  context.drawImage(image, 0, 0, width, height);
  return context;
}

export async function pngFile(picture: Picture): Promise<Blob> {
  const { width, height } = picture;
  const scale = Math.min(
    PNG_SCALE,
    Math.sqrt(MAX_CANVAS.pixels / (width * height)),
    MAX_CANVAS.side / Math.max(width, height),
  );
  const { canvas } = await rasterise(picture, scale);
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error("The browser made no PNG.");
  return file;
}
