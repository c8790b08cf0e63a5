/** Buttons and a slider that step through a sequence, and pseudocode with one line highlighted. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";

const STEP_MS = 900;

/** Holds the current step, from 0 to `count` − 1, and advances it while playing. */
export function useStepper(count: number) {
  const { speed } = useHost().scene.settings;
  const [{ step, isPlaying }, set] = useState({ step: 0, isPlaying: false });
  function goTo(wanted: number, keepsPlaying = false): void {
    const next = Math.max(0, Math.min(wanted, count - 1));
    set({ step: next, isPlaying: keepsPlaying && next < count - 1 });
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
  return (
    <div class="stack tight">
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
