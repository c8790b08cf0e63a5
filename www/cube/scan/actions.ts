/**
 * The actions of a scan. The document keeps the colours measured on each face, and never a picture.
 * The editor's view is "scan" while faces are missing, and "review" once all six are in.
 */

import type { CubeScan, SamplesScan } from "../../runtime/types.js";
import type { Doc } from "../../state/document.js";
import { withEditsEnded } from "../../state/editing.js";
import type { Scene } from "../../state/scene.js";
import type { Scan } from "../document.js";
import { BLANK, cellsOf, paint, update } from "../entry.js";
import type { Cube } from "../model.js";
import { readCube } from "../reading.js";
import { centreOf, schemeOf, stickerAt } from "../space.js";

/** For each colour, the one that a camera most often mistakes for it. */
const LOOKALIKES: Record<string, string> = { R: "O", O: "R", W: "Y", Y: "W", G: "B", B: "G" };

const NO_SCAN: Scan = { faces: [], doubts: [] };

export const centreOfFace = (colours: string) => colours.charAt(4);

/** Whether a scan is under way or being reviewed. */
export const isScanning = ({ editor }: Doc) => ["scan", "review"].includes(editor.view);

export const scanOf = (doc: Doc<Cube>): Scan => (isScanning(doc) && doc.own.scan) || NO_SCAN;

const withScan = (doc: Doc<Cube>, scan: Scan): Doc<Cube> => ({ ...doc, own: { ...doc.own, scan } });

/** Shows the faces taken so far, each where its centre usually is and the way up that it was seen. */
function showFaces(scene: Scene<Cube>, scan: Scan, isFresh = false): Doc<Cube> {
  // A face that is missing shows only its usual centre, in lower case because nobody has confirmed it.
  const cells = [...schemeOf(readCube().colours)].map(
    (centre) =>
      scan.faces.find(({ colours }) => centreOfFace(colours) === centre)?.colours ??
      `${BLANK.repeat(4)}${centre.toLowerCase()}${BLANK.repeat(4)}`,
  );
  return withScan(update(scene, cells.join(""), { view: "scan" }, { isFresh }), scan);
}

/**
 * Starts a scan with no faces. Usually that begins a new puzzle. But someone who scans part of the way
 * through a solution has lost their place, so their scan corrects the present puzzle and keeps its goal.
 */
export const startScan = (scene: Scene<Cube>) =>
  showFaces(withEditsEnded(scene), NO_SCAN, scene.step === scene.first);

/** The stickers that the person has changed since the cube was read, except on the faces with these centres. */
function correctionsExcept(scene: Scene<Cube>, centres: string[]): Scan["corrections"] {
  const { read, corrections } = scanOf(scene.doc);
  if (!read) return corrections;
  const changed = [...cellsOf(scene)].flatMap((colour, sticker) => {
    const isCorrected = colour !== read[sticker] || colour === corrections?.[sticker];
    const isRetaken = centres.includes(read.charAt(centreOf(stickerAt(sticker).face)));
    return isCorrected && colour !== BLANK && !isRetaken ? [[sticker, colour]] : [];
  });
  return Object.fromEntries(changed);
}

/** Shows a reading of the cube for review, with the person's earlier corrections applied. */
function review(scene: Scene<Cube>, scan: Scan, reading: Reading): Doc<Cube> {
  const { corrections = {} } = scan;
  const cells = reading.colours.replace(/./g, (colour, sticker) => corrections[sticker] ?? colour);
  const doubts = reading.doubts.filter((sticker) => !corrections[sticker]);
  const reviewed = { ...scan, read: reading.colours, doubts, mirrorReadings: undefined };
  return withScan(update(scene, cells, { view: "review" }), reviewed);
}

/** One cube that the pictures may show, with the stickers that are in doubt. */
type Reading = NonNullable<Scan["mirrorReadings"]>[number];

/** The cube that the scanner read. If the pictures look mirrored, the cube as pictured comes second. */
function readingsOf(scan: CubeScan): Reading[] {
  // Mirrored pictures put the left and right centres in doubt, which the mirror question settles.
  const sideCentres = scan.as_pictured ? [centreOf("R"), centreOf("L")] : [];
  return [scan, scan.as_pictured].flatMap((each) => {
    // A cube that no turns can solve is shown as it was seen, so that the editor can say what is wrong.
    const colours = each?.seen ?? each?.colours;
    const doubts = each?.doubts.filter((sticker) => !sideCentres.includes(sticker)) ?? [];
    return colours ? [{ colours, doubts }] : [];
  });
}

const rightCentreOf = ({ colours }: Reading) => colours.charAt(centreOf("R"));

/**
 * Updates the scan with the scanner's result. `samples` holds the measured colours of every picture so
 * far. `retaken` has the centres of the faces that have a new picture, and so lose their corrections.
 */
export function takeFaces(
  scene: Scene<Cube>,
  samples: number[][],
  found: SamplesScan,
  retaken: string[],
): Doc<Cube> {
  const faces = samples.flatMap((measured, index) => {
    const colours = found.face_colours[found.face_numbers[index] ?? -1];
    return colours ? [{ samples: measured, colours }] : [];
  });
  const before = scanOf(scene.doc);
  const corrections = correctionsExcept(scene, retaken);
  const scan = { faces, doubts: [], corrections, rightCentre: before.rightCentre };
  const started = isScanning(scene.doc) ? scene : { ...scene, doc: startScan(scene) };
  const readings = readingsOf(found.scan);
  const [first, second] = readings;
  if (!first) return showFaces(started, scan);
  const chosen = second ? readings.find((each) => rightCentreOf(each) === scan.rightCentre) : first;
  if (chosen) return review(started, scan, chosen);
  const asking = update(started, first.colours, { view: "review" }, { isUnconfirmed: true });
  return withScan(asking, { ...scan, mirrorReadings: readings });
}

/** The possible answers to the question about mirrored pictures. There are none unless it is being asked. */
export const rightCentreChoices = ({ doc }: Scene<Cube>) =>
  (scanOf(doc).mirrorReadings ?? []).map(rightCentreOf);

export function answerMirrorQuestion(scene: Scene<Cube>, rightCentre: string): Doc<Cube> {
  const scan = scanOf(scene.doc);
  const chosen = scan.mirrorReadings?.find((each) => rightCentreOf(each) === rightCentre);
  return chosen ? review(scene, { ...scan, rightCentre }, chosen) : scene.doc;
}

/** Goes back to scanning for the face with this centre. The other faces keep their corrections. */
export function retake(scene: Scene<Cube>, centre: string): Doc<Cube> {
  const { faces, rightCentre } = scanOf(scene.doc);
  return showFaces(scene, {
    faces: faces.filter(({ colours }) => centreOfFace(colours) !== centre),
    doubts: [],
    corrections: correctionsExcept(scene, [centre]),
    rightCentre,
  });
}

/** Corrects a sticker under review. Without a colour, it gets the lookalike of the one it has. */
export function correct(scene: Scene<Cube>, index: number, colour: string | null): Doc<Cube> {
  const lookalike = LOOKALIKES[cellsOf(scene).charAt(index).toUpperCase()] ?? "W";
  const scan = scanOf(scene.doc);
  const doubts = scan.doubts.filter((doubt) => doubt !== index);
  return withScan(paint(scene, index, colour ?? lookalike), { ...scan, doubts });
}
