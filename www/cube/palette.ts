/** The cube's default colours. In an element, an author's `--fewest-cube-*` properties override them. */

import { customProperties } from "../ui/styles.js";

const PALETTES = {
  standard: {
    white: "#fbfbf7",
    yellow: "#ffdc1f",
    green: "#1fbd5f",
    blue: "#1b63e8",
    red: "#dc1f2b",
    orange: "#ff8c1a",
  },
  // Each colour differs from the others in lightness, or along the axis from blue to yellow.
  "colour-blind": {
    white: "#ffffff",
    yellow: "#fff04d",
    green: "#35b5a4",
    blue: "#1c46d6",
    red: "#9c1127",
    orange: "#ec8800",
  },
};

export type Palette = keyof typeof PALETTES;

export const CUBE_COLOURS = {
  "cube-body": "#101316",
  "cube-blank": "#59626a",
  "cube-dimmed": "#4b535a",
  "cube-arrow": "#7324e8",
};

/** The colour for a letter of `WYGBRO`. Any other letter is a blank sticker. */
export const stickerColour = (letter: string, palette: Palette) =>
  Object.entries(PALETTES[palette]).find(([name]) => name[0] === letter.toLowerCase())?.[1] ??
  CUBE_COLOURS["cube-blank"];

export const paletteStyles = [
  customProperties(".frame", CUBE_COLOURS),
  ...Object.entries(PALETTES).map(([name, colours]) =>
    customProperties(`[data-palette="${name}"]`, colours),
  ),
].join("");
