/** The buttons that lead to guided play and the slip finder, which are loaded when first used. */

import { cubeText as text } from "../../text/cube.js";
import { Button } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { onDemand } from "../../ui/on-demand.js";
import type { Cube } from "../model.js";
import {
  awaitsConfirmation,
  confirmGoal,
  mayHoldCube,
  openSlipFinder,
  runRequests,
  slipSearchOf,
  startGuidedPlay,
} from "./actions.js";
import { speak } from "./speech.js";

const Dialog = onDemand(async () => (await import("./dialog.js")).Dialog);

export function FollowingButtons() {
  const { store, scene, say, language } = useHost<Cube>();
  const isAsking = awaitsConfirmation(scene);
  function start(): void {
    // Safari lets a page speak only if it first does so during a tap, and the rest has yet to load.
    if (!scene.settings.mute) speak("", language);
    runRequests.add(store);
    store.act(startGuidedPlay);
  }
  return (
    <div class="row cube-following">
      <Button
        icon={isAsking ? undefined : "play"}
        variant="quiet mismatch"
        onPress={isAsking ? () => store.act(confirmGoal) : start}
      >
        {say(isAsking ? text.yes : text.handsFree)}
      </Button>
      <Button variant="quiet mismatch" onPress={() => store.act(openSlipFinder)}>
        {say(text.mismatch)}
      </Button>
    </div>
  );
}

export function GuidedDialog() {
  const { store, scene } = useHost<Cube>();
  // A reload in the middle of a search leaves no moves to follow, until Solve is pressed again.
  const hasMoves = scene.answer?.shown !== null || store.solver.searching;
  const isOpen = (scene.doc.own.isGuided && hasMoves) || slipSearchOf(scene)?.isOpen;
  return isOpen && mayHoldCube(scene) ? <Dialog /> : null;
}
