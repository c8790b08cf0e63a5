/** Lets the figure `steps` and the lab search and draw a cube. */

import { useMemo } from "preact/hooks";
import { useTurn } from "../../cube/board.js";
import { Drawing } from "../../cube/drawing.js";
import type { Cube } from "../../cube/model.js";
import { readCube } from "../../cube/reading.js";
import { inColours, schemeOf } from "../../cube/space.js";
import { describeCube } from "../../cube/words.js";
import { core } from "../../runtime/client.js";
import { boardAt } from "../../state/model.js";
import { explainText as text } from "../../text/explain.js";
import { Captioned, useFigure } from "../figures/figure.js";
import type { PictureProps, PuzzleAdapter } from "../puzzle-adapter.js";
import { MisplacedNet } from "./lower-bounds.js";
import { cubeSearches, goalAndMetric } from "./searches.js";

function Picture({ line, caption, next, animatesLastMove, showsMisplaced }: PictureProps<Cube>) {
  const { scene, say } = useFigure<Cube>();
  const board = boardAt(line, line.moves.length);
  const motion = useMemo(() => {
    const [move, before] = [line.moves.at(-1), line.boards.at(-2)];
    const milliseconds = scene.model.moveMilliseconds / scene.settings.speed;
    return animatesLastMove && move && before
      ? { move, before, reverse: false, milliseconds }
      : null;
  }, [line]);
  const turn = useTurn(motion);
  const bounds = useMemo(
    () =>
      showsMisplaced &&
      core().call("cube_bounds", board.position, goalAndMetric(scene.solveOptions)),
    [board.position, showsMisplaced],
  );
  const drawing = (
    <Captioned caption={caption}>
      <Drawing
        colours={((turn && motion?.before) || board).colours}
        turn={turn}
        arrow={(!turn && next) || null}
        label={describeCube(board.colours, say)}
      />
    </Captioned>
  );
  if (!bounds) return drawing;
  return (
    <div class="cube-pair">
      {drawing}
      <MisplacedNet {...bounds} board={board} />
    </div>
  );
}

export const adapter: PuzzleAdapter<Cube> = {
  ...cubeSearches,
  algorithms: ["ida", "astar", "greedy", "bfs", "bidirectional", "dfs", "iddfs", "ucs"],
  stateNoun: { plain: text.cubeNoun, capitalised: text.cubeTitleNoun },
  // This is enough for most cubes that are seven moves from solved.
  idaNodeLimit: 5_000_000,

  goalBoard(start, { goal }) {
    const { position } = readCube(goal);
    return { ...start, position, colours: inColours(position, schemeOf(start.colours)) };
  },

  moveName: (turn) => turn,
  Picture,
};
