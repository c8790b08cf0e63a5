/** The dialog that fills the screen during guided play and the search for a slip. */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { guidedText as text } from "../../text/guided.js";
import { HostContext, isCommand, type KeyHandler, useHost } from "../../ui/host.js";
import { adoptStyles } from "../../ui/styles.js";
import { ScreenWake } from "../../ui/wake-lock.js";
import type { Cube } from "../model.js";
import { close, slipSearchOf } from "./actions.js";
import styles from "./guided.css?inline";
import { Play } from "./play.js";
import { SlipFinder } from "./slip-finder.js";

/** A modal dialog would block the page even while its element is hidden, as behind another puzzle. */
export function Dialog() {
  const { root } = useHost();
  const hasBox = () => root.host.getClientRects().length > 0;
  const [isShown, setShown] = useState(hasBox);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setShown(hasBox()));
    observer.observe(root.host);
    return () => observer.disconnect();
  }, []);
  return isShown ? <Modal /> : null;
}

function Modal() {
  const host = useHost();
  const { store, scene, say, root } = useHost<Cube>();
  adoptStyles(root, styles);
  const dialog = useRef<HTMLDialogElement>(null);
  // The player behind the dialog must not hear its keys, and its live region is inert.
  const keys = useMemo(() => new Set<KeyHandler>(), []);
  const [announced, announce] = useState("");
  const screen = useMemo(() => new ScreenWake(), []);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector("h2")?.focus();
    return () => {
      element?.close();
      screen.release();
    };
  }, []);
  useLayoutEffect(() => screen.extend(), [scene.doc]);

  function handleKey(event: KeyboardEvent): void {
    // Undo and Redo are the element's own.
    if (isCommand(event) || event.altKey) return;
    event.stopPropagation();
    if ([...keys].some((handle) => handle(event))) event.preventDefault();
  }

  const search = slipSearchOf(scene);
  const isFinding = search?.isOpen;
  return (
    <dialog
      ref={dialog}
      class="guided no-print"
      part="guided"
      aria-label={say(isFinding ? text.slipFinder : text.guidedPlay)}
      data-palette={scene.settings.palette}
      onKeyDown={handleKey}
      onClose={({ currentTarget }) => currentTarget.isConnected && store.act(close)}
    >
      <HostContext.Provider value={{ ...host, keys, announce }}>
        {isFinding ? <SlipFinder search={search} /> : <Play />}
      </HostContext.Provider>
      <p class="unseen" aria-live="polite">
        {announced}
      </p>
    </dialog>
  );
}
