/**
 * Pictures that can leave the page. Every colour and size is an attribute of its shape, so a picture
 * needs no style sheet, and making one needs no DOM.
 */

import type { ComponentChildren } from "preact";
import type { PuzzleTypes } from "../state/model.js";
import type { Scene } from "../state/scene.js";
import type { Say } from "../text/say.js";

export interface Picture {
  /** The shapes lie between the origin and this size, which is in pixels. */
  width: number;
  height: number;
  shapes: ComponentChildren;
  /** The description for screen readers. */
  label: string;
  /** Without one, the background is transparent. */
  background?: string | undefined;
}

/** How a puzzle draws its pictures. */
export interface Painter<P extends PuzzleTypes = PuzzleTypes> {
  /** A few characters that name a move, in the list of moves or under a picture. */
  label(move: P["move"], scene: Scene<P>): string;
  /**
   * Draws the board at a step, with an arrow for the next move. A `progress` between 0 and 1 draws
   * that move under way instead.
   */
  drawBoard(scene: Scene<P>, step: number, say: Say, progress?: number): Picture;
}

/** The most moves that are drawn as a row of pictures or as an animation. */
export const MAX_DRAWN_MOVES = 500;

const FONTS = "system-ui, 'Segoe UI', 'Noto Sans', 'DejaVu Sans', Arial, sans-serif";

/** The same colours as in tokens.css. */
const THEMES = {
  light: { paper: "#fffefb", ink: "#1d2327" },
  dark: { paper: "#1b2024", ink: "#e9edef" },
};

/** A file cannot follow its reader's theme, so `auto` is light. */
export const themeColours = ({ settings }: Scene) =>
  THEMES[settings.theme === "dark" ? "dark" : "light"];

/** A board has the element's background only if a theme was chosen. */
export const backgroundOf = (scene: Scene) =>
  scene.settings.theme === "auto" ? undefined : themeColours(scene).paper;

/** The move that a picture of this step points out. Someone who plays by hand is shown none. */
export function moveShownAt<P extends PuzzleTypes>(scene: Scene<P>, step: number) {
  const { line, mode, settings } = scene;
  return mode === "hand" || settings["hide-answer"] ? null : (line?.moves[step] ?? null);
}

/** A whole SVG document. `width` scales it. */
export function PictureSvg({
  picture,
  width = picture.width,
}: {
  picture: Picture;
  width?: number;
}) {
  const { shapes, label, background } = picture;
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={Number(((picture.height * width) / picture.width).toFixed(2))}
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      font-family={FONTS}
      role="img"
      aria-label={label}
    >
      {background && <rect width={picture.width} height={picture.height} fill={background} />}
      {shapes}
    </svg>
  );
}
