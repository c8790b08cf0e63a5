/**
 * Fits an element into a height that its page has given it, as on a slide or in full screen. The frame
 * gets a compact layout (fitted.css), and is then scaled until all of it shows.
 *
 * CSS cannot tell whether a box was given a height, so this compares two heights. The frame always
 * takes up its natural height, which is the one that it had before it was fitted. If the element's
 * height differs from that, the page must have set it.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { onPrint } from "./printing.js";

interface Size {
  width: number;
  height: number;
}

/** The layouts are made for this size. In a box that is larger both ways, the frame is enlarged. */
const FULL_SIZE: Size = { width: 1040, height: 560 };
/** Below this scale the text could not be read, so the frame keeps its size and scrolls. */
const MIN_SCALE = 0.55;
const SCALE_STEP = 0.95;
/** Sizes are measured in whole pixels, so two that differ by no more than this count as equal. */
const TOLERANCE = 1.5;

export interface Fit {
  isFitted: boolean;
  /** A fitted element shows one pane at a time: the board, or the figure of this name. */
  pane: string | null;
  choosePane(name: string): void;
}

export const BOARD_PANE = "board";

/** The element's content box. It is not affected by a slide deck's own scaling. */
function roomIn(host: Element): Size {
  const style = getComputedStyle(host);
  const padding = (side: string) => Number.parseFloat(style.getPropertyValue(`padding-${side}`));
  return {
    width: host.clientWidth - padding("left") - padding("right"),
    height: host.clientHeight - padding("top") - padding("bottom"),
  };
}

function isGivenHeight(host: Element, height: number, naturalHeight: number): boolean {
  if (height < naturalHeight - TOLERANCE) return true;
  // A `min-height` only reserves space, and the element may still grow beyond it.
  const hasMinimum = Number.parseFloat(getComputedStyle(host).minHeight) > 0;
  return height > naturalHeight + TOLERANCE && !hasMinimum;
}

/** Gives the frame the largest scale up to `maxScale` at which it fits into `room`, and returns it. */
function scaleToFit(frame: HTMLElement, room: Size, naturalHeight: number, maxScale: number) {
  const fullScale = Math.max(
    1,
    Math.min(room.width / FULL_SIZE.width, room.height / FULL_SIZE.height),
  );
  const set = (name: string, value: string | number) =>
    frame.style.setProperty(`--${name}`, String(value));
  function fitsAt(scale: number): boolean {
    set("fit-scale", scale);
    return frame.offsetHeight <= room.height / scale + TOLERANCE;
  }

  set("fit-height", `${room.height}px`);
  set("natural-height", `${naturalHeight}px`);
  set("screen-height", `${room.height / fullScale}px`);
  frame.toggleAttribute("data-scrolls", false);
  for (let scale = Math.min(fullScale, maxScale); scale >= MIN_SCALE; scale *= SCALE_STEP)
    if (fitsAt(scale)) return scale;
  set("fit-scale", 1);
  frame.toggleAttribute("data-scrolls", true);
  return 1;
}

/**
 * Returns the frame's ref and the state of the fit. The scale only shrinks, so that stepping does not
 * make the frame pulse. It may grow again when the element's size, its pane or `contentKey` changes.
 */
export function useFit(root: ShadowRoot, contentKey: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  const [fitted, setFitted] = useState<{ naturalHeight: number; firstRoom: Size } | null>(null);
  const [pane, choosePane] = useState<string | null>(null);
  const lastRoom = useRef<Size | null>(null);

  useLayoutEffect(() => {
    const { host, ownerDocument } = root;
    const [frame, view] = [ref.current, ownerDocument.defaultView];
    if (!frame || !view) return;
    let scale = Infinity;

    const fitInto = (room: Size, naturalHeight: number) => {
      const { width, height } = lastRoom.current ?? room;
      if (width !== room.width || height !== room.height) scale = Infinity;
      lastRoom.current = room;
      scale = scaleToFit(frame, room, naturalHeight, scale);
    };
    const update = () => {
      if (view.matchMedia("print").matches) return;
      const room = roomIn(host);
      if (!(room.width > 0 && room.height > 0)) return;
      if (!fitted) {
        const naturalHeight = frame.offsetHeight;
        if (isGivenHeight(host, room.height, naturalHeight))
          setFitted({ naturalHeight, firstRoom: room });
      } else if (Math.abs(room.height - fitted.naturalHeight) <= TOLERANCE) setFitted(null);
      else fitInto(room, fitted.naturalHeight);
    };

    if (fitted) fitInto(lastRoom.current ?? fitted.firstRoom, fitted.naturalHeight);
    else {
      lastRoom.current = null;
      frame.removeAttribute("style");
    }
    // Resizing an observed box within the observer's own callback would be reported as an error.
    let request = 0;
    const observer = new view.ResizeObserver(() => {
      view.cancelAnimationFrame(request);
      request = view.requestAnimationFrame(update);
    });
    observer.observe(host);
    observer.observe(frame);
    const stopListening = onPrint(() => fitted && update());
    return () => {
      observer.disconnect();
      view.cancelAnimationFrame(request);
      stopListening();
    };
  }, [fitted, pane, contentKey]);

  const fit: Fit = { isFitted: fitted !== null, pane, choosePane };
  return { ref, fit };
}
