/** A labelled text area that holds a file. Of a very long file it shows only the beginning. */

import { useMemo, useState } from "preact/hooks";
import { core, load } from "../../runtime/client.js";
import { isFewestError } from "../../runtime/errors.js";
import type { Text } from "../../runtime/types.js";
import { contestText as text } from "../../text/contest.js";
import { describeError } from "../../text/describe-error.js";
import { Button, CopyButton, FileButton, VERBATIM } from "../../ui/controls.js";
import { download } from "../../ui/download.js";
import { useAppearance } from "../site/site.js";

const PREVIEW_LINES = 100;
/** A text area lays out all its lines at once, so a longer text would stall the page. */
const EDITABLE_LENGTH = 128_000;

interface TextBoxProps {
  id: "input" | "submitted" | "output";
  value: Text;
  placeholder?: string;
  /** A remark to show under the box. */
  note?: string;
  /** Without it the box is read-only. */
  onChange?(value: Text, source: "typing" | "file" | "clear"): void;
  /** With it, the box has a button that downloads the text under this name. */
  fileName?: string;
}

export const isEditable = (value: Text) =>
  typeof value === "string" && value.length <= EDITABLE_LENGTH;

export function TextBox({ id, value, placeholder, note, onChange, fileName }: TextBoxProps) {
  const { say, language } = useAppearance();
  // The error of a file that could not be opened is shown until the box's value changes.
  const [failedOpen, setFailedOpen] = useState<{ value: Text; caught: unknown } | null>(null);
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
      // A long file stays as bytes, which the worker decodes without stalling the page.
      onChange?.(
        bytes.length > EDITABLE_LENGTH ? bytes : core().call("decode_text", bytes),
        "file",
      );
    } catch (caught) {
      setFailedOpen({ value, caught });
    }
  }

  function drop(event: DragEvent): void {
    if (!onChange || !event.dataTransfer?.files.length) return;
    event.preventDefault();
    open([...event.dataTransfer.files]);
  }

  function remark(): string | undefined {
    if (failedOpen?.value === value)
      return isFewestError(failedOpen.caught)
        ? describeError(language, failedOpen.caught)
        : say(text.unreadable);
    return isEditable(value)
      ? note
      : say(text.tooLongToShow, { n: Math.round(value.length / 1000) });
  }

  return (
    <div class="text-box" role="group" aria-labelledby={`${id}-label`}>
      <div class="row">
        <label id={`${id}-label`} for={id} class="spacer">
          {say(text[id])}
        </label>
        {onChange ? (
          <FileButton open={open}>{say(text.openFile)}</FileButton>
        ) : (
          <CopyButton say={say} text={String(value)} label={say(text.copy)} />
        )}
        {fileName && (
          <Button
            variant="quiet"
            onPress={() =>
              download(fileName, new Blob([value as BlobPart], { type: "text/plain" }))
            }
          >
            {say(text.save)}
          </Button>
        )}
        {onChange && (
          <Button variant="quiet" onPress={() => onChange("", "clear")}>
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
        readOnly={!onChange || !isEditable(value)}
        onInput={({ currentTarget }) => onChange?.(currentTarget.value, "typing")}
        onDrop={drop}
      />
      <p class="note" role="status">
        {remark()}
      </p>
    </div>
  );
}
