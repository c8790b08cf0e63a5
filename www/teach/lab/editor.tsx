/** A text area for code, with line numbers. Tab moves the focus on, so keyboard users can leave it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { isEnter, VERBATIM, when } from "../../ui/controls.js";
import { isCommand } from "../../ui/host.js";

const MIN_ROWS = 8;

interface EditorProps {
  code: string;
  label: string;
  /** The line to highlight and scroll to, counted from 1. */
  errorLine: number | null;
  onEdit(code: string): void;
  onRun(): void;
}

/**
 * Starts a new line with the indentation of the one before, or more after an opening bracket. Returns
 * `false` if it has inserted nothing, so that the browser should handle the key.
 */
function insertIndentedLine(field: HTMLTextAreaElement): boolean {
  const line = field.value.slice(0, field.selectionStart).split("\n").at(-1) ?? "";
  const indent = line.slice(0, line.search(/\S|$/)) + (/[{([]\s*$/.test(line) ? "  " : "");
  // Setting the field's value instead would clear the browser's undo history.
  return indent !== "" && field.ownerDocument.execCommand("insertText", false, `\n${indent}`);
}

export function Editor({ code, label, errorLine, onEdit, onRun }: EditorProps) {
  const box = useRef<HTMLDivElement>(null);
  const lines = code.split("\n").length;
  const rows = Math.max(MIN_ROWS, lines + 1);
  useLayoutEffect(() => {
    if (!box.current || !errorLine) return;
    const { scrollHeight, clientHeight } = box.current;
    box.current.scrollTop = (scrollHeight * errorLine) / rows - clientHeight / 2;
  }, [errorLine]);

  function onKeyDown(event: KeyboardEvent): void {
    // Outside the shadow root the target is not a text field, so a slide deck would act on the key.
    if (event.key !== "Escape" && event.key !== "Tab") event.stopPropagation();
    if (!isEnter(event)) return;
    if (isCommand(event)) onRun();
    if (isCommand(event) || insertIndentedLine(event.currentTarget as HTMLTextAreaElement))
      event.preventDefault();
  }

  return (
    <div class="code-box code" part="code" ref={box}>
      {/* Without an error, a negative line puts the highlight above the box, out of sight. */}
      <div class="code-lines" style={{ "--error-line": errorLine ?? -9 }}>
        <pre aria-hidden="true">{Array.from({ length: lines }, (_, at) => at + 1).join("\n")}</pre>
        <textarea
          {...VERBATIM}
          class=""
          wrap="off"
          rows={rows}
          aria-label={label}
          aria-invalid={when(errorLine)}
          ref={(field) => field?.setAttribute("autocorrect", "off")}
          value={code}
          onInput={({ currentTarget }) => onEdit(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
