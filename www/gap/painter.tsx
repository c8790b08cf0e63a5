/**
 * Gap's pictures for files and for print. They share the table's faces, marks, arrow and colours.
 * The sizes and mixtures are those that table.css gives a cell of its largest size.
 */

import type { Card, Cell } from "../runtime/types.js";
import { boardAt, type Line } from "../state/model.js";
import { gapText as text } from "../text/gap.js";
import type { Point } from "../ui/gestures.js";
import { backgroundOf, moveShownAt, type Painter, themeColours } from "../ui/picture.js";
import { arrowPath } from "./arrow.js";
import { boardOf, cardLabel, namesOf, sameCell } from "./cards.js";
import { DeadGap, FACE, Face } from "./face.js";
import { type Look, looksOf } from "./looks.js";
import type { Gap } from "./model.js";
import { TABLE_COLOURS } from "./palette.js";

const CELL: Point = [80, 113.6];
/** A card's face is drawn at this scale, which leaves a margin within its cell. */
const CARD_SCALE = 0.8;
const CARD_SHAPE = { ...FACE, rx: 10 };
const PADDING = 8;
/** The picture has this many pixels for each unit of `CELL` and `PADDING`. */
const PICTURE_SCALE = 0.625;

const { "gap-on-felt": ON_FELT, "gap-mark": MARK } = TABLE_COLOURS;

/** Mixes two colours of the form `#rrggbb`, as CSS's `color-mix` does. */
function mix(colour: string, share: number, other: string): string {
  const channels = [1, 3, 5].map((at) => {
    const [one = 0, two = 0] = [colour, other].map((hex) => Number(`0x${hex.slice(at, at + 2)}`));
    return Math.round(one * share + two * (1 - share));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

interface Style {
  ranks: number;
  numbers: boolean;
  felt: string;
  face: string;
}

function cardColours({ suit }: Card, marks: unknown[], { felt, face }: Style) {
  // Suits 2 and 3 are hearts and diamonds.
  const ink = TABLE_COLOURS[suit === 2 || suit === 3 ? "gap-red" : "gap-black"];
  if (marks.includes("chosen")) return { fill: mix(face, 0.72, MARK), ink };
  if (marks.includes("dimmed"))
    return { fill: mix(felt, 0.82, "#000000"), ink: mix(ON_FELT, 0.68, felt) };
  const isInOrder = marks.includes("in-order");
  return { fill: isInOrder ? mix(face, 0.84, TABLE_COLOURS["gap-in-order"]) : face, ink };
}

/** A card or a gap, in the units of a card's face. */
function cellShapes(card: Card | null, { marks = [], ghost }: Look, style: Style) {
  const { ranks, numbers } = style;
  const { fill, ink } = card ? cardColours(card, marks, style) : { fill: null, ink: ON_FELT };
  const shown = card ?? ghost;
  const isBold = card && !marks.includes("dimmed");
  return (
    <g data-card={card && namesOf(card, ranks).name} font-weight={isBold ? 700 : 400}>
      {marks.includes("chosen") && (
        <rect
          x={-2}
          y={-2}
          width={FACE.width + 4}
          height={FACE.height + 4}
          rx={CARD_SHAPE.rx + 2}
          fill="none"
          stroke={MARK}
          stroke-width={4}
        />
      )}
      {fill && <rect {...CARD_SHAPE} fill={fill} />}
      {shown && <Face card={shown} colour={ink} isGhost={!card} {...{ ranks, numbers }} />}
      {marks.includes("dead") && <DeadGap colour={ink} />}
    </g>
  );
}

const arrowShapes = (d: string) => (
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d={d} stroke={TABLE_COLOURS["gap-arrow-edge"]} stroke-width={7.5} />
    <path d={d} stroke={MARK} stroke-width={4.5} />
  </g>
);

export const gapPainter: Painter<Gap> = {
  label: ({ card }, { line, settings }) =>
    cardLabel(card, boardOf(line?.boards[0]?.position ?? "").ranks, settings.numbers),

  drawBoard(scene, step, say, progress = 0) {
    const { numbers, highlight } = scene.settings;
    const line = scene.line as Line<Gap>;
    const { position } = boardAt(line, step);
    const { rows, ranks, won } = boardOf(position);
    const sliding = progress > 0 ? line.moves[step] : undefined;
    const arrow = sliding ? null : moveShownAt(scene, step);
    const lookOf = looksOf({ position, numbers, highlight, arrow }, say);
    const { paper } = themeColours(scene);
    const felt = mix(TABLE_COLOURS["gap-felt"], 0.96, paper);
    const style = { ranks, numbers, felt, face: mix(TABLE_COLOURS["gap-face"], 0.94, paper) };

    // Column 0 holds the aces, and is left out in games without them.
    const firstColumn = rows[0]?.[0] ? 0 : 1;
    const size: Point = [(ranks + 1 - firstColumn) * CELL[0], rows.length * CELL[1]];
    const [width, height] = [size[0] + 2 * PADDING, Math.round(size[1]) + 2 * PADDING];
    const centre = ([row, column]: Cell): Point => [
      (column - firstColumn + 0.5) * CELL[0],
      (row + 0.5) * CELL[1],
    ];
    const placeAt = (cell: Cell) => {
      const [x, y] = centre(cell);
      const corner = [x - (FACE.width * CARD_SCALE) / 2, y - (FACE.height * CARD_SCALE) / 2];
      return `translate(${corner.map((value) => value.toFixed(1))}) scale(${CARD_SCALE})`;
    };
    const partWay = (from: Cell, to: Cell): Cell => [
      from[0] + (to[0] - from[0]) * progress,
      from[1] + (to[1] - from[1]) * progress,
    ];

    function drawCell(cell: Cell, card: Card | null) {
      const look = lookOf(cell, card);
      return (
        <g key={String(cell)} transform={placeAt(cell)}>
          <rect {...CARD_SHAPE} fill="#000" fill-opacity={0.27} />
          {!sameCell(cell, sliding?.from) && cellShapes(card, look, style)}
          {look.marks?.includes("in-order") && (
            <rect x={-6} y={129} width={100} height={4} fill={ON_FELT} />
          )}
        </g>
      );
    }

    return {
      width: Math.round(width * PICTURE_SCALE),
      height: Math.round(height * PICTURE_SCALE),
      background: backgroundOf(scene),
      label: `${say(text.cards)}: ${position}`,
      shapes: (
        <g transform={`scale(${PICTURE_SCALE})`}>
          <rect
            x={1}
            y={1}
            width={width - 2}
            height={height - 2}
            rx={10}
            fill={felt}
            stroke={won ? MARK : felt}
            stroke-width={2}
          />
          <g transform={`translate(${PADDING} ${PADDING})`}>
            {rows.map((cards, row) =>
              cards.map((card, column) => column >= firstColumn && drawCell([row, column], card)),
            )}
            {sliding && (
              <g transform={placeAt(partWay(sliding.from, sliding.to))}>
                {cellShapes(sliding.card, { marks: ["chosen"] }, style)}
              </g>
            )}
            {arrow && arrowShapes(arrowPath(centre(arrow.from), centre(arrow.to), CELL, size))}
          </g>
        </g>
      ),
    };
  },
};
