/** Example heuristics. Each puzzle's first is admissible but weak, and is the default starting code. */

import type { PuzzleName } from "../../state/model.js";
import { labText as text } from "../../text/lab.js";
import type { Phrase, Say } from "../../text/say.js";

export interface Example {
  name: Phrase;
  comment: Phrase;
  code: string;
}

export const codeOf = ({ comment, code }: Example, say: Say) =>
  `${say(comment).replace(/^/gm, "// ")}\n${code}\n`;

export const EXAMPLES: Record<PuzzleName, [Example, ...Example[]]> = {
  cube: [
    {
      name: text.piecesName,
      comment: text.piecesComment,
      code: `function h(position) {
  let wrong = 0;
  for (const piece of cube_pieces(position)) {
    if (piece.distance > 0) wrong += 1;
  }
  return Math.ceil(wrong / 8);
}`,
    },
    {
      name: text.boldName,
      comment: text.boldCubeComment,
      code: `function h(position) {
  let sum = 0;
  for (const piece of cube_pieces(position)) {
    sum += piece.distance;
  }
  return Math.ceil(sum / 4);
}`,
    },
    {
      name: text.databaseName,
      comment: text.databaseComment,
      code: `const pattern = (position) => position.replace(/[^U]/g, "-");
const turns = [..."URFDLB"].flatMap((f) => [f, f + "2", f + "'"]);

const table = new Map([["U".repeat(9) + "-".repeat(45), 0]]);
for (const [state, distance] of table) {
  if (distance === 4) break;
  for (const turn of turns) {
    const next = cube_after(state, turn);
    if (!table.has(next)) table.set(next, distance + 1);
  }
}

function h(position) {
  return table.get(pattern(position)) ?? 5;
}`,
    },
  ],
  gap: [
    {
      name: text.columnsName,
      comment: text.columnsComment,
      code: `function h(position) {
  let wrong = 0;
  for (const card of gap_cards(position)) {
    if (card.column !== card.home_column) wrong += 1;
  }
  return wrong;
}`,
    },
    {
      name: text.boldName,
      comment: text.boldGapComment,
      code: `function h(position) {
  let sum = 0;
  for (const card of gap_cards(position)) {
    sum += Math.abs(card.column - card.home_column);
  }
  return sum;
}`,
    },
  ],
};
