/** The buttons that save a picture in each format. They are loaded when someone asks to save one. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pictureText as text } from "../../text/pictures.js";
import type { Phrase } from "../../text/say.js";
import { Button, classes } from "../controls.js";
import { download } from "../download.js";
import { useHost } from "../host.js";
import { MAX_DRAWN_MOVES, type Picture } from "../picture.js";
import { drawStrip, hasStrip } from "../strip.js";
import { gifFile } from "./animation.js";
import { pngFile, svgFile } from "./files.js";
import { snapshot } from "./snapshot.js";

type MakeFile = (
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
) => Blob | Promise<Blob>;

const stillFormats = (draw: () => Picture): Record<string, MakeFile> => ({
  SVG: () => svgFile(draw()),
  PNG: () => pngFile(draw()),
});

interface ChoiceProps {
  subject: Phrase;
  /** The end of the file's name, before its extension. */
  name: string;
  formats: Record<string, MakeFile>;
}

function Choice({ subject, name, formats }: ChoiceProps) {
  const { scene, say } = useHost();
  const [progress, setProgress] = useState<number | "failed" | null>(null);
  const running = useRef<AbortController | null>(null);
  useLayoutEffect(() => () => running.current?.abort(), []);

  async function save(format: string, makeFile: MakeFile): Promise<void> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    try {
      const file = await makeFile(setProgress, signal);
      download(`fewest-${scene.model.name}-${name}.${format.toLowerCase()}`, file);
      setProgress(null);
    } catch {
      if (!signal.aborted) setProgress("failed");
    }
  }

  return (
    <div class="row">
      <span class="label spacer">{say(subject)}</span>
      {progress !== null && (
        <span
          class={classes("note", progress === "failed" && "danger")}
          role={progress === "failed" ? "alert" : undefined}
        >
          {progress === "failed"
            ? say(text.failed)
            : say(text.drawing, { percent: Math.floor(100 * progress) })}
        </span>
      )}
      {Object.entries(formats).map(([format, makeFile]) => (
        <Button
          key={format}
          aria-label={say(text.saveAs, { subject: say(subject), format })}
          onPress={() => save(format, makeFile)}
        >
          {format}
        </Button>
      ))}
    </div>
  );
}

export function BoardChoices() {
  const host = useHost();
  const { scene, puzzle, say } = host;
  const { step, first, last } = scene;
  const drawBoard = () => puzzle.drawBoard(scene, step, say);
  return (
    <>
      <Choice
        subject={text.board}
        name={`step-${step - first}`}
        formats={stillFormats(drawBoard)}
      />
      {hasStrip(scene) && (
        <>
          <Choice
            subject={text.strip}
            name="steps"
            formats={stillFormats(() => drawStrip(puzzle, scene, say))}
          />
          <Choice
            subject={text.animation}
            name="moves"
            formats={{ GIF: (...watchers) => gifFile(host, ...watchers) }}
          />
        </>
      )}
      {last - first > MAX_DRAWN_MOVES && (
        <p class="note">{say(text.tooLong, { n: MAX_DRAWN_MOVES })}</p>
      )}
    </>
  );
}

export function FigureChoices(props: { name: string; title: string; figure: HTMLElement }) {
  const formats = stillFormats(() => snapshot(props.figure, props.title));
  return <Choice subject={text.figure} name={`figure-${props.name}`} formats={formats} />;
}
