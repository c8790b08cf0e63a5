/**
 * A cube that shares no code with the product, for tests that must not take its word for anything.
 * A cube is a text of 54 colours, in the order of the facelets.
 */

const NORMALS = {
  U: [0, 1, 0],
  R: [1, 0, 0],
  F: [0, 0, 1],
  D: [0, -1, 0],
  L: [-1, 0, 0],
  B: [0, 0, -1],
};
const FACES = Object.keys(NORMALS);
/** For each face as the net shows it: the faces that lie above it and to its right. */
const NEIGHBOURS = { U: "BR", R: "UB", F: "UR", D: "FR", L: "UF", B: "UL" };

/** Each sticker's name: its own face, and then the other faces of its piece. */
const NAMES = FACES.flatMap((face) => {
  const [up, right] = NEIGHBOURS[face];
  return [up, "", opposite(up)].flatMap((row) =>
    [opposite(right), "", right].map((column) => face + [row, column].sort().join("")),
  );
});
const INDEXES = new Map(NAMES.map((name, index) => [name, index]));

function opposite(face) {
  return FACES[(FACES.indexOf(face) + 3) % 6];
}

const indexOf = (face, piece) => INDEXES.get(face + [...piece.replace(face, "")].sort().join(""));

/** Where a face goes when the cube is turned clockwise as seen from `axis`. */
function turnedFace(face, axis) {
  const [[a, b, c], [x, y, z]] = [NORMALS[face], NORMALS[axis]];
  const product = [b * z - c * y, c * x - a * z, a * y - b * x];
  return FACES.find((each) => NORMALS[each].every((part, at) => part === product[at])) ?? face;
}

/** For each quarter turn, the sticker that arrives at each position. */
const SOURCES = Object.fromEntries(
  [...FACES, "x", "y", "z"].map((letter) => {
    const axis = { x: "R", y: "U", z: "F" }[letter] ?? letter;
    const sources = [];
    for (const [index, name] of NAMES.entries()) {
      const moves = letter !== axis || name.includes(axis);
      const to = moves ? name.replace(/./g, (face) => turnedFace(face, axis)) : name;
      sources[indexOf(to[0], to)] = index;
    }
    return [letter, sources];
  }),
);

export const SOLVED = [..."WRGYOB"].map((colour) => colour.repeat(9)).join("");

export function turned(cube, moves) {
  let stickers = cube;
  for (const move of moves) {
    for (let quarters = { 2: 2, "'": 3 }[move[1]] ?? 1; quarters > 0; quarters--) {
      let next = "";
      for (const source of SOURCES[move[0]]) next += stickers[source];
      stickers = next;
    }
  }
  return stickers;
}

const stickersByPlace = new Map();

/** The colours at a place such as `UFR`, in the order of its letters. */
export function at(cube, place) {
  if (!stickersByPlace.has(place))
    stickersByPlace.set(
      place,
      [...place].map((face) => indexOf(face, place)),
    );
  let colours = "";
  for (const index of stickersByPlace.get(place)) colours += cube[index];
  return colours;
}

export const nameOfSticker = (index) => NAMES[index];

export const SIDES = [..."FRBL"];
export const TOP_EDGES = ["UF", "UR", "UB", "UL"];
export const TOP_CORNERS = ["UFR", "URB", "UBL", "ULF"];
export const MIDDLE_EDGES = ["FR", "RB", "BL", "LF"];
export const BOTTOM_EDGES = ["DF", "DR", "DB", "DL"];
export const BOTTOM_CORNERS = ["DFR", "DRB", "DBL", "DLF"];
export const LOWER_LAYERS = [...BOTTOM_EDGES, ...BOTTOM_CORNERS, ...MIDDLE_EDGES];
export const PLACES = [...LOWER_LAYERS, ...TOP_EDGES, ...TOP_CORNERS];

/** A piece is named by its colours, sorted. */
export const pieceOf = (colours) => [...colours].sort().join("");
export const pieceAt = (cube, place) => pieceOf(at(cube, place));
export const placeOf = (cube, piece) => PLACES.find((place) => pieceAt(cube, place) === piece);
export const centresAt = (cube, place) => [...place].map((face) => at(cube, face)).join("");
export const isInPlace = (cube, place) => at(cube, place) === centresAt(cube, place);
export const areInPlace = (cube, places) => places.every((place) => isInPlace(cube, place));

/** The rotations that bring each face to the bottom. */
export const FACE_DOWN = [[], ["z2"], ["x"], ["x'"], ["z"], ["z'"]];

/** Counts the bottom edges in place, then the corners if all those are, and then the middle edges. */
export function progressOf(cube) {
  let count = 0;
  for (const places of [BOTTOM_EDGES, BOTTOM_CORNERS, MIDDLE_EDGES]) {
    count += places.filter((place) => isInPlace(cube, place)).length;
    if (!places.every((place) => isInPlace(cube, place))) break;
  }
  return count;
}

/** Returns a function that picks an item at random, in an order that the seed fixes. */
export function randomPicker(seed) {
  let state = seed;
  return (items) => {
    state = (state * 48271) % 2147483647;
    return items[state % items.length];
  };
}

export const randomMoves = (pick, count = 80) =>
  Array.from({ length: count }, () => pick(FACES) + pick(["", "2", "'"]));
