/** The entry of `import … from "fewest"`. */

export * from "./api/functions.js";
export { init as default } from "./api/functions.js";
export type { CubePiece, GapCard } from "./api/heuristic-helpers.js";
export { cube_after, cube_pieces, gap_cards } from "./api/heuristic-helpers.js";
export * from "./api/judges.js";
export type * from "./public-types.js";
