/** The live scanner, which takes each new face from the camera and shows which are missing. */

import { useState } from "preact/hooks";
import { scanText as text, turnAdvice } from "../../text/scan.js";
import { Steady } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { cellsOf } from "../entry.js";
import type { Cube } from "../model.js";
import { Net } from "../net.js";
import { COLOURS } from "../space.js";
import { NamedColour } from "../words.js";
import { centreOfFace, scanOf } from "./actions.js";
import { takeCameraRequest } from "./camera-request.js";
import { CameraView } from "./camera-view.js";
import { addFace } from "./reading.js";

export function Scanner() {
  const { store } = useHost<Cube>();
  // A scan that comes back after a reload or an Undo waits for a tap before it asks for the camera.
  const [startsOn] = useState(() => takeCameraRequest(store));
  return (
    <div class="scanner" part="scanner" data-keep-in-view>
      <CameraView
        startsOn={startsOn}
        takeFace={({ samples }, isPressed) => addFace(store, samples, isPressed)}
      >
        {(isLive) => <ScanProgress isLive={isLive} />}
      </CameraView>
    </div>
  );
}

function ScanProgress({ isLive }: { isLive: boolean }) {
  const { scene, say } = useHost<Cube>();
  const centres = scanOf(scene.doc).faces.map(({ colours }) => centreOfFace(colours));
  const missing = COLOURS.filter((colour) => !centres.includes(colour));
  const taken = COLOURS.length - missing.length;
  const advice = turnAdvice.map((phrase) => say(phrase));
  return (
    <div class="scan-progress">
      <Net paint={{ colours: cellsOf(scene).toUpperCase() }} />
      <div role="status">
        <strong>{say(text.taken, { n: taken })}</strong>
        {isLive && (
          <Steady texts={advice}>
            <p>{advice[taken]}</p>
          </Steady>
        )}
        {taken > 0 && (
          <p class="note">
            {say(text.missing)}{" "}
            {missing.map((colour) => [<NamedColour key={colour} colour={colour} />, " "])}
          </p>
        )}
      </div>
    </div>
  );
}
