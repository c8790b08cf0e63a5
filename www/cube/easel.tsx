/** The stickers to paint on: as a net, one face at a time, or on the 3D cube. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveCursor } from "../state/editing.js";
import { cubeEditorText as text } from "../text/cube.js";
import { Button } from "../ui/controls.js";
import { useGestures } from "../ui/gestures.js";
import { arrowKeyStep, isCommand, isWithin, useHost, useKeys } from "../ui/host.js";
import { type Camera, fromBehind, HOME, lensOf } from "./camera.js";
import { Drawing } from "./drawing.js";
import { viewOf } from "./entry.js";
import type { Cube } from "./game.js";
import { HOLDS } from "./guide.js";
import { Net } from "./net.js";
import { stickerUnder, useOrbit, widthAround } from "./orbit.js";
import type { Paint } from "./paint.js";
import { best, NET_FACES, PER_FACE, STICKERS, stickerAt } from "./space.js";
import { describeSticker } from "./words.js";

/** A sticker seen more slantwise than this is too thin to work on. */
const WORKABLE = 0.15;

interface EaselProps {
  paint: Required<Omit<Paint, "dimmed">>;
  /** `stroke` is the same for all that one drag of the mouse touches. */
  touch(sticker: number, stroke?: string): void;
  hasStrokes: boolean;
  /** Fills a free corner of the net, or stands beside the one face. */
  children: ComponentChildren;
}

export function Easel({ paint, touch, hasStrokes, children }: EaselProps) {
  const { store, scene, say, announce, root } = useHost<Cube>();
  const view = viewOf(scene.doc);
  const cursor = stickerAt(paint.cursor);
  const easel = useRef<HTMLDivElement>(null);
  const stroke = useRef<string | undefined>(undefined);
  const [aimed, aim] = useState<Camera>(HOME);
  const orbit = useOrbit(view === "faces" ? HOLDS[cursor.face].camera : aimed, aim);
  const gestures = useGestures({
    drag: (target) => orbit.drag(widthAround(target)),
    tap: (click) => touchAt(click),
  });

  function nameOf(index: number): string {
    const name = describeSticker(index, paint.colours, say);
    if (paint.marked.includes(index)) return say(text.markedSticker, { name });
    return paint.forced.includes(index) ? say(text.forcedSticker, { name }) : name;
  }

  function touchAt(event: MouseEvent, run?: string): void {
    const sticker = stickerUnder(event.target as Element, event);
    if (sticker) touch(sticker.index, run);
  }

  const previous = useRef(cursor);
  useLayoutEffect(() => {
    if (previous.current === cursor) return;
    previous.current = cursor;
    const facing = (camera: Camera) => lensOf(camera).facing(cursor.middle, cursor.normal);
    if (facing(aimed) <= WORKABLE) aim(best([HOME, fromBehind(HOME)], facing));
    // Someone who is pressing the colours or the guide's buttons keeps the focus there.
    const keepsFocus = root.activeElement?.closest(
      ".cube-brushes, .cube-guide, .segments, textarea",
    );
    if (keepsFocus || view === "solid") announce(nameOf(cursor.index));
    if (!keepsFocus)
      easel.current
        ?.querySelector<HTMLElement>(".sticker[tabindex='0'], .cube-area")
        ?.focus({ preventScroll: true });
  });

  useKeys((event) => {
    const step = arrowKeyStep(event);
    if (isCommand(event) || !isWithin(event, ".cube-easel")) return false;
    if (view === "solid" && (event.shiftKey || event.key === "0")) return orbit.key(event);
    if (isWithin(event, ".cube-area") && ["Enter", " "].includes(event.key)) touch(cursor.index);
    else if (step) store.amend(moveCursor, { cursor: neighbour(step) });
    else return false;
    return true;
  });

  /** On the net, the nearest sticker in a direction; elsewhere the faces lie one below the other. */
  function neighbour([right, down]: readonly [number, number]): number {
    const all = STICKERS.length;
    if (view !== "net") return (cursor.index + right + (down * PER_FACE) / 3 + all) % all;
    const boxOf = (index: number) =>
      easel.current?.querySelector(`[data-sticker="${index}"]`)?.getBoundingClientRect() as DOMRect;
    const from = boxOf(cursor.index);
    const nearness = STICKERS.map(({ index }) => {
      const { x, y } = boxOf(index);
      const ahead = (x - from.x) * right + (y - from.y) * down;
      const aside = Math.abs((x - from.x) * down + (y - from.y) * right);
      return ahead > 1 && aside < from.width / 2 ? -ahead : -Infinity;
    });
    const nearest = Math.max(...nearness);
    return nearest > -Infinity ? nearness.indexOf(nearest) : cursor.index;
  }

  // A mouse paints all that it is dragged over; a finger that drags is scrolling.
  const listeners = {
    // A mouse has touched the sticker already, when its button went down.
    onClick: (click: MouseEvent) => (click.detail > 0 && stroke.current) || touchAt(click),
    onPointerDown(down: PointerEvent) {
      const isMouse = hasStrokes && down.pointerType === "mouse" && down.button === 0;
      stroke.current =
        isMouse && isWithin(down, ".sticker") ? `stroke ${down.timeStamp}` : undefined;
      if (stroke.current) touchAt(down, stroke.current);
    },
    onPointerOver(event: PointerEvent) {
      if (event.buttons !== 1) stroke.current = undefined;
      if (stroke.current) touchAt(event, stroke.current);
    },
  };

  return (
    <div class="cube-easel" ref={easel} data-vital>
      {view !== "solid" && (
        <Net
          paint={paint}
          faces={view === "net" ? NET_FACES : [cursor.face]}
          nameOf={nameOf}
          listeners={listeners}
        >
          {view === "net" && children}
        </Net>
      )}
      {view === "faces" && <Drawing {...paint} camera={orbit.camera} />}
      {view === "faces" && children}
      {view === "solid" && (
        <div class="cube-solid">
          <div
            class="cube-area"
            part="editor-cube"
            role="group"
            tabIndex={0}
            aria-label={nameOf(cursor.index)}
            {...gestures}
          >
            <Drawing {...paint} camera={orbit.camera} />
          </div>
          <Button look="quiet" press={() => aim(fromBehind(aimed))}>
            {say(text.otherSide)}
          </Button>
        </div>
      )}
    </div>
  );
}
