/** The parts of the editor that appear once a scan has all six faces. */

import { useLayoutEffect } from "preact/hooks";
import { scanText as text } from "../../text/scan.js";
import { Button, Steady } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { cellsOf } from "../entry.js";
import type { Cube } from "../model.js";
import { COLOURS } from "../space.js";
import { colourName, Hold, NamedColour } from "../words.js";
import { answerMirrorQuestion, retake, rightCentreChoices, scanOf } from "./actions.js";
import { requestCamera } from "./camera-request.js";

/**
 * Mirrored pictures of a usual cube look the same as true pictures of a cube with two colours
 * swapped. Only the person, who has the cube, can tell which it is.
 */
export function MirrorQuestion() {
  const { store, scene, say } = useHost<Cube>();
  return (
    <div
      class="notice stack tight"
      role="group"
      aria-labelledby="mirror-question"
      data-keep-in-view
    >
      <p id="mirror-question" role="status">
        <Hold phrase={text.mirrorQuestion} colours={cellsOf(scene)} />
      </p>
      <div class="row fill">
        {rightCentreChoices(scene).map((colour) => (
          <Button key={colour} onPress={() => store.act(answerMirrorQuestion, colour)}>
            <NamedColour colour={colour} />
          </Button>
        ))}
      </div>
      <p class="note">{say(text.mirrorReason)}</p>
    </div>
  );
}

/** Says how sure the scan is, beside the Solve button. */
export function ScanSummary() {
  const { store, scene, say, announce } = useHost<Cube>();
  const n = scanOf(scene.doc).doubts.length;
  const summary = say(!scene.board ? text.notACube : n > 0 ? text.unsure : text.read, { n });
  useLayoutEffect(() => announce(summary), []);
  return (
    <div class="scan-summary" data-keep-in-view>
      <Steady
        texts={[text.notACube, text.unsure, text.read].map((phrase) => say(phrase, { n: 10 }))}
      >
        <p role="status">{summary}</p>
      </Steady>
      <Button variant="primary" isDisabled={!scene.board} onPress={() => store.solver.start()}>
        {say(text.solve)}
      </Button>
    </div>
  );
}

export function RetakeButtons() {
  const { store, say } = useHost<Cube>();
  function retakeFace(centre: string): void {
    requestCamera(store);
    store.act(retake, centre);
  }
  return (
    <div class="scan-retakes" role="group" aria-label={say(text.retake)}>
      <span class="label">{say(text.retake)}</span>
      {COLOURS.map((colour) => (
        <Button
          key={colour}
          label={say(text.retakeFace, { colour: colourName(colour, say) })}
          onPress={() => retakeFace(colour)}
        >
          <span class="cube-swatch" data-colour={colour} />
        </Button>
      ))}
    </div>
  );
}
