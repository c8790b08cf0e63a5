/**
 * The instructions for entry face by face: how to hold the cube so that each face lies as in the
 * net.
 */

import { moveCursor } from "../state/editing.js";
import { cubeText, faceNames, cubeEditorText as text } from "../text/cube.js";
import { Button, Steady } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { BLANK, FACE_BY_FACE_ORDER } from "./entry.js";
import { centreOf, FACES, PER_FACE, stickerAt } from "./space.js";
import { Hold } from "./words.js";

/**
 * A camera a little to the side of a face and above it, so that the neighbouring faces show too.
 * The face lies `quarters` quarter turns round from the front.
 */
const sideCamera = (quarters: number) => ({ yaw: 90 * quarters + 20, pitch: 20 });

/** For each face: which face must be on top, the instruction, and the camera for the small cube. */
export const HOLDS = {
  F: { up: "U", words: text.holdFirst, camera: sideCamera(0) },
  R: { up: "U", words: text.holdNextSide, camera: sideCamera(1) },
  B: { up: "U", words: text.holdNextSide, camera: sideCamera(2) },
  L: { up: "U", words: text.holdNextSide, camera: sideCamera(3) },
  U: { up: "B", words: text.holdTop, camera: { yaw: 0, pitch: 65 } },
  D: { up: "F", words: text.holdBottom, camera: { yaw: 0, pitch: -65 } },
} as const;

export function FaceInstructions({ colours }: { colours: string }) {
  const { store, scene, say } = useHost();
  const front = stickerAt(scene.doc.editor.cursor).face;
  const { up, words } = HOLDS[front];
  const step = FACE_BY_FACE_ORDER.indexOf(front);
  const isKnown = [front, up].every((face) => colours[centreOf(face)] !== BLANK);
  const stepButton = (name: "previous" | "next", by: number) => {
    const face = FACE_BY_FACE_ORDER[step + by];
    const go = () => face && store.amend(moveCursor, { cursor: FACES.indexOf(face) * PER_FACE });
    return (
      <Button
        repeats
        icon={name}
        variant="quiet"
        label={say(text[`${name}Face`])}
        isDisabled={!face}
        onPress={go}
      />
    );
  };
  return (
    <div class="cube-guide" part="guide" data-keep-in-view>
      {stepButton("previous", -1)}
      <div class="cube-guide-words" aria-live="polite" aria-atomic="true">
        <strong>{say(text.faceOfSix, { n: step + 1, face: say(faceNames[front]) })}</strong>
        <p>{isKnown && <Hold phrase={cubeText.hold} colours={colours} front={front} up={up} />}</p>
        <div class="note">
          <Steady texts={Object.values(HOLDS).map((hold) => say(hold.words))}>
            <p>{say(words)}</p>
          </Steady>
        </div>
      </div>
      {stepButton("next", 1)}
    </div>
  );
}
