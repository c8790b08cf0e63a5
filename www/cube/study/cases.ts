/**
 * The cases of the beginner's method, as they apply to boards. They are always worked out from the
 * board and never stored, so their words cannot be shown beside moves that they do not describe.
 */

import { core } from "../../runtime/client.js";
import type { CaseDescription, CaseMatch, CasePicture } from "../../runtime/types.js";
import { memo } from "../../state/helpers.js";
import { boardAt, type Line, lastBoard, textsOf } from "../../state/model.js";
import { type Board, type Cube, cubeModel } from "../model.js";
import { centreOf, isCentre } from "../space.js";
import type { Stretch } from "./stages.js";

export const caseTable = memo(() => core().call("method_cases"));

/** A case that fits a board. */
export interface FittingCase {
  description: CaseDescription;
  picture: CasePicture;
  /** The moves that make the board look like the picture. */
  setup: string[];
  /** The board after those moves. */
  ready: Board;
}

export const after = (board: Board, moves: readonly string[]) =>
  lastBoard(cubeModel.replay(board, moves.join(" ")));

export const bottomColour = ({ colours }: Board) => colours.charAt(centreOf("D"));

export function fittingCase(board: Board, match: CaseMatch): FittingCase {
  const description = caseTable()[match.case] as CaseDescription;
  const picture = description.pictures[match.picture] as CasePicture;
  return { description, picture, setup: match.setup, ready: after(board, match.setup) };
}

/** The stickers by which to recognise a case, each named by where it was at step 0. */
export const tellingStickers = ({ picture, ready }: FittingCase) =>
  picture.telling.filter((at) => !isCentre(at)).map((at) => ready.homes[at] ?? at);

/**
 * The cases that a stage's moves deal with. There are none unless the table gives these very moves,
 * which it may not if they come from a link or an earlier release.
 */
export const casesBetween = memo((line: Line<Cube>, stage: string, from: number, to: number) => {
  const cases: (FittingCase & Stretch)[] = [];
  let start = from;
  while (start < to) {
    const board = boardAt(line, start);
    const next = core().call("next_cases", board.colours, bottomColour(board));
    if (next.stage !== stage || !next.matches[0]) return [];
    const fitting = fittingCase(board, next.matches[0]);
    const moves = [...fitting.setup, ...fitting.description.moves];
    const end = start + moves.length;
    if (end > to || String(moves) !== String(textsOf(line.moves.slice(start, end)))) return [];
    cases.push({ ...fitting, start, end });
    start = end;
  }
  return cases;
});

/** Whether the layer that these rotations bring to the bottom is the one that is furthest along. */
export const holdsFurthestLayer = ({ colours }: Board, rotations: string[]) =>
  String(core().call("next_cases", colours, "").hold) === String(rotations);
