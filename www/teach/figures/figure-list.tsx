/** Draws the figures that the attribute `explain` names, each under its title. */

import type { ComponentType } from "preact";
import { badAttribute, listedFigures } from "../../state/attributes.js";
import { FIGURES_WITH_STEPS, leadingFigure } from "../../state/figures.js";
import type { Phrase } from "../../text/say.js";
import { useHost } from "../../ui/host.js";
import { ErrorNotice, IsLeading } from "./figure.js";
import { FigureFrames } from "./figure-frame.js";

export interface Figure {
  title: Phrase;
  Component: ComponentType;
  /** Whether `explain` shows this figure when it is given no value. */
  isDefault?: true;
  /** Whether it is about the element's board, and draws none of its own. */
  needsBoard?: true;
}

export function FigureList({ figures }: { figures: Record<string, Figure> }) {
  const { scene, fit } = useHost();
  const { explain, exercise } = scene.settings;
  const known = Object.keys(figures);
  const listed = listedFigures(explain ?? "");
  const wantsDefaults = explain !== null && listed.length === 0;
  const names = new Set(wantsDefaults ? known.filter((name) => figures[name]?.isDefault) : listed);
  if (exercise === "heuristic") names.add("lab");
  const shown = [...names].flatMap((name) => {
    const figure = known.includes(name) && figures[name];
    if (!figure) return [];
    // The leading figure is the one whose step the element holds. An element with a set height
    // shows one figure at a time, so there any figure with steps leads.
    const isLeading = fit.isFitted
      ? FIGURES_WITH_STEPS.includes(name)
      : name === leadingFigure(scene);
    const content = (
      <IsLeading.Provider value={isLeading}>
        <figure.Component />
      </IsLeading.Provider>
    );
    return [{ ...figure, name, content }];
  });
  return (
    <div class="explain">
      {[...names]
        .filter((name) => !known.includes(name))
        .map((name) => (
          <ErrorNotice key={name} error={badAttribute("explain", known.join(", "), name)} />
        ))}
      <FigureFrames figures={shown} />
    </div>
  );
}
