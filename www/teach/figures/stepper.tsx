/** Controls that walk through a trace, and the pseudocode that follows them. */

import { useLayoutEffect, useState } from "preact/hooks";
import { explainText as text } from "../../text/explain.js";
import type { Phrase } from "../../text/say.js";
import { Button } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";

const STEP_MS = 900;

export function useSteps(count: number) {
  const { speed } = useHost().scene.settings;
  const [{ step, running }, set] = useState({ step: 0, running: false });
  function go(wanted: number, keepsRunning = false): void {
    const next = Math.max(0, Math.min(wanted, count - 1));
    set({ step: next, running: keepsRunning && next < count - 1 });
  }
  useLayoutEffect(() => {
    const timer = running ? setTimeout(go, STEP_MS / speed, step + 1, true) : undefined;
    return () => clearTimeout(timer);
  }, [step, running]);
  return { step, count, running, go };
}

export function Stepper({
  step,
  count,
  running,
  go,
  words,
  labels: [animate, slider] = [text.animate, text.searchStep],
}: ReturnType<typeof useSteps> & { words: string; labels?: [Phrase, Phrase] }) {
  const { say } = useHost();
  const isAtEnd = step === count - 1;
  return (
    <div class="stack tight">
      <div class="row stepper">
        <Button
          repeats
          icon="previous"
          label={say(text.stepBack)}
          off={step === 0}
          press={() => go(step - 1)}
        />
        <Button
          repeats
          icon="next"
          label={say(text.stepForward)}
          off={isAtEnd}
          press={() => go(step + 1)}
        />
        <Button
          icon={running ? "pause" : "play"}
          label={say(animate)}
          aria-pressed={running}
          press={() => go(isAtEnd ? 0 : step, !running)}
        />
        <input
          type="range"
          max={count - 1}
          value={step}
          aria-label={say(slider)}
          onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
        />
      </div>
      <p class="notice narration" aria-live={running ? "off" : "polite"}>
        {words}
      </p>
    </div>
  );
}

/** `line` counts from 0. */
export function Pseudocode({ code, line }: { code: Phrase; line: number }) {
  const { say } = useHost();
  return (
    <ol class="pseudocode code" aria-label={say(text.pseudocode)}>
      {say(code)
        .split("\n")
        .map((words, index) => (
          <li
            key={index}
            style={{ "--indent": words.search(/\S/) }}
            aria-current={index === line ? "step" : undefined}
          >
            {words.trim()}
          </li>
        ))}
    </ol>
  );
}
