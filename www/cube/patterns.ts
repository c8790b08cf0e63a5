/** Well-known patterns and example scrambles, each as the moves that make it. */

import { patternNames } from "../text/cube.js";
import type { Say } from "../text/say.js";

export const PATTERNS = {
  checkerboard: "U2 D2 F2 B2 L2 R2",
  sixSpots: "U D' R L' F B' U D'",
  cubeInCube: "F L F U' R U F2 L2 U' L' B D' B' L2 U",
  superflip: "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2",
};

export const EXAMPLES = {
  fiveTurns: "R U F' L D'",
  tenTurns: "F2 R' D B U2 L' F D2 R U'",
  ...PATTERNS,
};

/** Returns the choices of a menu of cubes: each one's moves and its name. */
export const choicesOf = (cubes: Partial<typeof EXAMPLES>, say: Say) =>
  Object.entries(cubes).map(
    ([name, moves]) => [moves, say(patternNames[name as keyof typeof EXAMPLES])] as const,
  );
