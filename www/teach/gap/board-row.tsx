import { Position } from "../../gap/board.js";
import { boardOf } from "../../gap/cards.js";
import { Exhibit } from "../figures/figure.js";

type Shown = Parameters<typeof Position>[0] & { caption: string };

/** Boards in a row, as long as their cards stay large enough to read. */
export const Exhibits = ({ boards }: { boards: [Shown, ...Shown[]] }) => (
  <div class="exhibits" style={{ "--across": boardOf(boards[0].position).ranks + 1 }}>
    {boards.map(({ caption, ...board }, index) => (
      <Exhibit key={index} caption={caption}>
        <Position {...board} />
      </Exhibit>
    ))}
  </div>
);
