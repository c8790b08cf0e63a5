/** Describes the best play of a deal that cannot be won, and the play before earlier redeals. */

import type { Scene } from "../state/scene.js";
import { elementText as text } from "../text/element.js";
import type { Say } from "../text/say.js";
import { boardOf } from "./cards.js";
import type { Gap } from "./model.js";
import { redealsLeft } from "./redeals.js";

export function describePlan(
  placed: number,
  hasMoves: boolean,
  scene: Scene<Gap>,
  say: Say,
): string {
  const mayRedeal = redealsLeft(scene) > 0;
  if (!hasMoves || !scene.board) return mayRedeal ? say(text.redealNow) : "";
  const { cards } = boardOf(scene.board.position);
  return say(mayRedeal ? text.planThenRedeal : text.plan, { placed, cards });
}

export function describeEarlierPlay({ doc }: Scene<Gap>, say: Say): string {
  const { rounds } = doc.own;
  const n = rounds.reduce((sum, { moves }) => sum + moves.length, 0);
  return n > 0 ? say(text.beforeRedeals, { n, redeals: rounds.length }) : "";
}
