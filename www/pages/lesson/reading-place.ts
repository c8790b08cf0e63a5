/**
 * Keeps the reader's place in the lesson through a reload. The browser's own restoring fails here:
 * figures load only as they come into view, so after a reload the page is far shorter than it was.
 * The place is therefore stored as a block of the lesson and a distance into it.
 */

import * as v from "valibot";
import { navigationType } from "../../runtime/navigation.js";
import { parseStored } from "../../runtime/storage/parse-stored.js";
import { tabStorage } from "../../runtime/storage/web-storage.js";

const STORAGE_KEY = "fewest.3.lesson.place";

/** `offset` is the number of pixels of the block that lie above the top of the window. */
const Place = v.object({ block: v.number(), offset: v.number() });
type Place = v.InferOutput<typeof Place>;

/** Call this once the lesson has been drawn. */
export function keepReadingPlace(): void {
  const blocks = [...document.querySelectorAll(".opening, main > section > *")];
  const pageHeight = () => document.documentElement.scrollHeight;

  /** The place of the first block that is not wholly above the window. */
  function currentPlace(): Place {
    const boxes = blocks.map((block) => block.getBoundingClientRect());
    const block = boxes.findIndex(({ bottom }) => bottom > 0);
    return { block, offset: -(boxes[block]?.top ?? 0) };
  }

  /** The place to hold still while figures load. It is dropped as soon as the reader scrolls. */
  let heldPlace =
    navigationType() === "navigate" ? null : parseStored(Place, tabStorage.get(STORAGE_KEY));
  let lastRestored = { scrollY, pageHeight: pageHeight() };

  function restore(): void {
    const box = heldPlace && blocks[heldPlace.block]?.getBoundingClientRect();
    if (!heldPlace || !box) return;
    // A figure that has not loaded may be shorter than the offset, and must stay in view to load.
    scrollBy(0, box.top + Math.min(heldPlace.offset, box.height - 1));
    lastRestored = { scrollY, pageHeight: pageHeight() };
  }

  function onScroll(): void {
    // The browser also scrolls by itself when the page's height changes.
    const isByReader = scrollY !== lastRestored.scrollY && pageHeight() === lastRestored.pageHeight;
    if (isByReader) heldPlace = null;
    tabStorage.set(STORAGE_KEY, JSON.stringify(heldPlace ?? currentPlace()));
  }

  restore();
  new ResizeObserver(restore).observe(document.body);
  addEventListener("scroll", onScroll, { passive: true });
  // While figures are loading, only the input tells the reader's scrolling from the browser's.
  for (const input of ["wheel", "keydown", "pointerdown"])
    addEventListener(input, () => (heldPlace = null), { passive: true });
  addEventListener("pagehide", () => {
    onScroll();
    history.scrollRestoration = "manual";
  });
  // Back and Forward between the links to chapters still need the browser's restoring.
  addEventListener("pageshow", () => {
    setTimeout(() => {
      history.scrollRestoration = "auto";
    });
  });
}
