/** The stickers of the editor, shown as a net, one face at a time, or on the 3D cube. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveCursor } from "../state/editing.js";
import { cubeEditorText as text } from "../text/cube.js";
import { Button } from "../ui/controls.js";
import { useGestures } from "../ui/gestures.js";
import { arrowKeyStep, isCommand, isWithin, useHost, useKeys } from "../ui/host.js";
import { type Camera, fromBehind, HOME, projectionOf } from "./camera.js";
import { Drawing } from "./drawing.js";
import { viewOf } from "./entry.js";
import { HOLDS } from "./face-instructions.js";
import type { Cube } from "./model.js";
import { Net } from "./net.js";
import { stickerUnder, useOrbit, widthAround } from "./orbit.js";
import type { Paint } from "./paint.js";
import { best, NET_FACES, PER_FACE, STICKERS, stickerAt } from "./space.js";
import { describeSticker } from "./words.js";

/** The camera moves when the cursor goes to a sticker that faces it less than this. */
const MIN_FACING = 0.15;

interface StickerPickerProps {
  paint: Required<Omit<Paint, "dimmed" | "ringed">>;
  /** Called for a tapped sticker. `stroke` is the same for all the stickers of one mouse drag. */
  onPick(sticker: number, stroke?: string): void;
  /** Whether dragging the mouse paints every sticker that it passes. */
  paintsByDrag: boolean;
  /** Shown in a free corner of the net, or beside the single face. */
  children: ComponentChildren;
}

export function StickerPicker({ paint, onPick, paintsByDrag, children }: StickerPickerProps) {
  const { store, scene, say, announce, root } = useHost<Cube>();
  const view = viewOf(scene.doc);
  const cursor = stickerAt(paint.cursor);
  const container = useRef<HTMLDivElement>(null);
  const stroke = useRef<string | undefined>(undefined);
  const [cameraTarget, setCameraTarget] = useState<Camera>(HOME);
  const orbit = useOrbit(
    view === "faces" ? HOLDS[cursor.face].camera : cameraTarget,
    setCameraTarget,
  );
  const gestures = useGestures({
    drag: (target) => orbit.drag(widthAround(target)),
    tap: (click) => pickAt(click),
  });

  function nameOf(index: number): string {
    const name = describeSticker(index, paint.colours, say);
    if (paint.marked.includes(index)) return say(text.markedSticker, { name });
    return paint.forced.includes(index) ? say(text.forcedSticker, { name }) : name;
  }

  function pickAt(event: MouseEvent, strokeId?: string): void {
    const sticker = stickerUnder(event.target as Element, event);
    if (sticker) onPick(sticker.index, strokeId);
  }

  // When the cursor moves, the camera and the focus follow it.
  const previous = useRef(cursor);
  useLayoutEffect(() => {
    if (previous.current === cursor) return;
    previous.current = cursor;
    const facing = (camera: Camera) => projectionOf(camera).facing(cursor.middle, cursor.normal);
    if (facing(cameraTarget) <= MIN_FACING) setCameraTarget(best([HOME, fromBehind(HOME)], facing));
    // Someone who is using the buttons or the paste box keeps the focus, and hears the sticker's name.
    const keepsFocus = root.activeElement?.closest(
      ".cube-brushes, .cube-guide, .segments, textarea",
    );
    if (keepsFocus || view === "solid") announce(nameOf(cursor.index));
    if (!keepsFocus)
      container.current
        ?.querySelector<HTMLElement>(".sticker[tabindex='0'], .cube-area")
        ?.focus({ preventScroll: true });
  });

  useKeys((event) => {
    const step = arrowKeyStep(event);
    if (isCommand(event) || !isWithin(event, ".sticker-picker")) return false;
    if (view === "solid" && (event.shiftKey || event.key === "0")) return orbit.key(event);
    if (isWithin(event, ".cube-area") && ["Enter", " "].includes(event.key)) onPick(cursor.index);
    else if (step) store.amend(moveCursor, { cursor: neighbour(step) });
    else return false;
    return true;
  });

  /**
   * The sticker that an arrow key goes to. On the net it is the nearest in that direction, and in
   * the other views the faces count as one column.
   */
  function neighbour([right, down]: readonly [number, number]): number {
    const all = STICKERS.length;
    // A face has three rows, so one row down is a third of its stickers further on.
    if (view !== "net") return (cursor.index + right + (down * PER_FACE) / 3 + all) % all;
    const boxOf = (index: number) =>
      container.current
        ?.querySelector(`[data-sticker="${index}"]`)
        ?.getBoundingClientRect() as DOMRect;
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

  // A mouse paints as it is dragged, but a finger that drags scrolls the page.
  const listeners = {
    // A mouse has already painted the sticker, when its button went down.
    onClick: (click: MouseEvent) => (click.detail > 0 && stroke.current) || pickAt(click),
    onPointerDown(down: PointerEvent) {
      const isMouse = paintsByDrag && down.pointerType === "mouse" && down.button === 0;
      stroke.current =
        isMouse && isWithin(down, ".sticker") ? `stroke ${down.timeStamp}` : undefined;
      if (stroke.current) pickAt(down, stroke.current);
    },
    onPointerOver(event: PointerEvent) {
      if (event.buttons !== 1) stroke.current = undefined;
      if (stroke.current) pickAt(event, stroke.current);
    },
  };

  return (
    <div class="sticker-picker" ref={container} data-keep-in-view>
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
          <Button variant="quiet" onPress={() => setCameraTarget(fromBehind(cameraTarget))}>
            {say(text.otherSide)}
          </Button>
        </div>
      )}
    </div>
  );
}
