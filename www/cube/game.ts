/** The cube, as the state takes a puzzle. */

import { core } from "../runtime/client.js";
import type { CountedMove } from "../runtime/types.js";
import { choice, flag, type Values } from "../state/attributes.js";
import type { Game } from "../state/game.js";
import { readAngle } from "./camera.js";
import { firstBlank, STORED_ENTRY, viewOf } from "./entry.js";
import { highlighted } from "./highlight.js";
import { searchCube } from "./proof/cube-search.js";
import { readCube } from "./reading.js";
import { STICKERS } from "./space.js";
import {
  inspectGoal,
  optionsOf,
  readTerms,
  reconcile,
  TERMS,
  type Terms,
  termsGiven,
} from "./terms.js";

export interface Board {
  position: string;
  /** 54 letters of `WYGBRO`. */
  colours: string;
  /** For each sticker, where it lay at step 0. */
  homes: readonly number[];
}

const LOOKS = {
  letters: flag,
  palette: choice("standard", "colour-blind"),
  angle: readAngle,
  view: choice("solid", "top"),
};

export interface Cube {
  board: Board;
  move: CountedMove & { text: string };
  solverMove: string;
  terms: Terms;
  looks: Values<typeof LOOKS>;
}

/** The setup and the moves of a link whose moves solve it. Read as one cube, it would be solved already. */
export function reconstructionIn(text = "") {
  const parts = core().call("split_link", text);
  const isSolved = parts && readCube(text).position === readCube().position;
  return isSolved ? { cube: parts[0], moves: parts[1] } : null;
}

/** The beginner's method starts with white, so there a cube is more than its position. */
const subjectOf = ({ position, colours }: Board, { method }: Terms) =>
  method === "layers" ? colours : position;

export const cubeGame: Game<Cube> = {
  name: "cube",
  source: "cube",
  terms: TERMS,
  looks: LOOKS,
  passing: ["goal"],
  moveMilliseconds: 450,

  read(setup) {
    const played = setup.moves === undefined ? reconstructionIn(setup.cube) : null;
    const { position, colours } = readCube(played?.cube ?? setup.cube);
    return {
      board: { position, colours, homes: STICKERS.map(({ index }) => index) },
      terms: readTerms(setup),
      moves: played?.moves,
    };
  },

  checkHighlight: ({ position }, { highlight }) => void highlighted(highlight, position),

  readText(text) {
    readCube(text);
    return reconstructionIn(text) ?? { cube: text.trim() };
  },

  replay(first, written) {
    const sequence = typeof written === "string" ? written : written.join(" ");
    if (!sequence.trim()) return { boards: [first], moves: [] };
    const { boards, moves } = core().call("replay_cube", first.colours, sequence);
    return {
      boards: boards.map(({ position, colours, homes }) => ({
        position,
        colours,
        homes: homes.map((home) => first.homes[home] ?? home),
      })),
      moves: moves.map((move) => ({ ...move, text: move.name })),
    };
  },

  lengthOf: ({ length }, { metric }) => length[metric],

  isGoal: ({ position }, terms) => inspectGoal(position, terms).met,

  subjectOf,
  reconcile,
  termsGiven,

  search({ board, terms, source, options = {}, earlier = null, progress }) {
    // The cube to solve is the one on screen, so its text is not read in another format.
    const { format: _, ...given } = options;
    const subject = subjectOf(board, terms);
    const isScramble =
      source?.trim() && subjectOf({ ...board, ...readCube(source) }, terms) === subject;
    return searchCube({
      cube: isScramble && source ? source : subject,
      options: { ...optionsOf(terms), ...given },
      earlier,
      deeper: earlier !== null,
      progress: (report) => progress?.(report),
    });
  },

  writeEntry: ({ cells }, editor) => `${cells} ${viewOf({ editor })}`,

  readEntry(text) {
    const [, cells, view = ""] = STORED_ENTRY.exec(text) ?? [];
    return cells ? { cells, editor: { view, cursor: firstBlank(cells, view) } } : null;
  },
};
