/**
 * Draws screenshots of card tables with known answers, in decks of its own. The same seed always gives
 * the same deck. Images are `{ data, width, height }` in RGBA.
 */

import { Resvg } from "@resvg/resvg-js";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { randomNumbers } from "./random.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const SUITS = "SHDC";
const CARD_WIDTH = 100;

/** A font that is not installed is replaced by the system's usual one. */
const FONTS = [
  "DejaVu Sans",
  "DejaVu Serif",
  "DejaVu Sans Mono",
  "Liberation Sans",
  "Liberation Serif",
  "Liberation Sans Narrow",
  "Noto Mono",
  "Arial",
  "Times New Roman",
];

/** Two drawings of each pip, in a square from -10 to 10. */
const PIPS = {
  S: [
    "M0-10C2-6 9-3 9 2C9 7 3 8 1 4L3 10H-3L-1 4C-3 8-9 7-9 2C-9-3-2-6 0-10Z",
    "M0-10L7-1C10 4 4 9 .7 4Q1 9 4 10H-4Q-1 9-.7 4C-4 9-10 4-7-1Z",
  ],
  H: [
    "M0 10C-3 5-9 1-9-5C-9-11-1-11 0-5C1-11 9-11 9-5C9 1 3 5 0 10Z",
    "M0 10L-8-1C-13-9-3-13 0-6C3-13 13-9 8-1Z",
  ],
  D: ["M0-10L7.5 0L0 10L-7.5 0Z", "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z"],
  C: [
    "M-2-1A4.6 4.6 0 1 1 2-1A4.6 4.6 0 1 1 1 4L3 10H-3L-1 4A4.6 4.6 0 1 1-2-1Z",
    "M-1-2A4 4 0 1 1 1-2V1H2A4 4 0 1 1 2 3H1Q1 9 4 10H-4Q-1 9-1 3H-2A4 4 0 1 1-2 1H-1Z",
  ],
};

