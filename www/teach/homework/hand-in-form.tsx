/** Lets a student download their work as a file for `fewest mark`. */

import { useState } from "preact/hooks";
import type { Texts } from "../../state/document.js";
import { homeworkText as text } from "../../text/homework.js";
import { Button, Disclosure } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { useHost } from "../../ui/host.js";
import { HAND_IN_FORMAT, type HandIn } from "./hand-in.js";

const MAX_NAME_LENGTH = 80;

interface HandInFormProps {
  task: Texts;
  work: { code: string } | { moves: string };
}

export function HandInForm({ task, work }: HandInFormProps) {
  const { say } = useHost();
  const [student, setStudent] = useState("");

  function save(submit: Event): void {
    submit.preventDefault();
    const handIn: HandIn = { format: HAND_IN_FORMAT, student: student.trim(), task, ...work };
    const words = student.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
    const name = [task.puzzle, task.exercise, ...words].join("-");
    const json = `${JSON.stringify(handIn, null, 2)}\n`;
    download(`${name}.json`, new Blob([json], { type: "application/json" }));
  }

  return (
    <div class="no-print" part="hand-in">
      <Disclosure label={say(text.handIn)}>
        <div class="stack tight">
          <form class="row" onSubmit={save}>
            <input
              class="field"
              aria-label={say(text.name)}
              placeholder={say(text.name)}
              autocomplete="name"
              required
              pattern=".*\S.*"
              maxLength={MAX_NAME_LENGTH}
              value={student}
              onInput={({ currentTarget }) => setStudent(currentTarget.value)}
            />
            <Button type="submit" onPress={() => {}}>
              {say(text.download)}
            </Button>
          </form>
          <p class="note">
            {say("code" in work ? text.holdsCode : work.moves ? text.holdsMoves : text.noMoves)}
          </p>
        </div>
      </Disclosure>
    </div>
  );
}
