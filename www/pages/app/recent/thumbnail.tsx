/** A small picture of a stored game: the cube unfolded, or the cards as coloured tiles. */

/** The column and row of each face in the unfolded cube, in the order U R F D L B. */
const FACE_PLACES = [
  [1, 0],
  [2, 1],
  [1, 1],
  [1, 2],
  [0, 1],
  [3, 1],
] as const;

const STICKER_COLOURS: Record<string, string> = {
  W: "#ffffff",
  Y: "#ffd500",
  G: "#009e60",
  B: "#0b5fd0",
  R: "#d0213c",
  O: "#ff8a00",
};
const SUIT_COLOURS: Record<string, string> = {
  S: "#1b1b1b",
  H: "#c4182e",
  D: "#b35900",
  C: "#0b4fa8",
};
const BLANK_COLOUR = "#8a8f98";

function CubeTiles({ picture }: { picture: string }) {
  return (
    <svg class="thumbnail" viewBox="0 0 12.6 9.4" aria-hidden="true">
      {FACE_PLACES.flatMap(([column, row], face) =>
        Array.from({ length: 9 }, (_, at) => (
          <rect
            key={face * 9 + at}
            x={column * 3.2 + (at % 3)}
            y={row * 3.2 + Math.floor(at / 3)}
            width={1}
            height={1}
            fill={STICKER_COLOURS[picture.charAt(face * 9 + at)] ?? BLANK_COLOUR}
            stroke="#222"
            stroke-width={0.12}
          />
        )),
      )}
    </svg>
  );
}

/** A card's rank is too small to read, so it is the height of a bar. A row in order is a staircase. */
function CardTiles({ picture }: { picture: string }) {
  const rows = picture.split(" / ").map((row) => row.split(" "));
  const ranks = rows[0]?.length ?? 1;
  const width = 12 / ranks;
  return (
    <svg class="thumbnail cards" viewBox="0 0 12.6 9.4" aria-hidden="true">
      {rows.flatMap((cards, row) =>
        cards.map((name, column) => {
          const colour = SUIT_COLOURS[name.slice(-1)];
          const rank = Number(name.slice(0, -1)) || "A23456789TJQK".indexOf(name.charAt(0)) + 1;
          // Gaps and aces are left empty. A card that is not entered yet, "?", is a grey tile.
          if (name !== "?" && (!colour || rank === 1)) return null;
          const place = { x: 0.35 + column * width, width: width * 0.88 };
          const [top, bar] = [0.35 + row * 2.2, colour ? (2 * rank) / ranks : 0];
          return (
            <g key={row * ranks + column}>
              <rect {...place} y={top} height={2} fill={colour ? "#fff" : BLANK_COLOUR} />
              <rect {...place} y={top + 2 - bar} height={bar} fill={colour} />
            </g>
          );
        }),
      )}
    </svg>
  );
}

export const Thumbnail = ({ kind, picture }: { kind: string; picture: string }) =>
  kind === "cube" ? <CubeTiles picture={picture} /> : <CardTiles picture={picture} />;
