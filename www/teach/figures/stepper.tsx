/** Buttons and a slider that step through a sequence, and pseudocode with one line highlighted. */

import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Playhead } from "../../state/figures.js";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { pageThrough } from "../../ui/paging.js";
import { IsLeading } from "./figure.js";

const STEP_MS = 900;

/**
 * A playhead is a figure's step and whether it is playing. The element's store holds that of one
 * figure, the leading one, so that a script can move it. Any other figure has its own.
 */
function usePlayhead(last: number): [Playhead, (playhead: Playhead) => void] {
  const { figure } = useHost().store;
  const isLeading = useContext(IsLeading);
  const own = useState({ step: 0, isPlaying: false });
  // The store forgets the last step when an attribute changes, so it is told at every redraw.
  useLayoutEffect(() => {
    if (isLeading) figure.setLast(last);
  });
  useLayoutEffect(() => (isLeading ? () => figure.setLast(null) : undefined), [isLeading]);
  return isLeading ? [figure.playhead, (playhead) => figure.move(playhead)] : own;
}

/** Gives a function that takes the leading figure back to its start. Others start there when redrawn. */
export function useRewind(): () => void {
  const { figure } = useHost().store;
  const isLeading = useContext(IsLeading);
  return () => isLeading && figure.seek(0);
}

/** Holds the current step, from 0 to `count` − 1, and advances it while playing. */
export function useStepper(count: number) {
  const { speed } = useHost().scene.settings;
  const last = count - 1;
  const [playhead, move] = usePlayhead(last);
  const step = Math.min(playhead.step, last);
  const isPlaying = playhead.isPlaying && step < last;
  function goTo(wanted: number, keepsPlaying = false): void {
    const next = Math.max(0, Math.min(wanted, last));
    move({ step: next, isPlaying: keepsPlaying && next < last });
  }
  useLayoutEffect(() => {
    const timer = isPlaying ? setTimeout(goTo, STEP_MS / speed, step + 1, true) : undefined;
    return () => clearTimeout(timer);
  }, [step, isPlaying]);
  const previousStep = useRef(0);
  const hasJustAdvanced = useMemo(() => {
    const isNext = step === previousStep.current + 1;
    previousStep.current = step;
    return isNext;
  }, [step]);
  return { step, count, isPlaying, goTo, hasJustAdvanced };
}

/**
 * PageUp and PageDown step a figure that holds the focus, even if the element's own steps are
 * another's. At either end the key is left for the page. The result is the ref of an
 * element that lies directly in the figure.
 */
export function usePageKeys<Child extends Element>({
  step,
  count,
  goTo,
}: Omit<ReturnType<typeof useStepper>, "isPlaying" | "hasJustAdvanced">) {
  const child = useRef<Child>(null);
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) =>
      pageThrough(event, { step, first: 0, last: count - 1 }, goTo);
    const figure = child.current?.parentElement;
    figure?.addEventListener("keydown", onKeyDown);
    return () => figure?.removeEventListener("keydown", onKeyDown);
  });
  return child;
}

export function Stepper({
  step,
  count,
  isPlaying,
  goTo,
  narration,
  labels: [playLabel, sliderLabel] = [text.animate, text.searchStep],
}: ReturnType<typeof useStepper> & { narration: string; labels?: [play: Phrase, slider: Phrase] }) {
  const { say } = useHost();
  const isAtEnd = step === count - 1;
  const pageKeys = usePageKeys<HTMLDivElement>({ step, count, goTo });
  return (
    <div class="stack tight" ref={pageKeys}>
      <div class="row stepper">
        <Button
          repeats
          icon="previous"
          label={say(text.stepBack)}
          isDisabled={step === 0}
          onPress={() => goTo(step - 1)}
        />
        <Button
          repeats
          icon="next"
          label={say(text.stepForward)}
          isDisabled={isAtEnd}
          onPress={() => goTo(step + 1)}
        />
        <Button
          icon={isPlaying ? "pause" : "play"}
          label={say(playLabel)}
          aria-pressed={isPlaying}
          onPress={() => goTo(isAtEnd ? 0 : step, !isPlaying)}
        />
        <input
          type="range"
          max={count - 1}
          value={step}
          aria-label={say(sliderLabel)}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="notice narration" aria-live={isPlaying ? "off" : "polite"}>
        {narration}
      </p>
    </div>
  );
}

/** Highlights `line`, which is counted from 0. */
export function Pseudocode({ code, line }: { code: Phrase; line: number }) {
  const { say } = useHost();
  return (
    <ol class="pseudocode code" aria-label={say(text.pseudocode)}>
      {say(code)
        .split("\n")
        .map((source, index) => (
          <li
            key={index}
            style={{ "--indent": source.search(/\S/) }}
            aria-current={index === line ? "step" : undefined}
          >
            {source.trim()}
          </li>
        ))}
    </ol>
  );
}
