/** From pictures to faces in the document. The work is the worker's. */

import { loadScanners } from "../../runtime/load.js";
import { temporaryWorker } from "../../runtime/temporary-worker.js";
import type { FrameFace } from "../../runtime/types.js";
import type { Store } from "../../state/store.js";
import type { Cube } from "../game.js";
import { samplesOf, takeFaces } from "./actions.js";
import { pixelsOf } from "./camera.js";

/** The most that the solver takes at once. */
const MOST_PICTURES = 24;
const PHOTO_SIDE = 1280;

const runScanJob = temporaryWorker(loadScanners);

export const findFace = (image: ImageData, previous: FrameFace | null = null) =>
  runScanJob("scan_frame", {
    image: { data: image.data, width: image.width, height: image.height },
    previous,
  }).result;

/** Adds faces to the scan. Unless `mayRepeat`, only one that is new. Says whether any was taken. */
export async function addFaces(store: Store<Cube>, shown: number[][], mayRepeat: boolean) {
  const { doc } = store.scene;
  const before = samplesOf(doc);
  const all = [...before, ...shown].slice(-MOST_PICTURES);
  const found = await runScanJob("scan_samples", all).result;
  const latest = found.face_numbers.at(-1) ?? null;
  const isNew = latest !== null && found.face_numbers.indexOf(latest) === all.length - 1;
  // The person may have undone the scan, or left it, meanwhile.
  const isWanted = store.scene.doc === doc && (isNew || mayRepeat);
  if (isWanted) store.act(takeFaces, all, found);
  return isWanted;
}

/** How many of the files could not be used, for each reason. */
export type SkippedPhotos = Record<"notAPicture" | "noFace" | "tooManyPhotos", number>;

/** Adds the faces in some photographs to the scan. The browser decodes the files. */
export async function addPhotos(store: Store<Cube>, files: File[]): Promise<SkippedPhotos> {
  const chosen = files.slice(0, MOST_PICTURES);
  const skipped = { notAPicture: 0, noFace: 0, tooManyPhotos: files.length - chosen.length };
  const found = [];
  for (const file of chosen) {
    const bitmap = await createImageBitmap(file).catch(() => null);
    const face =
      bitmap && (await findFace(pixelsOf(bitmap, bitmap.width, bitmap.height, PHOTO_SIDE)));
    bitmap?.close();
    if (face) found.push(face.samples);
    else skipped[bitmap ? "noFace" : "notAPicture"]++;
  }
  if (found.length > 0) await addFaces(store, found, true);
  return skipped;
}
