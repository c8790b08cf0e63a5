/** On paper, a strip of pictures takes the place of a board whose moves can be stepped through. */

import { captionsOf } from "../state/scene.js";
import { useHost } from "./host.js";
import { PictureSvg } from "./picture.js";
import { usePrinting } from "./printing.js";
import { hasStrip, stepsOfStrip } from "./strip.js";

/** The area of a picture in square pixels. At this size, 20 moves of any puzzle fit on one page. */
const PICTURE_AREA = 15_500;

export function PrintedStrip() {
  const { scene, puzzle, say, fit } = useHost();
  // An element with a height of its own has no room for a strip, and prints as it is shown.
  if (!usePrinting() || fit.isFitted || scene.settings.controls === "none" || !hasStrip(scene))
    return null;
  const steps = stepsOfStrip(puzzle, scene, say);
  const captions = captionsOf(scene);
  const { width = 1, height = 1 } = steps[0]?.picture ?? {};
  const columnWidth = Math.sqrt((PICTURE_AREA * width) / height);
  return (
    <ol class="strip" part="strip" style={{ "--picture-width": `${columnWidth}px` }}>
      {steps.map(({ step, caption, picture }) => (
        <li key={step} aria-current={step === scene.step ? "step" : undefined}>
          <PictureSvg picture={{ ...picture, background: undefined }} />
          <strong>{caption}</strong>
          <p class="note">{captions[step]}</p>
        </li>
      ))}
    </ol>
  );
}
