/**
 * When panels come and go, keeps the focus inside the element and the next thing to press on
 * screen.
 */

import { useLayoutEffect, useRef } from "preact/hooks";
import { useHost } from "./host.js";

/**
 * The page scrolls only for a change that comes this soon after a press, and so is likely its
 * result.
 */
const RESPONSE_MS = 3000;

/** The top and bottom of all the parts that must be visible, each with its `scroll-margin-bottom`. */
function requiredArea(panels: Element) {
  const parts = [...panels.querySelectorAll("[data-keep-in-view]")];
  const bottomOf = (part: Element) =>
    part.getBoundingClientRect().bottom +
    Number.parseFloat(getComputedStyle(part).scrollMarginBottom);
  return {
    top: Math.min(...parts.map((part) => part.getBoundingClientRect().top)),
    bottom: Math.max(...parts.map(bottomOf)),
  };
}

/** If the focused button has just been removed, moves the focus to the board, so that keys still work. */
function useFocusRecovery(root: ShadowRoot): void {
  const lastFocused = useRef<Element | null>(null);
  lastFocused.current = root.activeElement ?? lastFocused.current;
  useLayoutEffect(() => {
    const focused = lastFocused.current;
    lastFocused.current = null;
    if (!focused || focused.isConnected || root.activeElement) return;
    const target =
      root.querySelector<HTMLElement>(".main [tabindex='0']:not(.button, [part=brush])") ??
      root.querySelector("button");
    target?.focus({ preventScroll: true });
  });
}

/**
 * Returns the props for the element that holds the panels. A part that must be on screen has the
 * attribute `data-keep-in-view`.
 */
export function useKeepInView() {
  const { scene, root, store } = useHost();
  const { mode, doc } = scene;
  const ref = useRef<HTMLDivElement>(null);
  const pressedAt = useRef(-Infinity);
  useFocusRecovery(root);

  const lastLayout = useRef<unknown[]>([]);
  useLayoutEffect(() => {
    const panels = ref.current;
    // These change whenever other panels appear, but not at each move, sticker or card.
    const layout = [
      mode,
      doc.id,
      doc.entry?.cells.match(/[^\s/]+/g)?.length,
      doc.editor.view,
      doc.answer?.question,
      store.solver.searching,
      panels?.querySelectorAll("[data-keep-in-view]").length,
    ];
    if (layout.every((value, index) => value === lastLayout.current[index])) return;
    lastLayout.current = layout;
    const view = root.ownerDocument.defaultView;
    const isResponse = performance.now() - pressedAt.current < RESPONSE_MS;
    if (
      !panels ||
      !view ||
      !isResponse ||
      root.activeElement?.matches("textarea, input:not([type])")
    )
      return;
    // Measuring waits for the next frame, so that drawing an answer forces no layout.
    view.requestAnimationFrame(() => {
      if (requiredArea(panels).top < 0) panels.scrollIntoView({ block: "start" });
      const { top, bottom } = requiredArea(panels);
      view.scrollBy(0, Math.max(0, Math.min(top, bottom + 4 - view.innerHeight)));
    });
  });

  return {
    ref,
    // Only single-use buttons count. Stickers and cards are tapped repeatedly and must not move.
    onClickCapture({ target }: Event) {
      if ((target as Element).closest("[data-once]")) pressedAt.current = performance.now();
    },
    onChangeCapture() {
      pressedAt.current = performance.now();
    },
  };
}
