import { core } from "../runtime/client.js";
import type { CubeReading, Text } from "../runtime/types.js";
import { memo } from "../state/helpers.js";
import { FACES, solvedIn } from "./space.js";

let solved: CubeReading | undefined;

/** No text is the solved cube. */
export function readCube(text: Text = ""): CubeReading {
  if (typeof text !== "string" || text.trim()) return core().call("read_cube", text);
  solved ??= core().call("read_cube", solvedIn(FACES.join("")));
  return solved;
}

/** Whether it is worth looking for brackets or comments. */
export const mayHoldRemarks = (moves = "") => /[([{/]/.test(moves);

export const inspect = memo((colours: string) => core().call("inspect_stickers", colours));
