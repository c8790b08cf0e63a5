/** The entry to this folder. It is small, because every page with an element imports it. */

import type { Puzzle } from "../ui/puzzle.js";

const LOADERS = {
  cube: () => import("./cube/index.js"),
  gap: () => import("./gap/index.js"),
};

/** Makes the attributes `explain` and `exercise` work on a puzzle's element. */
export const withTeaching = (puzzle: Puzzle): Puzzle => ({
  ...puzzle,
  loadTeaching: LOADERS[puzzle.model.name],
});
