/** Moving the camera round the cube by drag or by key, and finding the sticker under a pointer. */

import { useMemo, useRef, useState } from "preact/hooks";
import type { Drag } from "../ui/gestures.js";
import { between, useProgress } from "../ui/hooks.js";
import { arrowKeyStep } from "../ui/host.js";
import { type Camera, HOME, writeAngle } from "./camera.js";
import { best, STICKERS, type Sticker } from "./space.js";

const GLIDE_MS = 350;
/** How far the camera turns for a drag across the whole drawing. */
const DRAG_DEGREES = 200;
const KEY_DEGREES = 30;

/** Moves the camera as if the cube's near side were pushed right and down by these angles. */
const pushed = ({ yaw, pitch }: Camera, right: number, down: number): Camera => ({
  yaw: yaw - right,
  pitch: Math.max(-90, Math.min(90, pitch + down)),
});

/**
 * Returns a camera that glides to `target`, with handlers for drags and keys. When the person moves
 * the camera, `setTarget` is called with its new position.
 */
export function useOrbit(target: Camera, setTarget: (camera: Camera) => void) {
  const [dragged, setDragged] = useState<Camera | null>(null);
  const lastDrawn = useRef<Camera | null>(null);
  // A glide starts from the camera that was drawn last, when the target changes or a drag ends.
  const glide = useMemo(
    () => lastDrawn.current && { from: lastDrawn.current },
    [writeAngle(target), !dragged],
  );
  const progress = useProgress(glide, GLIDE_MS);
  const from = glide?.from ?? target;
  const nearestYaw = target.yaw - 360 * Math.round((target.yaw - from.yaw) / 360);
  const camera = dragged ?? {
    yaw: between(from.yaw, nearestYaw, progress),
    pitch: between(from.pitch, target.pitch, progress),
  };
  lastDrawn.current = camera;

  return {
    camera,
    drag(width: number): Drag {
      let latest = target;
      return {
        move([x, y]) {
          latest = pushed(target, (x * DRAG_DEGREES) / width, (y * DRAG_DEGREES) / width);
          setDragged(latest);
        },
        end(release) {
          if (release) setTarget(latest);
          setDragged(null);
        },
      };
    },
    /** Arrow keys turn the view and 0 resets it. Returns whether the key was one of these. */
    key(event: KeyboardEvent): boolean {
      const step = arrowKeyStep(event);
      if (step) setTarget(pushed(target, step[0] * KEY_DEGREES, step[1] * KEY_DEGREES));
      else if (event.key === "0") setTarget(HOME);
      else return false;
      return true;
    },
  };
}

/** The width in pixels of the drawing that contains `target`. */
export const widthAround = (target: Element) =>
  target.closest(".cube-area")?.getBoundingClientRect().width ?? 1;

/** Finds the sticker under a pointer. A press between two stickers counts for the nearer one. */
export function stickerUnder(
  target: Element,
  { clientX, clientY }: MouseEvent,
): Sticker | undefined {
  const nearness = (sticker: Element) => {
    const { x, y, width, height } = sticker.getBoundingClientRect();
    return -Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
  };
  const element = target.matches(".cube-body")
    ? best([...(target.parentElement?.querySelectorAll("[data-sticker]") ?? [])], nearness)
    : target.closest("[data-sticker]");
  return element ? STICKERS[Number(element.getAttribute("data-sticker"))] : undefined;
}
