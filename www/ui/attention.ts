/** Keeps the focus in the element, and the next thing to do on screen, when panels come and go. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useHost } from "./host.js";

/** A change that comes this soon after a press, such as a shuffle's, is taken for its result. */
const RESPONSE_MS = 3000;

function vitalEdges(panels: Element) {
  const boxes = [...panels.querySelectorAll("[data-vital]")].map((part) =>
    part.getBoundingClientRect(),
  );
  return {
    top: Math.min(...boxes.map((box) => box.top)),
    bottom: Math.max(...boxes.map((box) => box.bottom)),
  };
}

/** The props for the element that holds the panels. Parts mark with `data-vital` what must be seen. */
export function useAttention() {
  const { scene, root, store } = useHost();
  const { mode, doc } = scene;
  const ref = useRef<HTMLDivElement>(null);
  const pressedAt = useRef(-Infinity);

  const lastFocused = useRef<Element | null>(null);
  lastFocused.current = root.activeElement ?? lastFocused.current;
  useLayoutEffect(() => {
    const focused = lastFocused.current;
    lastFocused.current = null;
    if (!focused || focused.isConnected || root.activeElement) return;
    const target =
      root.querySelector<HTMLElement>(".main [tabindex='0']") ?? root.querySelector("button");
    target?.focus({ preventScroll: true });
  });

  useLayoutEffect(() => {
    const panels = ref.current;
    const view = root.ownerDocument.defaultView;
    const isResponse = performance.now() - pressedAt.current < RESPONSE_MS;
    if (!panels || !view || !isResponse || root.activeElement?.matches("textarea")) return;
    // Measured in the next frame, so that the task that draws an answer forces no layout.
    view.requestAnimationFrame(() => {
      if (vitalEdges(panels).top < 0) panels.scrollIntoView({ block: "start" });
      const { top, bottom } = vitalEdges(panels);
      view.scrollBy(0, Math.max(0, Math.min(top, bottom + 4 - view.innerHeight)));
    });
  }, [
    mode,
    doc.entry?.cells.length ?? doc.id,
    doc.editor.view,
    doc.answer?.question,
    store.solver.searching,
  ]);

  return {
    ref,
    // Stickers and cards are tapped again and again, and must stay under the finger.
    onClickCapture({ target }: Event) {
      if ((target as Element).closest("[data-once]")) pressedAt.current = performance.now();
    },
    onChange() {
      pressedAt.current = performance.now();
    },
  };
}
