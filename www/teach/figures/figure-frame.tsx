/**
 * What surrounds a figure: its title, and the buttons that save it and fill the screen. An element
 * that was given a height shows one figure at a time, and a menu takes the title's place.
 */

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { elementText as text } from "../../text/element.js";
import type { Phrase } from "../../text/say.js";
import { FullScreenButton, loadSaving } from "../../ui/actions.js";
import { Button, Select } from "../../ui/controls.js";
import { BOARD_PANE } from "../../ui/fit.js";
import { useHost } from "../../ui/host.js";
import { useOnDemand } from "../../ui/on-demand.js";
import { adoptStyles } from "../../ui/styles.js";
import { useFigure } from "./figure.js";
import styles from "./figure-frame.css?inline";

export interface TitledFigure {
  name: string;
  title: Phrase;
  content: ComponentChildren;
  /** Whether it is about the element's board, which must then be shown with it. */
  needsBoard?: boolean | undefined;
}

export function FigureFrames({ figures }: { figures: TitledFigure[] }) {
  const { root, store, scene, fit, say } = useFigure();
  adoptStyles(root, styles);
  const [first] = figures;
  if (!fit.isFitted || !first)
    return figures.map((figure) => <FigureFrame key={figure.name} {...figure} />);

  const { mode, last, settings } = scene;
  const figure = figures.find(({ name }) => name === fit.pane) ?? first;
  const isBoardInUse = mode !== "solution" || last > 0;
  const needsBoard = figure.needsBoard || isBoardInUse;
  // The menu offers the board by itself, unless the board is already shown with the figure.
  const hasBoardPane = settings.controls !== "none" && (fit.pane === BOARD_PANE || !needsBoard);
  const showsFigure = !hasBoardPane || fit.pane !== BOARD_PANE;
  const choices = figures.map(({ name, title }) => [name, say(title)] as const);
  if (hasBoardPane) choices.push([BOARD_PANE, say(text.board)]);
  const menu = choices.length > 1 && (
    <Select
      label={say(text.pane)}
      value={showsFigure ? figure.name : BOARD_PANE}
      choices={choices}
      choose={(name) => {
        store.figure.seek(0);
        fit.choosePane(name);
      }}
    />
  );
  if (!showsFigure) return <div class="figure-head board-pane">{menu}</div>;
  // With the same key, a figure keeps its state when the element goes into full screen.
  return [<FigureFrame key={figure.name} {...figure} menu={menu} isAlone={!needsBoard} />];
}

function FigureFrame({
  name,
  title,
  content,
  menu,
  isAlone,
}: TitledFigure & { menu?: ComponentChildren; isAlone?: boolean }) {
  const { say } = useHost();
  const ref = useRef<HTMLDivElement>(null);
  const [isSaving, setSaving] = useState(false);
  const saving = useOnDemand(isSaving && loadSaving);
  return (
    <div
      ref={ref}
      class="stack tight"
      part={`figure figure-${name}`}
      role="group"
      aria-label={say(title)}
      data-alone={isAlone ? "" : undefined}
    >
      <div class="figure-head">
        {menu || <strong class="headline">{say(title)}</strong>}
        <div class="actions" part="actions">
          {/* The lab is a place to work, and has no picture of its own. */}
          {name !== "lab" && (
            <Button
              icon="save"
              variant="quiet"
              label={say(text.saveFigure)}
              aria-expanded={isSaving}
              onPress={() => setSaving(!isSaving)}
            />
          )}
          <FullScreenButton pane={name} />
        </div>
      </div>
      {saving && ref.current && (
        <div class="actions notice">
          <saving.FigureChoices name={name} title={say(title)} figure={ref.current} />
        </div>
      )}
      {content}
    </div>
  );
}
