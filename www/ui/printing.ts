/**
 * Gets elements ready for the printer. The browser lays out the pages as soon as `beforeprint` has
 * been handled, so whatever is still lazy has to be loaded, searched and drawn without waiting.
 */

import { options } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/**
 * One redraw can cause another: a loaded element shows a figure, whose search then gives a result to
 * draw. About six passes are enough for that, and this limit guards against an endless loop.
 */
const MAX_PASSES = 20;

let isPrinting = false;
const listeners = new Set<() => void>();

/**
 * Calls `listener` when printing starts or ends, and again after each redraw that this causes. It must
 * do nothing once its work is done. Returns a function that removes the listener.
 */
export function onPrint(listener: (isPrinting: boolean) => void): () => void {
  const call = () => listener(isPrinting);
  listeners.add(call);
  return () => void listeners.delete(call);
}

function setPrinting(value: boolean): void {
  isPrinting = value;
  // Preact redraws in a microtask, which runs too late if a script has called `print()`.
  const usual = options.debounceRendering;
  const redraws: (() => void)[] = [];
  options.debounceRendering = (redraw) => void redraws.push(redraw);
  try {
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      for (const listener of listeners) listener();
      if (redraws.length === 0) break;
      for (const redraw of redraws.splice(0)) redraw();
    }
  } finally {
    options.debounceRendering = usual;
    for (const redraw of redraws) queueMicrotask(redraw);
  }
}

const watchedWindows = new WeakSet<Window>();

/** Listens for printing in an element's own window, which need not be the one that ran this script. */
export function watchForPrinting(view: Window | null): void {
  if (!view || watchedWindows.has(view)) return;
  watchedWindows.add(view);
  let isDialogOpen = false;
  for (const name of ["beforeprint", "afterprint"]) {
    view.addEventListener(name, () => {
      isDialogOpen = name === "beforeprint";
      setPrinting(isDialogOpen);
    });
  }
  // A browser's tools and some makers of PDFs only switch the media type.
  const media = view.matchMedia("print");
  media.addEventListener("change", ({ matches }) => setPrinting(matches || isDialogOpen));
}

/** Whether the page is being printed. */
export function usePrinting(): boolean {
  const [shown, show] = useState(isPrinting);
  useLayoutEffect(() => onPrint(show), []);
  return shown;
}
