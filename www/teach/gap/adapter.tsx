/** Lets the figure `steps` and the lab search and draw a deal of Gap. */

import { boardOf, cardLabel } from "../../gap/cards.js";
import type { Gap } from "../../gap/model.js";
import { boardAt } from "../../state/model.js";
import { explainText as text } from "../../text/explain.js";
import { useFigure } from "../figures/figure.js";
import type { PictureProps, PuzzleAdapter } from "../puzzle-adapter.js";
import { BoardRow } from "./board-row.js";
import { gapSearches } from "./searches.js";

function Picture({ line, caption, next }: PictureProps<Gap>) {
  const { say } = useFigure();
  const shown = { position: boardAt(line, line.moves.length).position, caption };
  if (next !== undefined) return <BoardRow boards={[{ ...shown, arrow: next }]} />;
  const arrow = line.moves.at(-1);
  const { position } = line.boards.at(-2) ?? shown;
  const before = { position, arrow, caption: say(arrow ? text.beforeMove : text.startBoard) };
  return <BoardRow boards={[before, shown]} />;
}

export const adapter: PuzzleAdapter<Gap> = {
  ...gapSearches,
  algorithms: ["bfs", "dfs", "iddfs", "ucs", "greedy", "astar", "ida"],
  stateNoun: { plain: text.boardNoun, capitalised: text.boardTitleNoun },
  idaNodeLimit: 200_000,

  moveName: ({ card }, { position }, { settings }) =>
    cardLabel(card, boardOf(position).ranks, settings.numbers),
  Picture,
};
