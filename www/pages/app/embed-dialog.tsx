/** The two snippets that put the puzzle on screen into another page. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { appText as text } from "../../text/app.js";
import type { Phrase } from "../../text/say.js";
import { Button, CopyButton } from "../../ui/controls.js";
import { useAppearance } from "../site/site.js";
import { type Link, writeLink } from "./link.js";

/** The frame page fits its board to the height, and this leaves it a good size at any width. */
const FRAME_HEIGHT = 900;

/** The result is ASCII, since the other page may have any charset. Primes are safe inside double quotes. */
const escapeAttribute = (value: string) =>
  value.replace(/["&<>]|[^ -~]/gu, (sign) => `&#${sign.codePointAt(0)};`);

const siteFile = (name: string) => new URL(name, location.href).href;

function scriptSnippet({ puzzle, attributes }: Link): string {
  const written = Object.entries(attributes)
    .filter(([name, value]) => name !== "step" || value !== "0")
    .map(([name, value]) => (value ? ` ${name}="${escapeAttribute(value)}"` : ` ${name}`));
  const script = `<script src="${escapeAttribute(siteFile("fewest.js"))}"></script>`;
  return `${script}\n<fewest-${puzzle}${written.join("")}></fewest-${puzzle}>`;
}

function frameSnippet({ attributes }: Link, title: string): string {
  const address = (siteFile("embed.html") + writeLink(attributes)).replaceAll("&", "&amp;");
  const rest = `width="100%" height="${FRAME_HEIGHT}" style="border:0" allow="clipboard-write; fullscreen; screen-wake-lock"`;
  return `<iframe src="${address}" title="${escapeAttribute(title)}" ${rest}></iframe>`;
}

export function EmbedDialog({ link, close }: { link: Link; close(): void }) {
  const { say } = useAppearance();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const snippet = (id: string, label: Phrase, code: string) => (
    <div class="stack tight">
      <label class="label" for={id}>
        {say(label)}
      </label>
      <textarea id={id} class="field code" rows={4} readOnly value={code} />
      <div class="row">
        <CopyButton say={say} variant="" text={code}>
          {say(text.copy)}
        </CopyButton>
      </div>
    </div>
  );
  return (
    <dialog ref={dialog} aria-labelledby="embed-title" onClose={close}>
      <div class="stack">
        <h2 id="embed-title">{say(text.embedTitle)}</h2>
        {snippet("script-snippet", text.scriptSnippet, scriptSnippet(link))}
        {snippet("frame-snippet", text.frameSnippet, frameSnippet(link, say(text.frameTitle)))}
        <Button variant="primary" onPress={() => dialog.current?.close()}>
          {say(text.close)}
        </Button>
      </div>
    </dialog>
  );
}
