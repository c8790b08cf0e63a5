/**
 * The `highlight` attribute. It names stickers of the starting cube, which stay highlighted as the
 * moves carry them about.
 */

import { core } from "../runtime/client.js";
import { badAttribute } from "../state/attributes.js";
import { memo } from "../state/helpers.js";
import type { Board } from "./model.js";

/** Returns the stickers that words such as `UF` or `corners` name. Throws for an unknown word. */
export function stickersNamed(words: string, position: string): number[] {
  const { stickers, unknown } = core().call("highlighted_stickers", words, position);
  if (unknown === null) return stickers;
  throw badAttribute("highlight", "U, UF, UFR, U*, U1, centres, edges, corners, oll", unknown);
}

/** Returns the highlighted stickers, or `null` if the attribute is empty and nothing is dimmed. */
export const highlighted = memo((highlight: string, position: string) =>
  /[^\s,]/.test(highlight) ? stickersNamed(highlight, position) : null,
);

/** Returns the stickers of a board to dim: all but those that started at one of `highlights`. */
export const allBut = ({ homes }: Pick<Board, "homes">, highlights: readonly number[] | null) =>
  homes.flatMap((home, sticker) => (!highlights || highlights.includes(home) ? [] : [sticker]));
