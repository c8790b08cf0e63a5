/** The buttons with which a newcomer brings in a real cube: by camera, or sticker by sticker. */

import { cubeEditorText as text } from "../text/cube.js";
import { Button } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { clear } from "./entry.js";
import type { Cube } from "./model.js";
import { ScanButton } from "./scan/start.js";

export function EnterButton({ variant = "" }) {
  const { store, say } = useHost<Cube>();
  return (
    <Button variant={variant} onPress={() => store.act(clear, "faces")}>
      {say(text.enterMine)}
    </Button>
  );
}

export const Welcome = () => (
  <div class="row fill cube-entry-buttons">
    <ScanButton />
    <EnterButton />
  </div>
);
