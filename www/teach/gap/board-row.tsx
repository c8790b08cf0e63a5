/** Draws Gap boards side by side. They wrap onto more lines before their cards get too small to read. */

import { Position } from "../../gap/board.js";
import { boardOf } from "../../gap/cards.js";
import { Captioned } from "../figures/figure.js";

type CaptionedBoard = Parameters<typeof Position>[0] & { caption: string };

export const BoardRow = ({ boards }: { boards: [CaptionedBoard, ...CaptionedBoard[]] }) => (
  <div class="board-row" style={{ "--board-columns": boardOf(boards[0].position).ranks + 1 }}>
    {boards.map(({ caption, ...board }, index) => (
      <Captioned key={index} caption={caption}>
        <Position {...board} />
      </Captioned>
    ))}
  </div>
);
