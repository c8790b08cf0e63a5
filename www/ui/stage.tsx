/** The area around the board. It tells screen readers each step, keeps the screen on, and shows captions. */

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { PuzzleTypes } from "../state/model.js";
import { captionsOf, isAtGoal } from "../state/scene.js";
import { elementText as text } from "../text/element.js";
import { Steady } from "./controls.js";
import { type Host, useHost } from "./host.js";
import { moveShownAt } from "./picture.js";
import { ScreenWake } from "./wake-lock.js";
import { announcement } from "./words.js";

/** The move to point out with an arrow. */
export function nextMove<P extends PuzzleTypes>({ scene, store }: Host<P>): P["move"] | null {
  if (scene.mode === "hand") return store.hints.current?.move ?? null;
  return moveShownAt(scene, scene.step);
}

export const isByHand = ({ scene: { mode, settings } }: Pick<Host, "scene">) =>
  mode === "hand" && settings.controls !== "locked";

export function Stage() {
  const host = useHost();
  const { scene, store, puzzle, say } = host;
  const { step, verdict, settings } = scene;
  const screen = useMemo(() => new ScreenWake(), []);
  const spokenStep = useRef(step);

  useLayoutEffect(() => () => screen.release(), []);
  useLayoutEffect(() => {
    const hasStepped = step !== spokenStep.current;
    spokenStep.current = step;
    // An element that plays by itself must not talk over the page or hold the screen.
    if (hasStepped && !(settings.autoplay && store.playing)) host.announce(announcement(host));
    if (isAtGoal(scene)) screen.release();
    else if (!settings.autoplay && (hasStepped || verdict?.length)) screen.extend();
  }, [step, verdict?.length]);

  return (
    <div
      class="stage"
      part="board"
      tabIndex={0}
      role="group"
      aria-label={say(text.board)}
      aria-describedby="keys"
      data-keep-in-view
    >
      <puzzle.Board />
      <p id="keys" hidden>
        {say(text.keys)}
      </p>
    </div>
  );
}

export function Captions() {
  const { scene } = useHost();
  const captions = captionsOf(scene);
  return (
    captions.length > 0 && (
      <Steady texts={captions}>
        <p part="caption" aria-live="polite">
          {captions[scene.step]}
        </p>
      </Steady>
    )
  );
}
