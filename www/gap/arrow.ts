/** The curved arrow from a card to the gap that it moves to. */

import type { Point } from "../ui/gestures.js";

/** The distance from a cell's centre to its card's edge, as a fraction of the cell. */
const CARD_HALF_SIZE = 0.43;
const BARB_ANGLE = Math.PI / 6;

/**
 * Returns SVG path data for an arrow between the centres of two cells. The last two arguments are the
 * sizes of a cell and of the card table, in pixels.
 */
export function arrowPath(
  from: Point,
  to: Point,
  [cellWidth, cellHeight]: Point,
  [width, height]: Point,
) {
  const distance = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const direction: Point = [(to[0] - from[0]) / distance, (to[1] - from[1]) / distance];
  const middle: Point = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  // The curve bows towards the table's middle, so it stays inside and does not cover a whole row.
  const inwards = (width / 2 - middle[0]) * -direction[1] + (height / 2 - middle[1]) * direction[0];
  const bow = Math.min(distance / 5 + cellHeight * 0.7, cellHeight * 1.5) * (inwards < 0 ? -1 : 1);
  const control: Point = [middle[0] - direction[1] * bow, middle[1] + direction[0] * bow];

  /**
   * Finds where the curve crosses a card's edge. It ends there, so that the card stays readable.
   */
  const cardEdge = ([x, y]: Point): Point => {
    const [across, down] = [control[0] - x, control[1] - y];
    const fraction =
      CARD_HALF_SIZE / Math.max(Math.abs(across) / cellWidth, Math.abs(down) / cellHeight);
    return [x + across * fraction, y + down * fraction];
  };
  const tip = cardEdge(to);
  const barb = (angle: number): Point => {
    const heading = Math.atan2(control[1] - tip[1], control[0] - tip[0]) + angle;
    const length = 7 + cellWidth / 10;
    return [tip[0] + length * Math.cos(heading), tip[1] + length * Math.sin(heading)];
  };
  return `M${cardEdge(from)}Q${control} ${tip}M${barb(BARB_ANGLE)}L${tip} ${barb(-BARB_ANGLE)}`;
}
