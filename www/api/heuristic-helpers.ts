/** Positions as pieces and cards, for those who write heuristics. They are called for every node. */

import { core } from "../runtime/load.js";
import {
  afterTurn,
  type CubeLookup,
  type CubePiece,
  keyOf,
  type Place,
  piecesOf,
} from "./position-parts.js";

export { type CubePiece, type GapCard, gap_cards } from "./position-parts.js";

/** The order in which a piece's name lists its faces. */
const FACE_ORDER = "UDFBRL";

/** Derives the tables of turns and pieces from the module's own moves, so that no geometry is repeated here. */
function buildCubeLookup(): CubeLookup {
  const { position: solved, colours } = core().call("read_cube", "");
  const names = [...FACE_ORDER].flatMap((face) => [face, `${face}2`, `${face}'`]);
  const after = (turn: string) => core().call("replay_cube", colours, turn).boards[1]?.homes ?? [];
  const turns = new Map(names.map((turn) => [turn, after(turn)]));
  // A sticker's place is named by the faces whose turns move it, so a centre's name is empty.
  const nameAt = (sticker: number) =>
    [...FACE_ORDER].filter((face) => turns.get(face)?.[sticker] !== sticker).join("");
  const placeNamed = (name: string): Place => ({
    stickers: [...name].map((face) =>
      [...solved].findIndex((letter, at) => letter === face && nameAt(at) === name),
    ),
    pieces: new Array(32 * 32).fill(undefined),
  });

  const homes = [...new Set([...solved].map((_, at) => nameAt(at)))].filter(Boolean);
  // This puts the corners, whose names have three letters, before the edges.
  homes.sort((one, other) => other.length - one.length);
  const places = homes.map(placeNamed);
  for (const [index, home] of homes.entries()) {
    const kind = home.length === 3 ? "corner" : "edge";
    // A breadth-first search over the positions of this piece's stickers gives each one's distance.
    const queue = [{ spots: (places[index] as Place).stickers, distance: 0 }];
    for (const { spots, distance } of queue) {
      const place = nameAt(spots[0] as number);
      const { stickers, pieces } = places[homes.indexOf(place)] as Place;
      const key = keyOf(stickers.map((sticker) => home[spots.indexOf(sticker)]).join(""));
      if (pieces[key]) continue;
      const oriented = spots[0] === stickers[0];
      pieces[key] = Object.freeze({ kind, home, place, oriented, distance });
      for (const turn of turns.values())
        queue.push({ spots: spots.map((spot) => turn.indexOf(spot)), distance: distance + 1 });
    }
  }
  return { turns, places };
}

let lookup: CubeLookup | undefined;

export function cubeLookup(): CubeLookup {
  lookup ??= buildCubeLookup();
  return lookup;
}

/** The 8 corners, then the 12 edges, of a cube's canonical text. Their places keep one order. */
export function cube_pieces(position: string): CubePiece[] {
  return piecesOf(cubeLookup(), position);
}

/** Makes one face turn on any text of 54 characters, so a pattern may have stickers blanked out. */
export function cube_after(position: string, turn: string): string {
  return afterTurn(cubeLookup(), position, turn);
}
