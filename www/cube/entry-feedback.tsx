/** The editor's feedback on an entry: how much is left, or what is wrong and how to correct it. */

import { useMemo } from "preact/hooks";
import type { Inspection } from "../runtime/types.js";
import { moveCursor } from "../state/editing.js";
import { cubeText, faceNames, faultAdvice, cubeEditorText as text } from "../text/cube.js";
import type { Say } from "../text/say.js";
import { Button, classes, Disclosure } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { BLANK, replace, unconfirmedFaces, viewOf } from "./entry.js";
import type { Cube } from "./model.js";
import { physicalRepair } from "./physical-repair.js";
import { inspect } from "./reading.js";
import { COLOURS, stickerAt } from "./space.js";
import { colourName, describeSticker, turnWords } from "./words.js";

/** The likeliest ways to rotate a face come first, and a longer list would be hard to choose from. */
const MAX_ROTATIONS_OFFERED = 3;

const countBlanks = (colours: string) => colours.split(BLANK).length - 1;

/** The stickers that an error points to. */
export const stickersAtFault = (error: Inspection["error"]) =>
  error?.where && "stickers" in error.where ? error.where.stickers : [];

/** Appears once every sticker is known. It first confirms the deduced stickers, and then solves. */
export function NextStepButton({ entered }: { entered: string }) {
  const { store, scene, say } = useHost<Cube>();
  const { position, forced } = inspect(entered);
  const isConfirmed = entered === forced;
  if (!position || (isConfirmed && !(scene.board && scene.doc.origin === "entered"))) return null;
  const solve = scene.solveOptions.method ? cubeText.teachMe : text.findMoves;
  return (
    <Button
      variant="primary next-step"
      onPress={() => (isConfirmed ? store.solver.start() : store.act(replace, forced))}
    >
      {say(isConfirmed ? solve : text.confirmed)}
    </Button>
  );
}

/** `entered` is the stickers that the person has given, and `marked` those that show a cross. */
export function EntryFeedback({ entered, marked }: { entered: string; marked: number[] }) {
  const { store, scene, say, language } = useHost<Cube>();
  const { doc } = scene;
  const view = viewOf(doc);
  const inspection = inspect(entered);
  // `repairs` mend the entry by turning a face's stickers round, and `recolourings` by changing one
  // or two. If the entry is right as it is, the real cube needs the physical repair.
  const { error, repairs, recolourings } = inspection;
  const repair = useMemo(() => physicalRepair(inspection, say), [entered, language]);
  const { face } = stickerAt(doc.editor.cursor);
  const hasHiddenMarks = view !== "net" && marked.some((at) => stickerAt(at).face !== face);

  const correction = (label: string, colours: string) => (
    <Button key={colours} variant="correction" onPress={() => store.act(replace, colours)}>
      {label}
    </Button>
  );
  const repairAdvice = repair && (
    <div class="stack tight">
      <p>{repair.instruction}</p>
      {correction(say(text.repaired), repair.colours)}
    </div>
  );

  // Corrections come before the explanation, so that on a phone the first is on screen.
  return (
    <div class={classes("notice entry-feedback stack tight", error && "faulty")} part="findings">
      {repairs.length > 0 && <p>{say(text.wrongWayUp)}</p>}
      {repairs.slice(0, MAX_ROTATIONS_OFFERED).map(({ faces, colours }) => {
        const turns = faces.map(({ face, quarters }) =>
          say(text.rotateFace, { face: say(faceNames[face]), ...turnWords(quarters, say) }),
        );
        return correction(turns.join(say(text.and)), colours);
      })}
      {recolourings.length > 0 && <p>{say(text.recolourings)}</p>}
      {recolourings.map(({ stickers, colours }) =>
        correction(stickers.map((at) => describeSticker(at, colours, say)).join("\n"), colours),
      )}
      <p role="status" class={classes(error && "danger")}>
        {error
          ? describeFault(inspection, say)
          : !doc.textUnread &&
            describeProgress(entered, view === "faces", doc.origin === "entered", say)}
      </p>
      {hasHiddenMarks && (
        <Button onPress={() => store.amend(moveCursor, { view: "net" })}>
          {say(text.showMarked)}
        </Button>
      )}
      {repairAdvice && repairs.length + recolourings.length > 0 ? (
        <Disclosure label={say(text.entryIsRight)}>{repairAdvice}</Disclosure>
      ) : (
        repairAdvice
      )}
      {view !== "faces" && <NextStepButton entered={entered} />}
    </div>
  );
}

function describeFault({ error, left, forced }: Inspection, say: Say): string {
  // Until every sticker is in, a mistake in the entry cannot be told from a fault in the cube.
  const isUnfinished = forced.includes(BLANK);
  if (isUnfinished && stickersAtFault(error).length === 0) return say(text.doesNotFitYet);
  const surplus = COLOURS.filter((colour) => left[colour] < 0);
  const colours = surplus.map((colour) => colourName(colour, say)).join(say(text.and));
  const advice = say(faultAdvice[error?.code ?? ""] ?? text.conflict, { colours });
  return isUnfinished ? `${advice} ${say(text.enterTheRest)}` : advice;
}

function describeProgress(entered: string, isFaceByFace: boolean, isEdited: boolean, say: Say) {
  const { forced } = inspect(entered);
  const [blank, unknown] = [countBlanks(entered), countBlanks(forced)];
  if (blank === 0) return say(isEdited ? text.legal : text.untouched);
  if (unknown === 0) {
    const faces = unconfirmedFaces(entered).map((face) => say(faceNames[face]));
    return say(text.confirmForced, { faces: faces.join(say(text.and)) });
  }
  // Face by face, the cursor stops on deduced stickers too, so they still count as to go.
  const toGo = say(text.toGo, { n: isFaceByFace ? blank : unknown });
  if (blank === unknown) return toGo;
  return `${toGo} ${say(isFaceByFace ? text.tapDottedToo : text.filledIn, { n: blank - unknown })}`;
}
