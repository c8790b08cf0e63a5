/** Makes an animated GIF of the moves in the player. */

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Scene } from "../../state/scene.js";
import type { Say } from "../../text/say.js";
import { easeInOut } from "../hooks.js";
import { type Painter, themeColours } from "../picture.js";
import { rasterise } from "./files.js";

const SCALE = 1.25;
/** The frames that show a move under way. A frame with its arrow comes before them. */
const FRAMES_PER_MOVE = 6;
/** The first and last boards stay this much longer, so that the loop has a start and an end. */
const END_PAUSE_MS = 1000;
/** Browsers slow down a frame that is shorter than this. */
const MIN_FRAME_MS = 20;
/** The last colour of the palette marks a pixel that is the same as in the frame before. */
const UNCHANGED = 255;
/** The GIF disposal method that leaves a frame in place under the next. */
const KEEP_FRAME = 1;
/** This many of a frame's commonest colours are stored exactly. */
const EXACT_COLOURS = 32;

/**
 * Gives a frame's palette, and each pixel's index in it. The library only approximates colours, and
 * differently in each frame, which would leave blotches on a sticker or card that partly stays still.
 */
function reduceColours(data: Uint8ClampedArray, pixels: Uint32Array) {
  const palette = quantize(data, UNCHANGED - EXACT_COLOURS);
  const indices = applyPalette(data, palette);

  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const commonest = [...counts].sort((one, other) => other[1] - one[1]).slice(0, EXACT_COLOURS);
  const exactIndices = new Map<number, number>();
  for (const [pixel] of commonest) {
    exactIndices.set(pixel, palette.length);
    palette.push([...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)]);
  }
  pixels.forEach((pixel, at) => {
    const exactIndex = exactIndices.get(pixel);
    if (exactIndex !== undefined) indices[at] = exactIndex;
  });
  return { palette, indices };
}

function framesOf({ first, last, model, settings }: Scene) {
  const moveMs = model.moveMilliseconds / settings.speed;
  const frames = [];
  for (let step = first; step <= last; step++) {
    const pause = step === first || step === last ? END_PAUSE_MS : 0;
    frames.push({ step, progress: 0, milliseconds: moveMs + pause });
    for (let frame = 1; frame <= FRAMES_PER_MOVE && step < last; frame++) {
      const progress = easeInOut(frame / (FRAMES_PER_MOVE + 1));
      frames.push({ step, progress, milliseconds: moveMs / FRAMES_PER_MOVE });
    }
  }
  return frames;
}

/** `onProgress` gets the fraction that is done. If `signal` is aborted, the promise rejects. */
export async function gifFile(
  { puzzle, scene, say }: { puzzle: Painter; scene: Scene; say: Say },
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const encoder = GIFEncoder();
  const frames = framesOf(scene);
  const background = themeColours(scene).paper;
  let previous: Uint32Array | undefined;
  for (const [index, { step, progress, milliseconds }] of frames.entries()) {
    const picture = { ...puzzle.drawBoard(scene, step, say, progress), background };
    const context = await rasterise(picture, SCALE);
    signal.throwIfAborted();
    const { width, height } = context.canvas;
    const { data } = context.getImageData(0, 0, width, height);
    const pixels = new Uint32Array(data.buffer);
    const { palette, indices } = reduceColours(data, pixels);
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at] === previous?.[at]) indices[at] = UNCHANGED;
    previous = pixels;
    // The encoder sizes the colour table by the palette, which must therefore reach `UNCHANGED`.
    while (palette.length <= UNCHANGED) palette.push([0, 0, 0]);
    encoder.writeFrame(indices, width, height, {
      palette,
      delay: Math.max(MIN_FRAME_MS, milliseconds),
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    onProgress((index + 1) / frames.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
