/** A scan in the document: the colours measured on each face shown, and never a picture. */

import type { SamplesScan } from "../../runtime/types.js";
import type { Doc } from "../../state/document.js";
import { withEditsEnded } from "../../state/editing.js";
import type { Scene } from "../../state/scene.js";
import type { Scan } from "../document.js";
import { BLANK, cellsOf, paint, update } from "../entry.js";
import type { Cube } from "../game.js";
import { readCube } from "../reading.js";
import { PER_FACE, schemeOf } from "../space.js";

const LOOKALIKES: Record<string, string> = { R: "O", O: "R", W: "Y", Y: "W", G: "B", B: "G" };

export const centreOfFace = (colours: string) => colours.charAt(4);

const withScan = (doc: Doc<Cube>, scan: Scan): Doc<Cube> => ({ ...doc, own: { ...doc.own, scan } });

/** Until the cube is known, each face lies where its centre usually does, the way up it was shown. */
function showFaces(scene: Scene<Cube>, faces: Scan["faces"], isFresh?: boolean): Doc<Cube> {
  const cells = [...schemeOf(readCube().colours)].map(
    (centre) =>
      faces.find(({ colours }) => centreOfFace(colours) === centre)?.colours ??
      centre.toLowerCase().padStart(5, BLANK).padEnd(PER_FACE, BLANK),
  );
  return withScan(update(scene, cells.join(""), { view: "scan" }, isFresh), { faces, doubts: [] });
}

/** Someone part of the way through a solution has lost their place, and keeps their goal. */
export const startScan = (scene: Scene<Cube>) =>
  showFaces(withEditsEnded(scene), [], scene.step === scene.first);

/** The samples of a scan that is under way. */
export const samplesOf = ({ editor, own }: Doc<Cube>) =>
  editor.view === "scan" ? (own.scan?.faces ?? []).map(({ samples }) => samples) : [];

/** Takes what the solver makes of these samples. With six faces the cube is up for review. */
export function takeFaces(scene: Scene<Cube>, all: number[][], found: SamplesScan): Doc<Cube> {
  const faces = all.flatMap((samples, index) => {
    const colours = found.face_colours[found.face_numbers[index] ?? -1];
    return colours ? [{ samples, colours }] : [];
  });
  const started = scene.doc.editor.view === "scan" ? scene : { ...scene, doc: startScan(scene) };
  const { colours, seen, doubts } = found.scan;
  if (!colours) return showFaces(started, faces);
  // A cube with a twisted corner is shown as it is, so that the editor can say how to mend it.
  return withScan(update(started, seen ?? colours, { view: "review" }), { faces, doubts });
}

export const retake = (scene: Scene<Cube>, centre: string) =>
  showFaces(
    scene,
    (scene.doc.own.scan?.faces ?? []).filter(({ colours }) => centreOfFace(colours) !== centre),
  );

/** Without a colour, the sticker takes the one that a camera most often mistakes for its own. */
export function correct(scene: Scene<Cube>, index: number, colour: string | null): Doc<Cube> {
  const lookalike = LOOKALIKES[cellsOf(scene).charAt(index).toUpperCase()] ?? "W";
  const doc = paint(scene, index, colour ?? lookalike);
  const { faces = [], doubts = [] } = doc.own.scan ?? {};
  const scan = { faces, doubts: doubts.filter((doubt) => doubt !== index) };
  return withScan(doc, scan);
}
