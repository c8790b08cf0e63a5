/** Reads a cube from text, and checks the stickers in the editor. The WebAssembly module does both. */

import { core } from "../runtime/client.js";
import type { CubeReading, Text } from "../runtime/types.js";
import { memo } from "../state/helpers.js";
import { FACES, solvedIn } from "./space.js";

let solved: CubeReading | undefined;

/** Blank text gives the solved cube. It throws if the text is bad. */
export function readCube(text: Text = ""): CubeReading {
  if (typeof text !== "string" || text.trim()) return core().call("read_cube", text);
  solved ??= core().call("read_cube", solvedIn(FACES.join("")));
  return solved;
}

/** Whether an author's moves may have remarks, which are brackets and comments that group them. */
export const mayHoldRemarks = (moves = "") => /[([{/]/.test(moves);

/** Says what follows from 54 entered colours, or what is wrong with them. A blank is `?`. */
export const inspect = memo((colours: string) => core().call("inspect_stickers", colours));
