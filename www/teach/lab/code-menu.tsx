/** Puts other code in the editor, and keeps a way back to the reader's own. */

import { useState } from "preact/hooks";
import { labText as text } from "../../text/lab.js";
import { Button, Select } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { codeOf, type Example } from "./examples.js";

interface CodeMenuProps {
  code: string;
  startingCode: string;
  examples: Example[];
  write(code: string): void;
}

export function CodeMenu({ code, startingCode, examples, write }: CodeMenuProps) {
  const { say } = useHost();
  const [displaced, setDisplaced] = useState<string | null>(null);
  const choices = examples.map((each) => [codeOf(each, say), say(each.name)] as const);
  function replace(next: string): void {
    const isOwn = code !== startingCode && !choices.some(([example]) => example === code);
    if (isOwn || next === displaced) setDisplaced(isOwn ? code : null);
    write(next);
  }
  const shown = choices.findIndex(([example]) => example === code);
  return (
    <div class="row">
      {choices.length > 0 && (
        <Select
          label={say(text.examples)}
          value={String(shown)}
          choices={[
            ...(shown < 0 ? [["-1", say(text.examples)] as const] : []),
            ...choices.map(([, name], at) => [String(at), name] as const),
          ]}
          choose={(at) => replace(choices[Number(at)]?.[0] ?? code)}
        />
      )}
      <Button
        look="quiet"
        icon="restart"
        off={code === startingCode}
        press={() => replace(startingCode)}
      >
        {say(text.startAgain)}
      </Button>
      {displaced !== null && (
        <Button look="quiet" icon="undo" press={() => replace(displaced)}>
          {say(text.bringBack)}
        </Button>
      )}
    </div>
  );
}
