/** The options of `draw_cube` and `draw_gap`. An option that is `undefined` has its default. */

import type { PlayedMoves, Rules } from "../runtime/types.js";

interface DrawOptions {
  /** How many of the moves have been made. `Infinity` is all of them. */
  step?: number | undefined;
  /** Dims all but these stickers or cards, as the elements' attribute does. */
  highlight?: string | undefined;
  /** Leaves out the arrow of the next move. */
  hide_answer?: boolean | undefined;
  /** Draws every step, each with its move. */
  strip?: boolean | undefined;
  /** `"light"` and `"dark"` give a board the element's background. */
  theme?: "auto" | "light" | "dark" | undefined;
  /** The language of letters, captions and the description for screen readers. */
  lang?: string | undefined;
  /** The width of the picture in pixels. */
  width?: number | undefined;
}

export interface DrawCubeOptions extends DrawOptions {
  /** Cube notation, or the `moves` of a result. */
  moves?: string | readonly string[] | undefined;
  view?: "solid" | "top" | undefined;
  /** Degrees round to the right and up, as in `"34 29"` or `[34, 29]`. */
  angle?: string | readonly [number, number] | undefined;
  palette?: "standard" | "colour-blind" | undefined;
  letters?: boolean | undefined;
}

export interface DrawGapOptions extends DrawOptions {
  /** The cards that move, as text, or the `moves` of a result. */
  moves?: PlayedMoves | undefined;
  rules?: Rules | undefined;
  numbers?: boolean | undefined;
}
