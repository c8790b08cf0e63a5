/** The entry of `fewest/draw`. docs/pictures.md describes it. */

import type { Cube } from "./cube/model.js";
import { cubeModel } from "./cube/model.js";
import { cubePainter } from "./cube/painter.js";
import { drawSvg } from "./draw/draw-svg.js";
import { CUBE_OPTIONS, checkOptions, GAP_OPTIONS } from "./draw/options.js";
import type { DrawCubeOptions, DrawGapOptions } from "./draw/types.js";
import { type Gap, gapModel } from "./gap/model.js";
import { gapPainter } from "./gap/painter.js";
import { loadNow } from "./runtime/load.js";
import type { Layout, Text } from "./runtime/types.js";

export type { DrawCubeOptions, DrawGapOptions };

/** A picture of a cube, as the text of an SVG document. It needs no `init()`. */
export function draw_cube(cube: Text, options?: DrawCubeOptions): string {
  const core = loadNow();
  const { moves, angle, ...others } = checkOptions(CUBE_OPTIONS, options);
  // This refuses a cube that is not text, with the same error as the other functions.
  core.call("read_cube", cube);
  const text = typeof cube === "string" ? cube : core.call("decode_text", cube as Uint8Array);
  return drawSvg<Cube>(cubeModel, cubePainter, {
    ...others,
    cube: text,
    moves: Array.isArray(moves) ? moves.join(" ") : moves,
    angle: Array.isArray(angle) ? angle.join(" ") : angle,
  });
}

/** A picture of a deal or position of Gap, as the text of an SVG document. It needs no `init()`. */
export function draw_gap(layout: Layout, options?: DrawGapOptions): string {
  const core = loadNow();
  const { moves = "", rules: wanted, ...others } = checkOptions(GAP_OPTIONS, options);
  const { position, rules } = core.call("read_gap", layout, { rules: wanted });
  const played = core.call("replay_gap", position, moves || [], { rules }).moves;
  return drawSvg<Gap>(gapModel, gapPainter, {
    ...others,
    layout: position,
    rules,
    moves: core.call("write_gap_moves", position, played),
  });
}
