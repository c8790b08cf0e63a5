/** The layout and the pictures that all screens of the dialog share. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CubeMove } from "../../runtime/types.js";
import { cubeText } from "../../text/cube.js";
import { elementText } from "../../text/element.js";
import { guidedText as text } from "../../text/guided.js";
import { Button, classes } from "../../ui/controls.js";
import { isWithin, useHost } from "../../ui/host.js";
import { fromBehind, HOME } from "../camera.js";
import { Drawing, type Turn } from "../drawing.js";
import type { Cube } from "../model.js";
import { describeCube, Hold } from "../words.js";
import { close } from "./actions.js";

interface ScreenProps {
  /** What to do or to answer. Screen readers say it whenever it or `progress` changes. */
  title: string;
  /** Whether the title is to be read from arm's length. */
  isLarge?: boolean;
  progress?: string;
  picture?: ComponentChildren;
  /** The notes and buttons. */
  children?: ComponentChildren;
  /** Called for a tap anywhere but on a control. */
  onTap?: (() => void) | undefined;
}

export function Screen({ title, isLarge, progress, picture, children, onTap }: ScreenProps) {
  const { store, say, describeError, root } = useHost<Cube>();
  const heading = useRef<HTMLHeadingElement>(null);
  // When the focused button goes, the focus must stay in the dialog, or its keys would stop working.
  useLayoutEffect(() => {
    if (!root.activeElement?.closest("dialog")) heading.current?.focus({ preventScroll: true });
  });
  return (
    // biome-ignore lint/a11y: the screen that takes taps has a button and a key that do the same
    <div
      class="guided-screen"
      onClick={(click) => isWithin(click, "button, input, label") || onTap?.()}
    >
      <div class="guided-bar">
        <span class="spacer note">{progress}</span>
        <Button
          repeats
          icon="undo"
          variant="quiet"
          label={say(elementText.undo)}
          isDisabled={!store.canUndo}
          onPress={() => store.undo()}
        />
        <Button
          repeats
          icon="redo"
          variant="quiet"
          label={say(elementText.redo)}
          isDisabled={store.history.future.length === 0}
          onPress={() => store.redo()}
        />
        <Button variant="quiet" onPress={() => store.act(close)}>
          {say(text.close)}
        </Button>
      </div>
      <h2
        ref={heading}
        class={classes(!isLarge && "long")}
        tabIndex={-1}
        aria-live="polite"
        aria-atomic="true"
      >
        {progress && <span class="unseen">{progress}: </span>}
        <span>{title}</span>
      </h2>
      <div class="guided-picture">{picture}</div>
      <div class="guided-controls stack tight">
        {store.error && (
          <p class="notice danger" role="alert">
            {describeError(store.error)}
          </p>
        )}
        {children}
      </div>
    </div>
  );
}

interface CubePictureProps {
  colours: string;
  turn?: Turn | null;
  arrow?: CubeMove | null;
}

/** The cube from in front and from behind. The view is fixed, so that "right" is always on the right. */
export function CubePicture(picture: CubePictureProps) {
  const { say } = useHost();
  return (
    <div class="guided-cube">
      <Drawing {...picture} camera={HOME} label={describeCube(picture.colours, say)} />
      <div class="guided-behind">
        <Drawing {...picture} camera={fromBehind(HOME)} />
        <span aria-hidden="true">{say(cubeText.fromBehind)}</span>
      </div>
    </div>
  );
}

export const HoldNote = (props: Omit<Parameters<typeof Hold>[0], "phrase">) => (
  <p class="guided-note">
    <Hold phrase={cubeText.hold} {...props} />
  </p>
);
