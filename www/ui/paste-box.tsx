/** The text box for typing or pasting a puzzle. It says how the text was read, or what is wrong. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { core } from "../runtime/client.js";
import { asFewestError } from "../runtime/errors.js";
import { type } from "../state/editing.js";
import { elementText as text } from "../text/element.js";
import { Button, classes, FileButton, isEnter, VERBATIM, when } from "./controls.js";
import { isCommand, useHost } from "./host.js";

/**
 * An error is shown only after a pause in typing, so that a half-typed word is not called wrong.
 */
const TYPING_PAUSE_MS = 400;

/** Selects the word at a line and column, both counted from 1, and scrolls to it. */
export function selectAt(field: HTMLTextAreaElement, line: number, column = 1, word = /^.*/): void {
  const lines = field.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((length, each) => length + each.length + 1, 0);
  const start = above + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  field.focus();
  field.setSelectionRange(start, start + (word.exec(field.value.slice(start))?.[0].length ?? 0));
  field.scrollTop = (field.scrollHeight * line) / lines.length - field.clientHeight / 2;
}

export function PasteBox() {
  const { store, scene, puzzle, language, say, describeError } = useHost();
  const { doc, model, line, board } = scene;
  const field = useRef<HTMLTextAreaElement>(null);
  const [typing, setTyping] = useState(false);
  // Bad text from an attribute or a link is shown here, so that it can be corrected.
  const value = doc.text || (line || typing ? "" : (doc.setup[model.source] ?? ""));

  useLayoutEffect(() => {
    const pause = setTimeout(setTyping, TYPING_PAUSE_MS, false);
    return () => clearTimeout(pause);
  }, [doc.text]);

  const { words, error } = useMemo(() => {
    try {
      return { words: value.trim() ? puzzle.describeText(value, scene, say) : "" };
    } catch (caught) {
      return { error: asFewestError(caught) };
    }
  }, [value, language, doc.setup]);
  const shownError = typing ? undefined : error;
  const place = shownError?.where && "line" in shownError.where && shownError.where;

  async function open([file]: File[]): Promise<void> {
    try {
      if (file)
        store.act(type, core().call("decode_text", new Uint8Array(await file.arrayBuffer())));
    } catch (caught) {
      store.fail(caught);
    }
  }

  return (
    <div class="paste stack tight">
      <label class="label" for="paste">
        {say(text.pasteLabel)}
      </label>
      <textarea
        {...VERBATIM}
        id="paste"
        ref={field}
        rows={3}
        value={value}
        aria-describedby="paste-verdict"
        aria-invalid={when(shownError)}
        onInput={({ currentTarget, inputType }) => {
          setTyping(true);
          store.actInRun("text", type, currentTarget.value, {
            isPasted: inputType === "insertFromPaste",
          });
        }}
        onKeyDown={(event) => isEnter(event) && isCommand(event) && board && store.solver.start()}
      />
      <p id="paste-verdict" class={classes("note", shownError && "danger")} aria-live="polite">
        {shownError ? describeError(shownError) : words || say(puzzle.text.pasteHelp)}
      </p>
      <div class="row">
        {place && (
          <Button
            onPress={() =>
              field.current && selectAt(field.current, place.line, place.column, /^[^\s,;]{1,4}/u)
            }
          >
            {say(text.showFault)}
          </Button>
        )}
        <FileButton open={open}>{say(text.openFile)}</FileButton>
      </div>
    </div>
  );
}
