/** A text area for code, with line numbers. Tab leaves it, as it does any field. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { VERBATIM, when } from "../../ui/controls.js";
import { isCommand } from "../../ui/host.js";

const LEAST_ROWS = 8;

interface EditorProps {
  code: string;
  label: string;
  /** Counts from 1. */
  faultyLine: number | null;
  write(code: string): void;
  run(): void;
}

/** Begins a line as far in as the one before, or further after an opening bracket. */
function breakLine(field: HTMLTextAreaElement): boolean {
  const line = field.value.slice(0, field.selectionStart).split("\n").at(-1) ?? "";
  const indent = line.slice(0, line.search(/\S|$/)) + (/[{([]\s*$/.test(line) ? "  " : "");
  // Unlike setting the value, this keeps the browser's Undo.
  return indent !== "" && field.ownerDocument.execCommand("insertText", false, `\n${indent}`);
}

export function Editor({ code, label, faultyLine, write, run }: EditorProps) {
  const box = useRef<HTMLDivElement>(null);
  const lines = code.split("\n").length;
  const rows = Math.max(LEAST_ROWS, lines + 1);
  useLayoutEffect(() => {
    if (!box.current || !faultyLine) return;
    const { scrollHeight, clientHeight } = box.current;
    box.current.scrollTop = (scrollHeight * faultyLine) / rows - clientHeight / 2;
  }, [faultyLine]);

  function onKeyDown(event: KeyboardEvent): void {
    // A slide deck sees the element, not a field, and would turn its page on a space.
    if (event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
    if (event.key !== "Enter" || event.isComposing) return;
    if (isCommand(event)) run();
    if (isCommand(event) || breakLine(event.currentTarget as HTMLTextAreaElement))
      event.preventDefault();
  }

  return (
    <div class="code-box code" part="code" ref={box}>
      <div class="code-lines" style={{ "--faulty-line": faultyLine ?? -9 }}>
        <pre aria-hidden="true">{Array.from({ length: lines }, (_, at) => at + 1).join("\n")}</pre>
        <textarea
          {...VERBATIM}
          class=""
          wrap="off"
          rows={rows}
          aria-label={label}
          aria-invalid={when(faultyLine)}
          ref={(field) => field?.setAttribute("autocorrect", "off")}
          value={code}
          onInput={({ currentTarget }) => write(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
