/** The cube, as the stepping figure and the lab take a puzzle. */

import { useMemo } from "preact/hooks";
import { useTurn } from "../../cube/board.js";
import { Drawing } from "../../cube/drawing.js";
import type { Cube } from "../../cube/game.js";
import { readCube } from "../../cube/reading.js";
import { inColours, schemeOf } from "../../cube/space.js";
import { describeCube } from "../../cube/words.js";
import { core } from "../../runtime/client.js";
import { boardAt } from "../../state/game.js";
import { explainText as text } from "../../text/explain.js";
import { Exhibit, useFigure } from "../figures/figure.js";
import type { PictureProps, Textbook } from "../puzzle-adapter.js";
import { CountedNet, optionsOf } from "./lower-bounds.js";

function Picture({ line, caption, next, isFresh, isCounted }: PictureProps<Cube>) {
  const { scene, say } = useFigure<Cube>();
  const board = boardAt(line, line.moves.length);
  const motion = useMemo(() => {
    const [move, before] = [line.moves.at(-1), line.boards.at(-2)];
    const milliseconds = scene.game.moveMilliseconds / scene.settings.speed;
    return isFresh && move && before ? { move, before, reverse: false, milliseconds } : null;
  }, [line]);
  const turn = useTurn(motion);
  const bounds = useMemo(
    () => isCounted && core().call("cube_bounds", board.position, optionsOf(scene.terms)),
    [board.position, isCounted],
  );
  const drawing = (
    <Exhibit caption={caption}>
      <Drawing
        colours={((turn && motion?.before) || board).colours}
        turn={turn}
        arrow={(!turn && next) || null}
        label={describeCube(board.colours, say)}
      />
    </Exhibit>
  );
  if (!bounds) return drawing;
  return (
    <div class="cube-pair">
      {drawing}
      <CountedNet {...bounds} board={board} />
    </div>
  );
}

export const textbook: Textbook<Cube> = {
  algorithms: ["ida", "astar", "greedy", "bfs", "bidirectional"],
  nouns: [text.cubeNoun, text.cubeTitleNoun],
  // Enough for most cubes of seven moves.
  quickVisits: 5_000_000,
  samples: ["R U R' U'", "R L' F2 R' F", "R U2 F' L' U B2"],

  trace: (run, { position }, terms, options, progress) =>
    run("trace_cube", position, { ...optionsOf(terms), ...options }, progress),

  auditOptions: (_, terms) => ({ metric: optionsOf(terms).metric }),

  goalOf(start, { goal }) {
    const { position } = readCube(goal);
    return { ...start, position, colours: inColours(position, schemeOf(start.colours)) };
  },

  nameOf: (turn) => turn,
  Picture,
};
