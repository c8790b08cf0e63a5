/** The slip finder: it asks for faces until it can say what went wrong, or that it cannot. */

import { useState } from "preact/hooks";
import { cubeText } from "../../text/cube.js";
import { guidedText as text } from "../../text/guided.js";
import { Button } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { useHost } from "../../ui/host.js";
import type { SlipSearch } from "../document.js";
import type { Cube } from "../model.js";
import { Net } from "../net.js";
import { centreOf } from "../space.js";
import { colourName } from "../words.js";
import { runRequests } from "./actions.js";
import { diagnose, type Recovery } from "./diagnosis.js";
import { FaceEntry } from "./face-entry.js";
import { CubePicture, HoldNote, Screen } from "./screen.js";
import {
  draftOf,
  enterWholeCube,
  facesGiven,
  goOnFrom,
  setDraft,
  startAgain,
} from "./slip-actions.js";
import { plainSlip } from "./words.js";

export function SlipFinder({ search: { seen, draft, place } }: { search: SlipSearch }) {
  const { scene, say } = useHost<Cube>();
  const [usesCamera, setUsesCamera] = useState(false);
  const hasFaces = facesGiven(seen).length > 0;
  const { result, error } = useJob(hasFaces && (() => diagnose(scene, seen)), [seen, place]);

  // The front comes first, since the person is looking at it already.
  const wanted = !hasFaces ? "F" : result?.status === "ambiguous" && result.face;
  const entered = draft ?? (wanted && draftOf(seen, wanted));
  if (entered) return <FaceEntry seen={seen} draft={entered} {...{ usesCamera, setUsesCamera }} />;
  if (result?.status === "found") return <LastCheck recovery={result.recovery} seen={seen} />;
  if (result || error) return <NoMatch seen={seen} />;
  return <Screen title={say(text.looking)} />;
}

function LastCheck({ recovery, seen }: { recovery: Recovery; seen: string }) {
  const { store, scene, say } = useHost<Cube>();
  const sentences = recovery.slips.flatMap(({ n, meant, made }) => plainSlip(n, meant, made, say));
  const hasSlipped = sentences.length > 0;
  function goOn(keepsMethod: boolean): void {
    if (scene.doc.own.isGuided) runRequests.add(store);
    goOnFrom(store, recovery, keepsMethod);
  }
  const noSlip = say(recovery.end === scene.step ? text.noSlip : text.movesMade, {
    n: recovery.end - scene.first,
  });
  return (
    <Screen
      title={hasSlipped ? sentences.join(" ") : noSlip}
      picture={<CubePicture colours={recovery.colours} />}
    >
      <HoldNote colours={seen} />
      <strong class="guided-note">{say(cubeText.looksLikeThis)}</strong>
      <div class="row fill guided-answers">
        <Button variant="primary" onPress={() => goOn(false)}>
          {say(hasSlipped ? text.shortestWayOn : text.yesGoOn)}
        </Button>
        {hasSlipped && scene.solveOptions.method && (
          <Button onPress={() => goOn(true)}>{say(text.lessonOn)}</Button>
        )}
        <Button onPress={() => store.act(enterWholeCube)}>{say(text.no)}</Button>
      </div>
      <Button variant="quiet" onPress={() => store.act(startAgain)}>
        {say(text.startAgain)}
      </Button>
    </Screen>
  );
}

/** One wrong tap is enough to match nothing, so the faces given can be corrected first. */
function NoMatch({ seen }: { seen: string }) {
  const { store, say } = useHost<Cube>();
  const faces = facesGiven(seen).map((face) => (
    <Button key={face} onPress={() => store.act(setDraft, draftOf(seen, face))}>
      <Net paint={{ colours: seen }} faces={[face]} />
      {say(text.correctFace, { colour: colourName(seen.charAt(centreOf(face)), say) })}
    </Button>
  ));
  return (
    <Screen title={say(text.noMatch)} picture={<div class="guided-faces">{faces}</div>}>
      <p class="guided-note">{say(text.noMatchAdvice)}</p>
      <Button variant="primary" onPress={() => store.act(enterWholeCube)}>
        {say(text.enterRest)}
      </Button>
      <Button variant="quiet" onPress={() => store.act(startAgain)}>
        {say(text.startAgain)}
      </Button>
    </Screen>
  );
}
