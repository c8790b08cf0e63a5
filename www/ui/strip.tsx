/** A strip: a picture of the board before each move of the player, and one after the last. */

import type { PuzzleTypes } from "../state/model.js";
import { isAtGoal, type Scene } from "../state/scene.js";
import { elementText as text } from "../text/element.js";
import type { Say } from "../text/say.js";
import { MAX_DRAWN_MOVES, type Painter, type Picture, themeColours } from "./picture.js";

/** In pixels. A strip that would be wider goes on in another row. */
const MAX_WIDTH = 2000;
const MARGIN = 16;
const FONT_SIZE = 28;
const CAPTION_HEIGHT = 44;

/** Whether the player holds moves that may be shown all at once. */
export const hasStrip = ({ mode, board, first, last, settings }: Scene) =>
  mode === "solution" &&
  board !== null &&
  !settings["hide-answer"] &&
  first < last &&
  last - first <= MAX_DRAWN_MOVES;

export function stepsOfStrip<P extends PuzzleTypes>(
  painter: Painter<P>,
  scene: Scene<P>,
  say: Say,
) {
  const { line, first, last } = scene;
  const isSolved = isAtGoal({ ...scene, board: line?.boards[last] ?? null });
  return Array.from({ length: last - first + 1 }, (_, index) => {
    const step = first + index;
    const move = step < last && line?.moves[step];
    const caption = move
      ? `${index + 1}. ${painter.label(move, scene)}`
      : say(isSolved ? text.atGoal : text.endOfStrip);
    return { step, caption, picture: painter.drawBoard(scene, step, say) };
  });
}

/** The whole strip as one picture. It always has a background, so that its captions can be read. */
export function drawStrip<P extends PuzzleTypes>(
  painter: Painter<P>,
  scene: Scene<P>,
  say: Say,
): Picture {
  const steps = stepsOfStrip(painter, scene, say);
  const { width = 0, height = 0 } = steps[0]?.picture ?? {};
  const [across, down] = [width + MARGIN, height + CAPTION_HEIGHT + MARGIN];
  const columns = Math.min(steps.length, Math.floor(MAX_WIDTH / across));
  const { paper, ink } = themeColours(scene);
  return {
    width: MARGIN + columns * across,
    height: MARGIN + Math.ceil(steps.length / columns) * down,
    background: paper,
    label: steps.map(({ caption }) => caption).join(", "),
    shapes: steps.map(({ step, caption, picture }, index) => {
      const [column, row] = [index % columns, Math.floor(index / columns)];
      return (
        <g key={step} transform={`translate(${MARGIN + column * across} ${MARGIN + row * down})`}>
          {picture.shapes}
          <text
            x={width / 2}
            y={height + (CAPTION_HEIGHT + FONT_SIZE) / 2}
            fill={ink}
            font-size={FONT_SIZE}
            font-weight={700}
            text-anchor="middle"
          >
            {caption}
          </text>
        </g>
      );
    }),
  };
}
