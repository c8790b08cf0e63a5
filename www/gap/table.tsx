// biome-ignore-all lint/a11y/useAriaPropsSupportedByRole: the linter cannot follow a computed role
// biome-ignore-all lint/a11y/useFocusableInteractive: a grid's cells take the focus, not its rows

/**
 * Draws cards on a table. The cells always hold the present position, and animation is only visual.
 */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Card, Cell } from "../runtime/types.js";
import { gapText as text } from "../text/gap.js";
import { classes } from "../ui/controls.js";
import { type Drag, type Point, useGestures } from "../ui/gestures.js";
import { prefersReducedMotion } from "../ui/hooks.js";
import { useHost } from "../ui/host.js";
import { arrowPath } from "./arrow.js";
import { namesOf, type Rows, sameCell } from "./cards.js";
import { DeadGap, FACE, Face } from "./face.js";
import type { Look, Path } from "./looks.js";
import { spokenCard } from "./words.js";

/** A table with this many columns or more takes the element's full width. */
const MANY_COLUMNS = 11;

interface TableProps {
  rows: Rows;
  numbers: boolean;
  /** How to mark a cell, such as highlighted or chosen. */
  lookOf(cell: Cell, card: Card | null): Look;
  /** Shows column 0 even where its aces are not known yet. */
  hasAceColumn?: boolean;
  won?: boolean;
  /** Makes the table an ARIA grid, whose cells can take the focus. */
  isGrid?: boolean;
  arrow?: Path | null | undefined;
  /** Whenever this changes, the card now at each path's `to` slides in from its `from`. */
  slide?: { paths: Path[]; milliseconds: number } | null;
  tap?(cell: Cell, click: MouseEvent): void;
  drop?(from: Cell, to: Cell): void;
}

const cellContaining = (node: Element | null) =>
  node?.closest<HTMLElement>("[data-cell]")?.dataset.cell?.split(",").map(Number) as
    | Cell
    | undefined;

export function Table(props: TableProps) {
  const { rows, numbers, lookOf, hasAceColumn, won, isGrid, arrow, slide, tap, drop } = props;
  const { say, root } = useHost();
  const grid = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Point>([400, 240]);
  const ranks = (rows[0]?.length ?? 1) - 1;
  const firstColumn = hasAceColumn || rows[0]?.[0] ? 0 : 1;
  const columns = ranks + 1 - firstColumn;

  // The size is observed, since measuring it would force a layout at every move.
  useLayoutEffect(() => {
    const observer = new (root.ownerDocument.defaultView ?? window).ResizeObserver(([entry]) => {
      if (entry?.contentRect.width) setSize([entry.contentRect.width, entry.contentRect.height]);
    });
    if (grid.current) observer.observe(grid.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!slide || !grid.current || prefersReducedMotion()) return;
    const animations = animateSlides(grid.current, slide.paths, slide.milliseconds);
    return () => {
      for (const animation of animations) animation?.cancel();
    };
  }, [slide]);

  function dragCard(target: Element, _offset: Point, down: PointerEvent): Drag | null {
    const place = target.closest<HTMLElement>(".draggable");
    const [from, table] = [cellContaining(place), grid.current];
    if (!place || !from || !table) return null;
    const shift = (offset: string) => {
      place.style.zIndex = offset && "4";
      (place.firstElementChild as HTMLElement).style.translate = offset;
    };
    // The host page may have scaled the element, as slide decks do.
    const scale = table.getBoundingClientRect().width / table.offsetWidth;
    return {
      move: ([x, y]) => shift(`${x / scale}px ${y / scale}px`),
      end(release) {
        shift("");
        const to =
          release && cellContaining(root.elementFromPoint(release.clientX, release.clientY));
        if (sameCell(from, to)) tap?.(from, down);
        else if (to) drop?.(from, to);
      },
    };
  }

  const gestures = useGestures({
    drag: dragCard,
    holdable: ".draggable",
    tap(click) {
      const cell = cellContaining(click.target as Element);
      if (cell) tap?.(cell, click);
    },
  });

  function drawCell(cell: Cell, card: Card | null) {
    const { marks = [], ghost, gapName, pressable, props } = lookOf(cell, card);
    const shown = card ?? ghost;
    const names = card && namesOf(card, ranks);
    const name = card && (numbers ? names?.number : spokenCard(card, say));
    return (
      <div
        key={cell[1]}
        class={classes("cell", ...marks)}
        role={isGrid ? "gridcell" : "cell"}
        data-cell={String(cell)}
        {...props}
      >
        <div
          class="card-holder"
          role={pressable ? "button" : "img"}
          aria-label={name ?? gapName ?? say(text.emptyGap)}
        >
          <div
            class={`${card ? "card" : "empty-place"} suit-${shown?.suit ?? 0}`}
            part={card ? "card" : "gap"}
            data-card={names?.name}
          >
            <svg class="face" viewBox={`0 0 ${FACE.width} ${FACE.height}`} aria-hidden="true">
              {shown && (
                <Face card={shown} colour="currentColor" isGhost={!card} {...{ ranks, numbers }} />
              )}
              {marks.includes("dead") && <DeadGap colour="currentColor" />}
            </svg>
          </div>
        </div>
      </div>
    );
  }

  const cellSize: Point = [size[0] / columns, size[1] / rows.length];
  const centre = ([row, column]: Cell): Point => [
    (column - firstColumn + 0.5) * cellSize[0],
    (row + 0.5) * cellSize[1],
  ];
  const path = arrow && arrowPath(centre(arrow.from), centre(arrow.to), cellSize, size);
  return (
    <div
      class={classes("felt", columns >= MANY_COLUMNS && "wide", won && "won")}
      part="table"
      style={{ "--columns": columns }}
      {...gestures}
    >
      <div class="card-grid" ref={grid}>
        <div
          role={isGrid ? "grid" : "table"}
          aria-label={say(text.cards)}
          aria-describedby={isGrid ? "editor-help" : undefined}
        >
          {rows.map((cards, row) => (
            <div key={row} role="row">
              {cards.map((card, column) => column >= firstColumn && drawCell([row, column], card))}
            </div>
          ))}
        </div>
        {path && (
          <svg
            class="arrow"
            part="arrow"
            viewBox={`0 0 ${size.join(" ")}`}
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            {/* The first path is the dark outline of the second. */}
            <path d={path} />
            <path d={path} />
          </svg>
        )}
      </div>
    </div>
  );
}

function animateSlides(grid: Element, paths: Path[], duration: number) {
  const slides = paths.flatMap(({ from, to }) => {
    const cell = grid.querySelector(`[data-cell="${to}"]`);
    const keyframes = {
      translate: [`${(from[1] - to[1]) * 100}% ${(from[0] - to[0]) * 100}%`, "0 0"],
      scale: [1, 1.12, 1],
      // A moving card must not catch a tap that is meant for one beneath it.
      pointerEvents: ["none", "none"],
    };
    return [
      cell?.firstElementChild?.animate(keyframes, { duration, easing: "ease-in-out" }),
      cell?.animate({ zIndex: [3, 3] }, duration),
    ];
  });
  return [
    ...slides,
    grid.querySelector(".arrow")?.animate({ opacity: [0, 0, 0, 1] }, duration * 1.2),
  ];
}
