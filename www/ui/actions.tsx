/** The buttons that save a picture and that fill the screen, for the board and for each figure. */

import { useLayoutEffect, useState } from "preact/hooks";
import { elementText as text } from "../text/element.js";
import { Button } from "./controls.js";
import { BOARD_PANE } from "./fit.js";
import { useRedraw } from "./hooks.js";
import { useHost } from "./host.js";
import { useOnDemand } from "./on-demand.js";

export const loadSaving = () => import("./save/choices.js");

/**
 * Shows `pane`, the board or a figure, in full screen. It is left out where full screen is not
 * allowed.
 */
export function FullScreenButton({ pane }: { pane: string }) {
  const { root, say, fit } = useHost();
  const page = root.ownerDocument;
  const redraw = useRedraw();
  useLayoutEffect(() => {
    const listener = () => redraw();
    page.addEventListener("fullscreenchange", listener);
    return () => page.removeEventListener("fullscreenchange", listener);
  }, []);
  if (!page.fullscreenEnabled) return null;

  const isFull = root.host.matches(":fullscreen");
  function toggle(): void {
    fit.choosePane(pane);
    // The browser tells the person itself if it refuses.
    (isFull ? page.exitFullscreen() : root.host.requestFullscreen()).catch(() => {});
  }
  const name = isFull ? "leaveFullScreen" : "fullScreen";
  return <Button icon={name} variant="quiet" label={say(text[name])} onPress={toggle} />;
}

export function BoardActions() {
  const { say } = useHost();
  const [isOpen, setOpen] = useState(false);
  const saving = useOnDemand(isOpen && loadSaving);
  return (
    <div class="actions stack tight" part="actions">
      <div class="row">
        <Button icon="save" variant="quiet" aria-expanded={isOpen} onPress={() => setOpen(!isOpen)}>
          {say(text.savePicture)}
        </Button>
        <span class="spacer" />
        <FullScreenButton pane={BOARD_PANE} />
      </div>
      {saving && (
        <div class="save-choices stack tight">
          <saving.BoardChoices />
        </div>
      )}
    </div>
  );
}
