/** Takes in one face of the person's cube, by eight taps or from the camera. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { guidedText as text } from "../../text/guided.js";
import { Button } from "../../ui/controls.js";
import { arrowKeyStep, useHost, useKeys } from "../../ui/host.js";
import { onDemand } from "../../ui/on-demand.js";
import type { FaceDraft } from "../document.js";
import { Brushes } from "../editor.js";
import { BLANK } from "../entry.js";
import { HOLDS } from "../face-instructions.js";
import type { Cube } from "../model.js";
import { Net } from "../net.js";
import { COLOURS, centreOf, isCentre, PER_FACE } from "../space.js";
import { colourName, describeSticker } from "../words.js";
import { slipSearchOf } from "./actions.js";
import { HoldNote, Screen } from "./screen.js";
import {
  cursorAfter,
  enterWholeCube,
  erase,
  facesGiven,
  firstStickerOf,
  rotateDraft,
  setDraft,
  takeDraft,
  tapColour,
  withDraft,
} from "./slip-actions.js";

const FaceCamera = onDemand(async () => (await import("./face-camera.js")).FaceCamera);

const PER_ROW = 3;

interface FaceEntryProps {
  seen: string;
  draft: FaceDraft;
  /** Someone who has used the camera for one face gets it for the next. */
  usesCamera: boolean;
  setUsesCamera(usesCamera: boolean): void;
}

export function FaceEntry({ seen, draft, usesCamera, setUsesCamera }: FaceEntryProps) {
  const { store, say, announce, root } = useHost<Cube>();
  const { face } = draft;
  const colours = withDraft(seen, draft);
  const centre = seen.charAt(centreOf(face));
  const cursor = firstStickerOf(face) + draft.cursor;
  const isFull = !draft.cells.includes(BLANK);
  const isFilming = usesCamera && !isFull;
  // Keys can come faster than the screen is drawn, so each acts on the draft in the store.
  const latest = () => slipSearchOf(store.scene)?.draft ?? draft;

  function pickColour(colour: string): void {
    if (colour === BLANK) store.act(erase, latest());
    else store.act(tapColour, latest(), colour);
  }
  function pickSticker({ target }: MouseEvent): void {
    const sticker = Number((target as HTMLElement).dataset.sticker ?? centreOf(face));
    if (!isCentre(sticker)) store.amend(setDraft, { ...draft, cursor: sticker % PER_FACE });
  }

  useKeys((event) => {
    const key = event.key.toUpperCase();
    const [right = 0, down = 0] = arrowKeyStep(event) ?? [];
    if (isFilming) return false;
    if ((COLOURS as string[]).includes(key)) pickColour(key);
    else if (key === "BACKSPACE" || key === "DELETE") pickColour(BLANK);
    else if (!right && !down) return false;
    else
      store.amend(setDraft, {
        ...draft,
        cursor: cursorAfter(draft.cursor, right + PER_ROW * down),
      });
    return true;
  });

  const lastCursor = useRef(cursor);
  useLayoutEffect(() => {
    if (cursor === lastCursor.current) return;
    lastCursor.current = cursor;
    if (!root.activeElement?.matches(".sticker")) announce(describeSticker(cursor, colours, say));
    else root.querySelector<HTMLElement>(".guided .cursor")?.focus();
  });

  const picture = isFilming ? (
    <FaceCamera centre={centre} take={(cells) => store.act(setDraft, { face, cells, cursor: 0 })} />
  ) : (
    <div class="guided-face" data-view="faces">
      <Net
        paint={{ colours, cursor }}
        faces={[face]}
        nameOf={(sticker) => describeSticker(sticker, colours, say)}
        listeners={{ onClick: pickSticker }}
      />
    </div>
  );
  const ask = facesGiven(seen).length > 0 ? text.showAnother : text.showFace;
  return (
    <Screen
      title={say(isFull ? text.checkFace : ask, { colour: colourName(centre, say) })}
      picture={picture}
    >
      <HoldNote colours={seen} front={face} up={HOLDS[face].up} />
      <p class="guided-note note">
        {say(isFilming ? text.cameraHelp : isFull ? text.correctHelp : text.tapHelp)}
      </p>
      {!isFilming && <Brushes colours={colours} chosen={null} onPick={pickColour} />}
      {isFull ? (
        <div class="row fill">
          <Button variant="primary" onPress={() => store.act(takeDraft, draft)}>
            {say(text.faceIsRight)}
          </Button>
          <Button repeats icon="redo" onPress={() => store.act(rotateDraft, draft)}>
            {say(text.rotate)}
          </Button>
        </div>
      ) : (
        <div class="row fill">
          <Button onPress={() => setUsesCamera(!usesCamera)}>
            {say(usesCamera ? text.useTaps : text.useCamera)}
          </Button>
          <Button variant="quiet" onPress={() => store.act(enterWholeCube)}>
            {say(text.editWhole)}
          </Button>
        </div>
      )}
    </Screen>
  );
}
