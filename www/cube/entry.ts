/**
 * The actions of the cube's editor. An entry has one character for each sticker: a colour's letter,
 * or `BLANK`. A centre in lower case is only assumed, because neither it nor its face has been
 * entered yet.
 */

import type { Face } from "../runtime/types.js";
import type { Doc } from "../state/document.js";
import { enter, moveCursor, withEditsEnded } from "../state/editing.js";
import type { Scene } from "../state/scene.js";
import type { Cube } from "./model.js";
import { inspect, readCube } from "./reading.js";
import {
  best,
  COLOURS,
  centreOf,
  FACES,
  isCentre,
  NET_FACES,
  PER_FACE,
  ROTATIONS,
  schemeOf,
  solvedIn,
  stickerAt,
  stickersOf,
} from "./space.js";

export const BLANK = "?";
/** The editor shows the cube unfolded, one face at a time, or in three dimensions. */
export const VIEWS = ["net", "faces", "solid"] as const;

/** The order in which entry face by face asks for the faces. */
export const FACE_BY_FACE_ORDER = [..."FRBLUD"] as Face[];

export const viewOf = ({ editor }: Pick<Doc, "editor">) =>
  VIEWS.find((view) => view === editor.view) ?? "net";

/** The stickers in the editor: those of the unfinished entry, or else those of the cube on screen. */
export const cellsOf = ({ doc, line, step }: Scene<Cube>) =>
  doc.entry?.cells ?? (line?.boards[step] ?? readCube()).colours;

const withCell = (cells: string, index: number, cell: string) =>
  cells.slice(0, index) + cell + cells.slice(index + 1);

/**
 * The stickers that the cursor visits, in order. Face by face, it skips a centre that has a colour.
 */
const routeOf = (cells: string, view: string) =>
  (view === "faces" || view === "solid" ? FACE_BY_FACE_ORDER : NET_FACES)
    .flatMap(stickersOf)
    .map(({ index }) => index)
    .filter((index) => view !== "faces" || !isCentre(index) || cells[index] === BLANK);

export function firstBlank(cells: string, view: string): number {
  const route = routeOf(cells, view);
  return route.find((index) => cells[index] === BLANK) ?? route[0] ?? 0;
}

/**
 * Changes the entry, which becomes the puzzle once it is a whole legal cube. Deduced stickers do
 * not count, because one mistake can lead to a cube that is legal but wrong. `isFresh` begins a new
 * entry, and `isUnconfirmed` keeps even a legal cube from becoming the puzzle.
 */
export function update(
  scene: Scene<Cube>,
  cells: string,
  editor: Partial<Doc["editor"]>,
  { isFresh = false, isUnconfirmed = false } = {},
) {
  const { doc } = scene;
  const colours = cells.toUpperCase();
  const isCube = !isUnconfirmed && !colours.includes(BLANK) && inspect(colours).position !== null;
  const entry = { cells, fresh: isFresh || (doc.entry?.fresh ?? false) };
  // A new entry gets a document of its own, so that the one before stays among the recent puzzles.
  const edited = isFresh ? withEditsEnded(scene) : scene;
  const next = enter(
    edited,
    entry,
    { ...doc.editor, ...editor },
    isCube ? { cube: colours } : null,
  );
  const { scan: _scan, shuffle: _shuffle, ...own } = next.own;
  const { scan } = doc.own;
  const isScanning = ["scan", "review"].includes(next.editor.view);
  return { ...next, own: scan && isScanning ? { ...own, scan } : own };
}

/** Replaces all 54 stickers at once. */
export const replace = (scene: Scene<Cube>, colours: string) => update(scene, colours, {});

/** Starts again from the solved cube. What had been entered stays a puzzle of its own. */
export const reset = (scene: Scene<Cube>) =>
  replace(withEditsEnded(scene), solvedLike(cellsOf(scene)));

/** The solved cube with the entry's centres, or with the usual ones if those are not all there. */
function solvedLike(cells: string): string {
  const scheme = schemeOf(cells.toUpperCase());
  return COLOURS.every((colour) => scheme.includes(colour)) ? solvedIn(scheme) : readCube().colours;
}

/**
 * Blanks all stickers but the centres. Face by face, the cube is first assumed to be held the usual
 * way.
 */
