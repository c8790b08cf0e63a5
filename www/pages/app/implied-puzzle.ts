/** Tells which element the frame page is to show, when its link has neither `cube` nor `layout`. */

import { listedFigures } from "../../state/attributes.js";
import type { Texts } from "../../state/document.js";
import { attempt } from "../../state/helpers.js";
import type { PuzzleModel, PuzzleName } from "../../state/model.js";
import { settingNames, setupNames } from "../../state/store.js";
import { MODELS } from "./link.js";

const GAP_FIGURES = ["graph", "chart", "keys"];

export const attributeNames = (model: PuzzleModel) => [
  ...setupNames(model),
  ...settingNames(model),
];

/** Whether the puzzle can read the link's `moves` and the first of its `puzzles`. */
function canRead(model: PuzzleModel, { moves = "", puzzles = "" }: Texts): boolean {
  const source = puzzles.split("|").find((each) => each.trim());
  return !attempt(() => {
    if (source) model.read({ [model.source]: source });
    model.replay(model.read({}).board, moves);
  }).error;
}

/** It is the cube unless something fits only Gap, and `null` if the link sets nothing but the step. */
export function impliedPuzzle(attributes: Texts): PuzzleName | null {
  const { cube, gap } = MODELS;
  const given = Object.keys(attributes).filter((name) => name !== "step");
  const countKnown = (model: PuzzleModel) =>
    given.filter((name) => attributeNames(model).includes(name)).length;
  const [forCube, forGap] = [countKnown(cube), countKnown(gap)];
  if (forCube + forGap === 0) return null;
  const isGap =
    forGap > forCube ||
    listedFigures(attributes.explain ?? "").some((name) => GAP_FIGURES.includes(name)) ||
    (!canRead(cube, attributes) && canRead(gap, attributes));
  return isGap ? "gap" : "cube";
}
