/** The card table's default colours. In an element, an author's `--fewest-*` properties override them. */

import { customProperties } from "../ui/styles.js";

export const TABLE_COLOURS = {
  "gap-felt": "#135c45",
  "gap-on-felt": "#e3f3ea",
  "gap-face": "#fffdf6",
  "gap-in-order": "#2fae6e",
  "gap-mark": "#ffcf3f",
  "gap-arrow-edge": "#1d1a0c",
  "gap-black": "#171c26",
  "gap-red": "#b81424",
};

export const paletteStyles = customProperties(".frame", TABLE_COLOURS);