export function clear(scene: Scene<Cube>, view: string): Doc<Cube> {
  const centres = view === "faces" ? readCube().colours : solvedLike(cellsOf(scene));
  const cells = centres.replace(/./g, (colour, at) =>
    isCentre(at) ? colour.toLowerCase() : BLANK,
  );
  return update(scene, cells, { view, cursor: firstBlank(cells, view) }, { isFresh: true });
}

/** The centres of the usual cube in each of its 24 orientations. */
const orientations = () => ROTATIONS.map((turns) => schemeOf(readCube(turns.join(" ")).colours));

/**
 * Paints a centre. If it differs from what was assumed, the other assumed centres change to fit
 * another orientation of the usual cube or, if there is none, another colour scheme.
 */
function withCentre(cells: string, index: number, colour: string): string {
  const painted = withCell(cells, index, colour);
  const centres = [...schemeOf(painted)];
  const isAssumed = (centre: string) => centre !== centre.toUpperCase();
  const before = cells.charAt(index).toUpperCase();
  if (colour === before || !centres.some(isAssumed)) return painted;
  const fitting = orientations().filter((orientation) =>
    centres.every((centre, face) => isAssumed(centre) || centre === orientation[face]),
  );
  const matchingCentres = (orientation: string) =>
    centres.filter((centre, face) => centre.toUpperCase() === orientation[face]).length;
  const scheme =
    fitting.length > 0
      ? best(fitting, matchingCentres)
      : centres.join("").replace(colour.toLowerCase(), before);
  return painted.replace(/[a-z]/g, (_, at) => scheme.charAt(at / PER_FACE).toLowerCase());
}

/** Paints any sticker. Face by face, that also confirms the assumed centre of its face. */
function withSticker(cells: string, index: number, colour: string, view: string): string {
  if (isCentre(index) && colour !== BLANK) return withCentre(cells, index, colour);
  const centre = centreOf(stickerAt(index).face);
  const confirmsCentre = view === "faces" && colour !== BLANK;
  const confirmed = confirmsCentre
    ? withCell(cells, centre, cells.charAt(centre).toUpperCase())
    : cells;
  return withCell(confirmed, index, colour);
}

/** Paints a sticker, and moves the cursor to it or to `cursor`. */
export function paint(
  scene: Scene<Cube>,
  index: number,
  colour: string,
  cursor = index,
): Doc<Cube> {
  const before = cellsOf(scene);
  const cells = withSticker(before, index, colour, viewOf(scene.doc));
  return cells === before ? moveCursor(scene, { cursor }) : update(scene, cells, { cursor });
}

/** The sticker that is some steps further along the cursor's route. */
function cursorAfter(scene: Scene<Cube>, steps: number): number {
  const { cursor } = scene.doc.editor;
  const route = routeOf(cellsOf(scene), viewOf(scene.doc));
  // A tapped centre is not on the route, so the cursor goes to its face's first blank or first
  // sticker.
  const face = stickersOf(stickerAt(cursor).face).map(({ index }) => index);
  if (!route.includes(cursor))
    return face.find((at) => cellsOf(scene)[at] === BLANK) ?? Math.min(...face);
  return route[route.indexOf(cursor) + steps] ?? cursor;
}

/**
 * Paints at the cursor and moves on. It does not skip deduced stickers, since entering those
 * reveals mistakes.
 */
export const typeColour = (scene: Scene<Cube>, colour: string) =>
  paint(scene, scene.doc.editor.cursor, colour, cursorAfter(scene, 1));

/** Erases the sticker that was typed last, as Backspace does. */
export function eraseBackwards(scene: Scene<Cube>): Doc<Cube> {
  const { cursor } = scene.doc.editor;
  // At the very end the cursor stays on the sticker that was typed last.
  const isAtEnd = cursorAfter(scene, 1) === cursor && cellsOf(scene)[cursor] !== BLANK;
  return paint(scene, isAtEnd ? cursor : cursorAfter(scene, -1), BLANK);
}

export function showView(scene: Scene<Cube>, view: string): Doc<Cube> {
  // Face by face starts from blank, since typing over a whole cube would show errors until the last
  // sticker.
  if (view === "faces" && (!scene.doc.entry || scene.doc.editor.view === "scan"))
    return clear(scene, view);
  return moveCursor(scene, { view, cursor: firstBlank(cellsOf(scene), view) });
}

/** The faces that still have stickers which the person has not entered or confirmed. */
export const unconfirmedFaces = (cells: string) =>
  FACES.filter((face) => stickersOf(face).some(({ index }) => cells[index] === BLANK));
