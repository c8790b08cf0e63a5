/** A net on which to paint the goal. Grey stands for any colour. */

import { useRef, useState } from "preact/hooks";
import { studyText as text } from "../../text/study.js";
import { Button, Complaint } from "../../ui/controls.js";
import { arrowKeyStep, useHost } from "../../ui/host.js";
import type { Cube } from "../model.js";
import { Net } from "../net.js";
import { letterOf } from "../paint.js";
import { readCube } from "../reading.js";
import { COLOURS, isCentre, STICKERS, schemeOf, solvedIn } from "../space.js";
import { colourName, describeSticker } from "../words.js";
import { goalColours } from "./goal-notes.js";
import { errorOf, paintGoal } from "./painting.js";

const ANY = "?";

export function GoalPainter() {
  const { store, scene, say } = useHost<Cube>();
  const { doc, line, solveOptions, settings } = scene;
  const [brush, setBrush] = useState(ANY);
  const [cursor, setCursor] = useState(0);
  const painter = useRef<HTMLDivElement>(null);
  const scheme = schemeOf((line?.boards[0] ?? readCube()).colours);
  const colours = doc.own.painted ?? goalColours(solveOptions, scheme);
  const goalError = doc.own.painted ? errorOf(colours) : null;
  const marked = goalError?.where && "stickers" in goalError.where ? goalError.where.stickers : [];

  /** Repaints stickers other than the centres, which say which face is which. */
  function repaint(colourAt: (sticker: number) => string | false): void {
    const next = colours.replace(/./g, (colour, at) => (!isCentre(at) && colourAt(at)) || colour);
    if (next !== colours) store.act(paintGoal, next);
  }

  const listeners = {
    onClick({ target }: MouseEvent) {
      const { sticker } = (target as HTMLElement).dataset;
      if (sticker === undefined) return;
      setCursor(Number(sticker));
      repaint((at) => at === Number(sticker) && brush);
    },
    onKeyDown(event: KeyboardEvent) {
      const [right, down] = arrowKeyStep(event) ?? [0, 0];
      if (!right && !down) return;
      event.preventDefault();
      const next = (cursor + right + 3 * down + STICKERS.length) % STICKERS.length;
      setCursor(next);
      painter.current?.querySelector<HTMLElement>(`[data-sticker="${next}"]`)?.focus();
    },
  };

  return (
    <div
      class="goal-painter stack tight"
      part="goal-painter"
      data-palette={settings.palette}
      ref={painter}
    >
      <p class="note">{say(text.paintHelp)}</p>
      <Net
        paint={{ colours, marked, cursor }}
        nameOf={(sticker) => describeSticker(sticker, colours, say)}
        listeners={listeners}
      />
      <div class="goal-brushes" role="group" aria-label={say(text.goalColours)}>
        {[ANY, ...COLOURS].map((colour) => (
          <button
            key={colour}
            type="button"
            tabIndex={0}
            data-colour={colour}
            aria-label={colour === ANY ? say(text.anyColour) : colourName(colour, say)}
            aria-pressed={colour === brush}
            onClick={() => setBrush(colour)}
          >
            {colour === ANY ? ANY : letterOf(colour, say)}
          </button>
        ))}
      </div>
      <Complaint id="painting-complaint" words={goalError !== null && say(text.impossibleGoal)} />
      <div class="row fill">
        <Button onPress={() => repaint(() => ANY)}>{say(text.allGrey)}</Button>
        <Button onPress={() => repaint((at) => solvedIn(scheme).charAt(at))}>
          {say(text.allSolved)}
        </Button>
      </div>
    </div>
  );
}
