/** The last layer as tutorials draw it: the top face, with the row of each side that touches it. */

import { useHost } from "../../ui/host.js";
import type { Cube } from "../model.js";
import { type Paint, usePaint } from "../paint.js";
import { along, STICKERS } from "../space.js";

const TOP_LAYER = STICKERS.filter(({ piece }) => piece[1] === 1);
/** The middle row and column of the 5 × 5 CSS grid, whose lines are counted from 1. */
const MIDDLE = 3;

export function TopView({ label, ...paint }: Paint & { label: string }) {
  const { palette } = useHost<Cube>().scene.settings;
  const styleOf = usePaint(paint);
  return (
    <div
      class="cube-net top-view"
      part="top-view"
      role="img"
      aria-label={label}
      data-palette={palette}
    >
      <div class="cube-face">
        {TOP_LAYER.map(({ index, piece, normal }) => {
          const [x, , z] = along(piece, normal, 1);
          const { props, symbols } = styleOf(index);
          const style = { gridArea: `${MIDDLE + z} / ${MIDDLE + x}` };
          return <span key={index} style={style} data-symbols={symbols} {...props} />;
        })}
      </div>
    </div>
  );
}
