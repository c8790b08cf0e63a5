/** The `highlight` attribute. Its stickers are picked on the first board, and followed from there. */

import { core } from "../runtime/client.js";
import { badAttribute } from "../state/attributes.js";
import { memo } from "../state/scene.js";
import type { Board } from "./game.js";

/** Throws at a word that names nothing. */
export function stickersNamed(words: string, position: string): number[] {
  const { stickers, unknown } = core().call("highlighted_stickers", words, position);
  if (unknown === null) return stickers;
  throw badAttribute("highlight", "U, UF, UFR, U*, U1, centres, edges, corners, oll", unknown);
}

/** `null` if there are no words, so that nothing is dimmed. */
export const highlighted = memo((highlight: string, position: string) =>
  /[^\s,]/.test(highlight) ? stickersNamed(highlight, position) : null,
);

/** All of a board's stickers but those that lay at `lit` on the first board. */
export const allBut = ({ homes }: Pick<Board, "homes">, lit: readonly number[] | null) =>
  homes.flatMap((home, sticker) => (!lit || lit.includes(home) ? [] : [sticker]));