/** For each number, the heights of the pips in the side columns and in the middle one, from -1 to 1. */
const PIP_ROWS = [
  [[], [0]],
  [[], [-1, 1]],
  [[], [-1, 0, 1]],
  [[-1, 1], []],
  [[-1, 1], [0]],
  [[-1, 0, 1], []],
  [[-1, 0, 1], [-0.5]],
  [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  [[-1, -1 / 3, 1 / 3, 1], [0]],
  [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
];

const TWO_COLOURS = { S: "#111", H: "#d01020", D: "#d01020", C: "#111" };
const INKS = [
  TWO_COLOURS,
  { S: "#223", H: "#a01818", D: "#a01818", C: "#223" },
  { ...TWO_COLOURS, D: "#1545c8", C: "#12802a" },
  { ...TWO_COLOURS, D: "#e07800", C: "#1545c8" },
];

/** A deck, and the look of the program that shows it. Tests override single fields. */
export function randomStyle(seed) {
  const random = randomNumbers(seed);
  return {
    seed,
    font: random.pick(FONTS),
    weight: random.pick([400, 700]),
    indexSize: random(20, 28),
    /** Which corners have an index. */
    corners: random.pick(["left", "left", "right", "all"]),
    /** `counted` pips, or one `large` pip. */
    middle: random.pick(["counted", "counted", "large"]),
    pipDrawing: random.pick([0, 1]),
    inks: random.pick(INKS),
    paper: random.pick(["#fff", "#fffbe6", "#eee"]),
    cardHeight: random(132, 152),
    /** The distance from one card to the next. The cards touch at 100, and overlap below that. */
    pitch: random(101, 116),
    table: random.pick(["#0b6623", "#1d3a8a", "#5c3a1e", "#b8b8c0", "#202020", "#fff"]),
    hasSlots: random() < 0.5,
    /** The names of the cards that are tinted, and of those whose faces are hidden. */
    highlighted: [],
    covered: [],
    width: Math.round(random(1000, 1500)),
  };
}

/** A shuffled layout as `scan_gap` writes it: a `deal`, or a position with `aces` first or with `none`. */
export function randomLayout(seed, kind = "none") {
  const random = randomNumbers(seed);
  const deck = random.shuffled([...SUITS].flatMap((suit) => RANKS.map((rank) => rank + suit)));
  const aces = deck.filter((card) => card[0] === "A");
  const cells = deck.map((card) => (kind !== "deal" && aces.includes(card) ? "." : card));
  const row = (ace, at) => [
    ...(kind === "aces" ? [ace] : []),
    ...cells.slice(13 * at, 13 * at + 13),
  ];
  return aces.map((ace, at) => row(ace, at).join(" ")).join(" / ");
}

/** Shapes in many colours, which stand in for a court card's picture. */
function courtPicture(name, { seed, cardHeight }) {
  const random = randomNumbers(seed + 1000 * name.charCodeAt(0) + name.charCodeAt(1));
  const point = () => `${random(-26, 26)},${random(-0.36, 0.36) * cardHeight}`;
  const shape = () => {
    const fill = random.pick(["#c22", "#ec3", "#24a", "#111", "#fdb", "#fff"]);
    return `<path d="M${point()}Q${point()} ${point()}T${point()}Z" fill="${fill}" stroke="#111"/>`;
  };
  const [x, y] = [26, 0.36 * cardHeight];
  return `<svg x="${-x}" y="${-y}" width="${2 * x}" height="${2 * y}" viewBox="${-x} ${-y} ${2 * x} ${2 * y}">
    ${Array.from({ length: 24 }, shape).join("")}</svg>
    <rect x="${-x}" y="${-y}" width="${2 * x}" height="${2 * y}" fill="none" stroke="#111"/>`;
}

/** What is printed on a card, around its centre. */
function face(name, style) {
  const { font, weight, indexSize, corners, middle, pipDrawing, inks, cardHeight } = style;
  const [rank, suit] = [name.slice(0, -1), name.at(-1)];
  const pip = (x, y, size, isTurned = false) =>
    `<path d="${PIPS[suit][pipDrawing]}" transform="translate(${x} ${y}) scale(${(isTurned ? -size : size) / 20})"/>`;
  const baseline = 5 + 0.75 * indexSize - cardHeight / 2;
  const index = (x) =>
    `<text transform="translate(${x} ${baseline}) scale(${rank === "10" ? 0.65 : 0.9} 1)" text-anchor="middle"
      font-family="${font}" font-weight="${weight}" font-size="${indexSize}">${rank}</text>${pip(x, baseline + 14, 14)}`;
  const top = { left: [-37], right: [37], all: [-37, 37] }[corners].map(index).join("");
  const [sides, centre] = PIP_ROWS[RANKS.indexOf(rank)] ?? [];
  const column = (x, rows) => rows.map((row) => pip(x, 0.3 * cardHeight * row, 19, row > 0));
  let body = courtPicture(name, style);
  if (sides && (middle === "large" || rank === "A")) body = pip(0, 0, 48);
  else if (sides)
    body = [...column(-17, sides), ...column(17, sides), ...column(0, centre)].join("");
  return `<g fill="${inks[suit]}">${body}${top}<g transform="rotate(180)">${top}</g></g>`;
}

function cell(name, style) {
  const { cardHeight, paper, hasSlots, highlighted, covered } = style;
  const shape = (paint) =>
    `<rect x="-50" y="${-cardHeight / 2}" width="${CARD_WIDTH}" height="${cardHeight}" rx="7" ${paint}/>`;
  if (name === ".") return hasSlots ? shape('fill="#8884" stroke="#8888" stroke-width="2"') : "";
  return (
    shape(`fill="${paper}" stroke="#333" stroke-width="1.5"`) +
    (covered.includes(name) ? "" : face(name, style)) +
    (highlighted.includes(name) ? shape('fill="#22c" opacity="0.4"') : "")
  );
}

function render(svg, width) {
  const options = {
    fitTo: { mode: "width", value: width },
    font: { loadSystemFonts: svg.includes("<text") },
  };
  const image = new Resvg(svg, options).render();
  return { data: image.pixels, width: image.width, height: image.height };
}

/**
 * A program's window with a layout of any number of rows in it. The image also has `centres`, the
 * pixel at the middle of each card by its name.
 */
export function tableImage(layout, style = randomStyle(1)) {
  const { cardHeight, pitch, rowPitch = cardHeight + 14, table } = style;
  const rows = layout.split(" / ").map((row) => row.split(" "));
  const [width, height] = [(rows[0].length + 3) * pitch, rows.length * rowPitch + 300];
  const centres = {};
  const cells = rows.flatMap((names, row) =>
    names.map((name, column) => {
      const [x, y] = [(column + 2) * pitch, 190 + row * rowPitch];
      centres[name] = [x, y].map((at) => (at * style.width) / width);
      return `<g transform="translate(${x} ${y})">${cell(name, style)}</g>`;
    }),
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">
    <rect width="${width}" height="${height}" fill="${table}"/>
    <rect width="${width}" height="70" fill="#e8e8e8"/>
    <text x="20" y="45" font-size="26">Game View Options Help Score: 10 Time: 2:47</text>
    ${cells.join("")}
    <g transform="translate(${width / 2 + 20} ${height - 90})">${cell(".", { ...style, hasSlots: true })}</g>
  </svg>`;
  return { ...render(svg, style.width), centres };
}

export const pngOf = ({ data, width, height }) =>
  PNG.sync.write({ data: Buffer.from(data), width, height });

export const jpegOf = (image, quality) => jpeg.encode(image, quality).data;

/** The image as it is after being saved as a JPEG. */
export const compressed = (image, quality) =>
  jpeg.decode(jpegOf(image, quality), { useTArray: true });

export function scaled(image, width) {
  const href = `data:image/png;base64,${pngOf(image).toString("base64")}`;
  const size = `width="${image.width}" height="${image.height}"`;
  return render(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><image ${size} href="${href}"/></svg>`,
    width,
  );
}

/** A PNG file of a layout, such as `"2S 10H . QD …"`, in the first deck with some changes of style. */
export const tablePicture = (layout, changes) =>
  pngOf(tableImage(layout, { ...randomStyle(1), ...changes }));
