/**
 * Recognises taps and drags by mouse and finger. An area's CSS `touch-action` decides which touches
 * scroll the page instead.
 */

import { useRef } from "preact/hooks";

export type Point = readonly [x: number, y: number];

export interface Drag {
  /** Reports the pointer's offset, in pixels, from where it was pressed. */
  move(offset: Point): void;
  /** `release` is `null` if the browser cancelled the drag, for example to scroll. */
  end(release: PointerEvent | null): void;
}

/** A press that moves less than this is a tap. */
const DRAG_THRESHOLD_PIXELS = 8;
/** A finger that rests this long before it moves drags the item, and does not scroll the page. */
const HOLD_MS = 180;

interface Press {
  down: PointerEvent;
  target: Element;
  /** It is `undefined` until the pointer has moved far enough, and `null` if the drag was declined. */
  drag?: Drag | null;
  /** Whether the finger rested for `HOLD_MS` before it first moved. */
  isHeld?: boolean;
}

interface Gestures {
  /** Called when a press begins to move. Return `null` to ignore the movement. */
  drag(target: Element, offset: Point, down: PointerEvent): Drag | null;
  tap?(click: MouseEvent): void;
  /** A selector for the items that a finger can drag in any direction after a short rest. */
  holdable?: string;
}

/** Returns the event listeners to spread on the area. */
export function useGestures({ drag, tap, holdable }: Gestures) {
  const state = useRef({ press: null as Press | null, droppedAt: -Infinity }).current;

  function end(release: PointerEvent | null): void {
    const dragged = state.press?.drag;
    state.press = null;
    if (dragged && release) state.droppedAt = release.timeStamp;
    dragged?.end(release);
  }
  const isPressedPointer = ({ pointerId }: PointerEvent) =>
    pointerId === state.press?.down.pointerId;

  return {
    onPointerDown(down: PointerEvent) {
      if (!down.isPrimary || down.button !== 0) return;
      end(null);
      state.droppedAt = -Infinity;
      state.press = { down, target: down.target as Element };
    },
    onPointerMove(event: PointerEvent) {
      const { press } = state;
      if (!press || !isPressedPointer(event)) return;
      // The button was released elsewhere, such as over a menu or another window.
      if (event.buttons === 0) return end(null);
      const area = event.currentTarget as HTMLElement;
      const [x, y] = [event.clientX - press.down.clientX, event.clientY - press.down.clientY];
      if (press.drag === undefined) {
        const mayScroll = !holdable && getComputedStyle(area).touchAction.includes("pan-y");
        const isScroll = mayScroll && event.pointerType === "touch" && Math.abs(y) > Math.abs(x);
        if (isScroll || Math.hypot(x, y) < DRAG_THRESHOLD_PIXELS) return;
        press.drag = drag(press.target, [x, y], press.down);
        if (press.drag) area.setPointerCapture(event.pointerId);
      }
      press.drag?.move([x, y]);
    },
    onPointerUp: (event: PointerEvent) => isPressedPointer(event) && end(event),
    onPointerCancel: (event: PointerEvent) => isPressedPointer(event) && end(null),
    onTouchMove(event: TouchEvent) {
      const { press } = state;
      if (!holdable || !press?.target.closest(holdable)) return;
      press.isHeld ??= event.timeStamp - press.down.timeStamp > HOLD_MS;
      if (press.isHeld && event.cancelable) event.preventDefault();
    },
    // The release that ends a drag also fires a click, which must not count as a tap.
    onClick: (click: MouseEvent) => click.timeStamp - state.droppedAt > HOLD_MS && tap?.(click),
  };
}
