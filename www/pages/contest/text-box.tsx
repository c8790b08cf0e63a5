/** A labelled box for a file's text, however long. */

import { useMemo, useState } from "preact/hooks";
import { core, load } from "../../runtime/client.js";
import { isFewestError } from "../../runtime/errors.js";
import type { Text } from "../../runtime/types.js";
import { contestText as text } from "../../text/contest.js";
import { describeError } from "../../text/describe-error.js";
import { Button, CopyButton, FileButton, VERBATIM } from "../../ui/controls.js";
import { useLook } from "../site/site.js";

const PREVIEW_LINES = 100;
/** A text area lays out all its lines at once, so a longer text would stall the page. */
const EDITABLE_LENGTH = 128_000;
const KEEP_ADDRESS_MS = 60_000;

interface TextBoxProps {
  id: "input" | "submitted" | "output";
  value: Text;
  placeholder?: string;
  /** Without it the box is for reading only. `run` names typing, which Undo takes back as one. */
  change?(value: Text, run?: string): void;
  /** The name to save the text under. */
  fileName?: string;
}

export const isEditable = (value: Text) =>
  typeof value === "string" && value.length <= EDITABLE_LENGTH;

export function TextBox({ id, value, placeholder, change, fileName }: TextBoxProps) {
  const { say, language } = useLook();
  const [fault, setFault] = useState<{ value: Text; caught: unknown } | null>(null);
  const shown = useMemo(() => {
    if (isEditable(value)) return String(value);
    const lines =
      typeof value === "string" ? value.slice(0, EDITABLE_LENGTH).split("\n", PREVIEW_LINES) : [];
    return [...lines, "…"].join("\n");
  }, [value]);

  async function open([file]: File[]): Promise<void> {
    if (!file) return;
    try {
      const [buffer] = await Promise.all([file.arrayBuffer(), load()]);
      const bytes = new Uint8Array(buffer);
      // A long file is decoded in the worker.
      change?.(bytes.length > EDITABLE_LENGTH ? bytes : core().call("decode_text", bytes));
    } catch (caught) {
      setFault({ value, caught });
    }
  }

  function drop(event: DragEvent): void {
    if (!change || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  }

  function save(): void {
    const href = URL.createObjectURL(new Blob([value as BlobPart], { type: "text/plain" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_ADDRESS_MS);
  }

  function note(): string {
    if (fault?.value === value)
      return isFewestError(fault.caught)
        ? describeError(language, fault.caught)
        : say(text.unreadable);
    return isEditable(value) ? "" : say(text.tooLongToShow, { n: Math.round(value.length / 1000) });
  }

  return (
    <div class="text-box" role="group" aria-labelledby={`${id}-label`}>
      <div class="row">
        <label id={`${id}-label`} for={id} class="spacer">
          {say(text[id])}
        </label>
        {change ? (
          <FileButton open={open}>{say(text.openFile)}</FileButton>
        ) : (
          <CopyButton say={say} text={String(value)} label={say(text.copy)} />
        )}
        {fileName && (
          <Button look="quiet" press={save}>
            {say(text.save)}
          </Button>
        )}
        {change && (
          <Button look="quiet" press={() => change("")}>
            {say(text.clear)}
          </Button>
        )}
      </div>
      <textarea
        {...VERBATIM}
        id={id}
        rows={10}
        wrap="off"
        value={shown}
        placeholder={placeholder}
        readOnly={!change || !isEditable(value)}
        onInput={({ currentTarget }) => change?.(currentTarget.value, id)}
        onDrop={drop}
      />
      <p class="note" role="status">
        {note()}
      </p>
    </div>
  );
}
