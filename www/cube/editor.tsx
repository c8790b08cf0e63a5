/** The cube's editor, in which a cube is entered sticker by sticker or scanned. */

import { useState } from "preact/hooks";
import { changeSetup } from "../state/actions.js";
import { moveCursor } from "../state/editing.js";
import { cubeEditorText as text } from "../text/cube.js";
import { Button, Icon, Segments } from "../ui/controls.js";
import { isCommand, useHost, useKeys } from "../ui/host.js";
import { onDemand } from "../ui/on-demand.js";
import {
  BLANK,
  cellsOf,
  clear,
  eraseBackwards,
  paint,
  reset,
  showView,
  typeColour,
  VIEWS,
  viewOf,
} from "./entry.js";
import { EntryFeedback, NextStepButton, stickersAtFault } from "./entry-feedback.js";
import { FaceInstructions } from "./face-instructions.js";
import type { Cube } from "./model.js";
import { letterOf } from "./paint.js";
import { inspect } from "./reading.js";
import { correct, rightCentreChoices, scanOf } from "./scan/actions.js";
import { MirrorQuestion, RetakeButtons, ScanSummary } from "./scan/review.js";
import { PhotoButton, ScanButton } from "./scan/start.js";
import { carryOver } from "./solve-options.js";
import { COLOURS, PER_FACE, STICKERS } from "./space.js";
import { StickerPicker } from "./sticker-picker.js";
import { EnterButton } from "./welcome.js";
import { colourName } from "./words.js";

const Scanner = onDemand(async () => (await import("./scan/scanner.js")).Scanner);

export function Editor() {
  const { scene } = useHost<Cube>();
  const isScanning = scene.doc.editor.view === "scan";
  const hasMirrorQuestion = rightCentreChoices(scene).length > 0;
  return (
    <div class="stack tight">
      {isScanning ? <Scanner /> : hasMirrorQuestion ? <MirrorQuestion /> : <StickerEditor />}
      <div class="row fill cube-entry-buttons">
        {isScanning ? <EnterButton /> : <ScanButton />}
        <PhotoButton />
      </div>
    </div>
  );
}

function StickerEditor() {
  const { store, scene, say } = useHost<Cube>();
  const isReview = scene.doc.editor.view === "review";
  const { doc, settings, solveOptions } = scene;
  const [chosenBrush, setBrush] = useState<string | null>(null);
  // During a review no colour is selected at first, so that a tap gives a sticker the colour that
  // cameras most often confuse with its own.
  const brush = chosenBrush ?? (isReview ? null : "W");
  const view = viewOf(doc);
  const isFaceByFace = view === "faces";
  const cursor = doc.editor.cursor % STICKERS.length;
  const entered = cellsOf(scene).toUpperCase();
  // The editor also shows the stickers that follow from those entered, which are called forced.
  const { forced: colours, error } = inspect(entered);
  const marked = [...stickersAtFault(error), ...scanOf(doc).doubts];
  const forced = STICKERS.map(({ index }) => index).filter((at) => colours[at] !== entered[at]);
  const isCorrection = !doc.entry?.fresh;
  const willKeepGoal = solveOptions.goal && carryOver(doc, isCorrection).setup.goal;

  useKeys((event) => {
    const key = event.key.toUpperCase();
    if (isCommand(event)) return false;
    if ((COLOURS as string[]).includes(key)) store.act(typeColour, key);
    else if (key === "BACKSPACE") store.act(eraseBackwards);
    else if (key === "DELETE") store.act(paint, cursor, BLANK);
    else return false;
    return true;
  });

  /** `stroke` is the same for all the stickers of one mouse drag, so that one Undo takes them back. */
  function handlePick(sticker: number, stroke?: string): void {
    if (isReview) store.act(correct, sticker, brush);
    else if (!brush || isFaceByFace || cellsOf(store.scene)[sticker] === brush)
      store.amend(moveCursor, { cursor: sticker });
    else store.actInRun(stroke, paint, sticker, brush);
  }

  function handleView(next: string): void {
    // Going face by face blanks a complete cube, so that change needs an Undo.
    if (next === "faces" && !doc.entry) store.act(showView, next);
    else store.amend(showView, next);
  }

  function handleColour(colour: string): void {
    if (!isFaceByFace) setBrush(colour);
    else if (colour !== BLANK) store.act(typeColour, colour);
    else if (entered[cursor] === BLANK) store.act(eraseBackwards);
    else store.act(paint, cursor, BLANK);
  }

  return (
    <div class="cube-editor" data-view={view} data-palette={settings.palette}>
      {isReview ? (
        <ScanSummary />
      ) : (
        <Segments
          label={say(text.view)}
          value={view}
          choices={VIEWS.map((each) => [each, say(text[each])])}
          choose={handleView}
        />
      )}
      {isFaceByFace && <FaceInstructions colours={colours} />}
      <StickerPicker
        paint={{ colours, marked, forced, cursor }}
        onPick={handlePick}
        paintsByDrag={!isReview}
      >
        {isFaceByFace ? (
          <NextStepButton entered={entered} />
        ) : (
          !isReview && <EnterButton variant="primary cube-start" />
        )}
      </StickerPicker>
      <Brushes colours={colours} chosen={isFaceByFace ? null : brush} onPick={handleColour} />
      {(!isReview || error || entered !== colours) && (
        <EntryFeedback entered={entered} marked={marked} />
      )}
      {isReview && <RetakeButtons />}
      {willKeepGoal && (
        <div class="notice row">
          <p class="spacer">{say(text.goalIsSet)}</p>
          <Button onPress={() => store.act(changeSetup, { goal: null })}>
            {say(text.dropGoal)}
          </Button>
        </div>
      )}
      <div class="cube-toolbar">
        <p class="note">{say(isFaceByFace ? text.faceByFaceHelp : text.brushHelp)}</p>
        <Button onPress={() => store.act(clear, view)}>{say(text.clear)}</Button>
        <Button onPress={() => store.act(reset)}>{say(text.reset)}</Button>
      </div>
    </div>
  );
}

interface BrushesProps {
  colours: string;
  /** The selected colour. If it is `null`, each button paints at once. */
  chosen: string | null;
  onPick(colour: string): void;
}

/** The colour buttons, each with the number of its stickers that are still to be placed. */
export function Brushes({ colours, chosen, onPick }: BrushesProps) {
  const { say } = useHost();
  return (
    <div class="cube-brushes" role="group" aria-label={say(text.colours)} data-keep-in-view>
      {[...COLOURS, BLANK].map((colour) => {
        const left = PER_FACE - (colours.split(colour).length - 1);
        const phrase = colour === BLANK ? text.erase : left < 0 ? text.tooMany : text.left;
        const words = say(phrase, { colour: colourName(colour, say), n: Math.abs(left) });
        return (
          <button
            key={colour}
            type="button"
            part="brush"
            tabIndex={0}
            title={words}
            data-colour={colour}
            aria-keyshortcuts={colour === BLANK ? "Delete" : colour}
            aria-pressed={chosen === null ? undefined : colour === chosen}
            onClick={() => onPick(colour)}
          >
            {colour === BLANK ? (
              <Icon name="erase" />
            ) : (
              <span aria-hidden="true">
                {letterOf(colour, say)}
                <small>{left < 0 ? `+${-left}!` : left || "✓"}</small>
              </span>
            )}
            <span class="unseen">{words}</span>
          </button>
        );
      })}
    </div>
  );
}
