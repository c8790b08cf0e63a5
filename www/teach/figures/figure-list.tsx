/** Draws the figures that the attribute `explain` names, each under its title. */

import type { ComponentType } from "preact";
import { badAttribute, listedFigures } from "../../state/attributes.js";
import { leadingFigure } from "../../state/figures.js";
import type { Phrase } from "../../text/say.js";
import { useHost } from "../../ui/host.js";
import { ErrorNotice, IsLeading } from "./figure.js";

export interface Figure {
  title: Phrase;
  Component: ComponentType;
  /** Whether `explain` shows this figure when it is given no value. */
  isDefault?: true;
}

export function FigureList({ figures }: { figures: Record<string, Figure> }) {
  const { scene, say } = useHost();
  const { explain, exercise } = scene.settings;
  const known = Object.keys(figures);
  const listed = listedFigures(explain ?? "");
  const wantsDefaults = explain !== null && listed.length === 0;
  const names = new Set(wantsDefaults ? known.filter((name) => figures[name]?.isDefault) : listed);
  if (exercise === "heuristic") names.add("lab");
  return (
    <div class="explain">
      {[...names].map((name) => {
        const figure = known.includes(name) && figures[name];
        return figure ? (
          <div
            key={name}
            class="stack tight"
            part={`figure figure-${name}`}
            role="group"
            aria-label={say(figure.title)}
          >
            <strong class="headline">{say(figure.title)}</strong>
            <IsLeading.Provider value={name === leadingFigure(scene)}>
              <figure.Component />
            </IsLeading.Provider>
          </div>
        ) : (
          <ErrorNotice key={name} error={badAttribute("explain", known.join(", "), name)} />
        );
      })}
    </div>
  );
}
