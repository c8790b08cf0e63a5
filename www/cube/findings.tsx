/** What the editor says of an entry: how far it has got, or what is wrong and how to mend it. */

import { useMemo } from "preact/hooks";
import type { Inspection } from "../runtime/types.js";
import { moveCursor } from "../state/editing.js";
import { cubeText, faceNames, faultAdvice, cubeEditorText as text } from "../text/cube.js";
import type { Say } from "../text/say.js";
import { Button, classes, Disclosure } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { BLANK, replace, unconfirmedFaces, viewOf } from "./entry.js";
import type { Cube } from "./game.js";
import { inspect } from "./reading.js";
import { COLOURS, stickerAt } from "./space.js";
import { colourName, describeSticker, turnWords } from "./words.js";

/** More would be a list to get lost in, and the likeliest come first. */
const MOST_REPAIRS = 3;

/**
 * Any piece would do to mend a real cube; these are at the top front right. The colour of each
 * sticker in a cycle goes to the next.
 */
const MENDS = [
  { code: "twisted_corner", words: text.twistClockwise, cycles: [[8, 9, 20]] },
  { code: "twisted_corner", words: text.twistAnticlockwise, cycles: [[8, 20, 9]] },
  { code: "flipped_edge", words: text.flipEdge, cycles: [[7, 19]] },
  {
    code: "swapped_pieces",
    words: text.swapEdges,
    cycles: [
      [7, 5],
      [19, 10],
    ],
    pieces: [
      [7, 19],
      [5, 10],
    ],
  },
];

interface FindingsProps {
  inspection: Inspection;
  entered: string;
  marked: number[];
}

/** Once no sticker is left to choose: the button that confirms those filled in, or that solves. */
export function NextStep({ entered }: { entered: string }) {
  const { store, scene, say } = useHost<Cube>();
  const { position, forced } = inspect(entered);
  const isConfirmed = entered === forced;
  if (!position || (isConfirmed && !(scene.board && scene.doc.origin === "entered"))) return null;
  const solve = scene.terms.method ? cubeText.teachMe : text.findMoves;
  return (
    <Button
      look="primary next-step"
      press={() => (isConfirmed ? store.solver.start() : store.act(replace, forced))}
    >
      {say(isConfirmed ? solve : text.confirmed)}
    </Button>
  );
}

export function Findings({ inspection, entered, marked }: FindingsProps) {
  const { store, scene, say } = useHost<Cube>();
  const { doc } = scene;
  const { error, position, forced, repairs, slips } = inspection;
  const isEntered = doc.origin === "entered";
  const awaitsConfirming = position !== null && entered.includes(BLANK);
  const mend = useMemo(() => mendOf(inspection, say), [forced, say(text.mended)]);
  const { face } = stickerAt(doc.editor.cursor);
  const isOutOfSight = viewOf(doc) !== "net" && marked.some((at) => stickerAt(at).face !== face);
  const offer = (label: string, colours: string, look = "") => (
    <Button key={colours} look={look} press={() => store.act(replace, colours)}>
      {label}
    </Button>
  );
  const mending = mend && (
    <div class="stack tight">
      <p>{mend.words}</p>
      {offer(say(text.mended), mend.colours)}
    </div>
  );

  return (
    <div class={classes("notice cube-findings stack tight", error && "faulty")} part="findings">
      <p role="status" class={classes(error && "danger")}>
        {awaitsConfirming
          ? say(text.confirmForced, {
              faces: unconfirmedFaces(entered)
                .map((each) => say(faceNames[each]))
                .join(say(text.and)),
            })
          : summary(inspection, entered, isEntered, say)}
      </p>
      {isOutOfSight && (
        <Button press={() => store.amend(moveCursor, { view: "net" })}>
          {say(text.showMarked)}
        </Button>
      )}
      {repairs.length > 0 && <p>{say(text.wrongWayUp)}</p>}
      {repairs.slice(0, MOST_REPAIRS).map(({ faces, colours }) => {
        const turns = faces.map(({ face, quarters }) =>
          say(text.rotateFace, { face: say(faceNames[face]), ...turnWords(quarters, say) }),
        );
        return offer(turns.join(say(text.and)), colours);
      })}
      {slips.length > 0 && <p>{say(text.slips)}</p>}
      {slips.map(({ stickers, colours }) =>
        offer(stickers.map((at) => describeSticker(at, colours, say)).join("\n"), colours, "slip"),
      )}
      {mending && repairs.length + slips.length > 0 ? (
        <Disclosure label={say(text.entryIsRight)}>{mending}</Disclosure>
      ) : (
        mending
      )}
      {viewOf(doc) !== "faces" && <NextStep entered={entered} />}
    </div>
  );
}

function summary(
  { error, left, forced }: Inspection,
  entered: string,
  isEntered: boolean,
  say: Say,
) {
  if (error) {
    const surplus = COLOURS.filter((colour) => left[colour] < 0);
    const colours = surplus.map((colour) => colourName(colour, say)).join(say(text.and));
    return say(faultAdvice[error.code] ?? text.conflict, { colours });
  }
  const [n = 0, unentered = 0] = [forced, entered].map((each) => each.split(BLANK).length - 1);
  const progress = say(n > 0 ? text.toGo : isEntered ? text.legal : text.untouched, { n });
  return unentered > n ? `${progress} ${say(text.filledIn, { n: unentered - n })}` : progress;
}

function mendOf({ error, forced }: Inspection, say: Say) {
  for (const { code, words, cycles, pieces = cycles } of MENDS) {
    if (code !== error?.code) continue;
    const colours = forced.replace(/./g, (colour, index) => {
      const cycle = cycles.find((each) => each.includes(index));
      return forced[cycle?.at(cycle.indexOf(index) - 1) ?? -1] ?? colour;
    });
    const named = pieces.map((piece) => piece.map((index) => forced.charAt(index)));
    if (named.flat().includes(BLANK) || inspect(colours).error?.code === code) continue;
    const [piece = "", other = ""] = named.map((each) =>
      each.map((colour) => colourName(colour, say)).join("–"),
    );
    return { words: say(words, { piece, other }), colours };
  }
  return null;
}
