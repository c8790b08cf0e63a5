/** Entering a cube sticker by sticker. */

import { useState } from "preact/hooks";
import { changeSetup } from "../state/actions.js";
import { moveCursor } from "../state/editing.js";
import { cubeEditorText as text } from "../text/cube.js";
import { Button, Icon, Segments } from "../ui/controls.js";
import { isCommand, useHost, useKeys } from "../ui/host.js";
import { useOnDemand } from "../ui/on-demand.js";
import { Easel } from "./easel.js";
import {
  BLANK,
  cellsOf,
  clear,
  paint,
  replace,
  rubOut,
  showView,
  solvedLike,
  typeColour,
  VIEWS,
  viewOf,
} from "./entry.js";
import { Findings, NextStep } from "./findings.js";
import type { Cube } from "./game.js";
import { Guide } from "./guide.js";
import { letterOf } from "./paint.js";
import { inspect } from "./reading.js";
import { loadScanner, PhotoButton, ScanButton } from "./scan/start.js";
import { COLOURS, PER_FACE, STICKERS } from "./space.js";
import { carryOver } from "./terms.js";
import { EnterButton } from "./welcome.js";
import { colourName } from "./words.js";

export function Editor() {
  const { view } = useHost().scene.doc.editor;
  const isScanning = view === "scan";
  const needsScanner = isScanning || view === "review";
  const scanner = useOnDemand(needsScanner && loadScanner);
  return (
    <div class="stack tight">
      {isScanning && scanner && <scanner.Scanner />}
      {!isScanning && (scanner || !needsScanner) && <Painter review={scanner} />}
      <div class="row fill cube-ways">
        {isScanning ? <EnterButton /> : <ScanButton />}
        <PhotoButton />
      </div>
    </div>
  );
}

/** `review` is the scanner, while its cube is being checked. */
function Painter({ review }: { review: Awaited<ReturnType<typeof loadScanner>> | null }) {
  const { store, scene, say } = useHost<Cube>();
  const { doc, settings, terms } = scene;
  const [chosen, setBrush] = useState<string | null>(null);
  const brush = chosen ?? (review ? null : "W");
  const view = viewOf(doc);
  const isGuided = view === "faces";
  const cursor = doc.editor.cursor % STICKERS.length;
  const entered = cellsOf(scene).toUpperCase();
  const inspection = inspect(entered);
  const { forced: colours, error } = inspection;
  const faulty = error?.where && "stickers" in error.where ? error.where.stickers : [];
  const marked = [...faulty, ...((review && doc.own.scan?.doubts) || [])];
  const forced = STICKERS.map(({ index }) => index).filter((at) => colours[at] !== entered[at]);

  useKeys((event) => {
    const key = event.key.toUpperCase();
    if (isCommand(event)) return false;
    if ((COLOURS as string[]).includes(key)) store.act(typeColour, key);
    else if (key === "BACKSPACE") store.act(rubOut);
    else if (key === "DELETE") store.act(paint, cursor, BLANK);
    else return false;
    return true;
  });

  function touch(sticker: number, stroke?: string): void {
    if (review) store.act(review.correct, sticker, brush);
    else if (!brush || isGuided || cellsOf(store.scene)[sticker] === brush)
      store.amend(moveCursor, { cursor: sticker });
    else store.actInRun(stroke, paint, sticker, brush);
  }

  function choose(colour: string): void {
    if (!isGuided) setBrush(colour);
    else if (colour !== BLANK) store.act(typeColour, colour);
    else if (entered[cursor] === BLANK) store.act(rubOut);
    else store.act(paint, cursor, BLANK);
  }

  return (
    <div class="cube-editor" data-view={view} data-palette={settings.palette}>
      {review ? (
        <review.Verdict />
      ) : (
        <Segments
          label={say(text.view)}
          value={view}
          choices={VIEWS.map((each) => [each, say(text[each])])}
          choose={(next) =>
            next === "faces" && !doc.entry ? store.act(showView, next) : store.amend(showView, next)
          }
        />
      )}
      {isGuided && <Guide colours={colours} />}
      <Easel paint={{ colours, marked, forced, cursor }} touch={touch} hasStrokes={!review}>
        {isGuided ? (
          <NextStep entered={entered} />
        ) : (
          !review && <EnterButton look="primary cube-start" />
        )}
      </Easel>
      <Brushes colours={colours} chosen={isGuided ? null : brush} choose={choose} />
      {review && <review.Retakes />}
      {(!review || error || entered !== colours) && (
        <Findings inspection={inspection} entered={entered} marked={marked} />
      )}
      {terms.goal && carryOver(doc, !doc.entry?.fresh).setup.goal && (
        <div class="notice row">
          <p class="spacer">{say(text.goalIsSet)}</p>
          <Button press={() => store.act(changeSetup, { goal: null })}>{say(text.dropGoal)}</Button>
        </div>
      )}
      <div class="cube-toolbar">
        <p class="note">{say(isGuided ? text.guidedHelp : text.brushHelp)}</p>
        <Button press={() => store.act(clear, view)}>{say(text.clear)}</Button>
        <Button press={() => store.act(replace, solvedLike(colours))}>{say(text.reset)}</Button>
      </div>
    </div>
  );
}

interface BrushesProps {
  colours: string;
  /** With none chosen, each button paints at once. */
  chosen: string | null;
  choose(colour: string): void;
}

/** The colours to paint with, each with how many of its stickers are still to be placed. */
function Brushes({ colours, chosen, choose }: BrushesProps) {
  const { say } = useHost();
  return (
    <div class="cube-brushes" role="group" aria-label={say(text.colours)} data-vital>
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
            onClick={() => choose(colour)}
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
