/** How a sticker shows its colour and state. The 3D drawing and the net share this. */

import { colourLetters } from "../text/cube.js";
import type { Say } from "../text/say.js";
import { classes } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import type { Cube } from "./model.js";
import { CUBE_COLOURS, stickerColour } from "./palette.js";
import { COLOURS } from "./space.js";

/** What to show on a cube's stickers. A sticker is named by its index, from 0 to 53. */
export interface Paint {
  /** 54 letters of `WYGBRO`, or `?` for a blank. */
  colours: string;
  /** Stickers to check, which get a ring and a cross. */
  marked?: readonly number[];
  /** Stickers to look at, which get only a ring. */
  ringed?: readonly number[];
  dimmed?: readonly number[];
  /** Stickers that were deduced from the others, which get a dot. */
  forced?: readonly number[];
  cursor?: number;
}

export const letterOf = (colour: string, say: Say) =>
  say(colourLetters).charAt((COLOURS as string[]).indexOf(colour));

/** The colours on which a letter is white. */
const DARK_COLOURS = ["B", "R"];

/** Returns a function that gives a sticker's DOM props, its colours and the symbols to print on it. */
export function stickerStyles(
  { colours, cursor, ...states }: Paint,
  { letters, palette }: Pick<Cube["displaySettings"], "letters" | "palette">,
  say: Say,
) {
  return (index: number) => {
    const colour = colours.charAt(index);
    const [marked, ringed, dimmed, forced] = (
      ["marked", "ringed", "dimmed", "forced"] as const
    ).map((state) => states[state]?.includes(index) && state);
    const letter = letters && !dimmed ? letterOf(colour, say) : "";
    return {
      symbols: letter + (marked ? "×" : forced ? "•" : ""),
      fill: dimmed ? CUBE_COLOURS["cube-dimmed"] : stickerColour(colour, palette),
      ink: DARK_COLOURS.includes(colour) ? "#fff" : "#000",
      props: {
        class: classes("sticker", marked, ringed, dimmed, forced, cursor === index && "cursor"),
        part: "sticker",
        "data-sticker": index,
        "data-colour": colour,
      },
    };
  };
}

export type StyleOf = ReturnType<typeof stickerStyles>;

/** The stickers' styles under the element's settings. */
export function usePaint(paint: Paint): StyleOf {
  const { scene, say } = useHost<Cube>();
  return stickerStyles(paint, scene.settings, say);
}
