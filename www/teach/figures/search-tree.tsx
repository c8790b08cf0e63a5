/** Draws the states that a search has generated as a tree, with one column for each depth. */

import { useMemo } from "preact/hooks";
import { classes } from "../../ui/controls.js";
import { arrowKeyStep } from "../../ui/host.js";
import { pathTo, type SearchNode } from "./frames.js";

const ROW_HEIGHT = 32;
const RADIUS = 13;
/**
 * A larger tree is cropped to this size around the selected node. It has no scroll bars, which would
 * catch the mouse wheel while the reader scrolls the page.
 */
const VIEWPORT = { width: 400, height: 9 * ROW_HEIGHT };

interface SearchTreeProps {
  /** The tree at the end of the round. It is laid out once, so nodes stay still as others appear. */
  finalNodes: Map<number, SearchNode>;
  /** The nodes generated so far. */
  nodes: Map<number, SearchNode>;
  /** The nodes to highlight, along with the edges from their parents. */
  path: SearchNode[];
  current: SearchNode | null;
  /** The numbers of those successors of `current` that had been generated before. */
  duplicates: number[];
  selected: number;
  label: string;
  labelOf(node: SearchNode): string;
  select(number: number): void;
}

/** Gives each node a point. In a bidirectional search, the goal's tree grows from the right. */
function layOut(finalNodes: Map<number, SearchNode>) {
  const paths = [...finalNodes.values()].map(pathTo);
  const isFromGoal = (path: SearchNode[]) => path[0]?.number !== 0;
  const treeDepth = (fromGoal: boolean) =>
    Math.max(
      0,
      ...paths.filter((path) => isFromGoal(path) === fromGoal).map((path) => path.length),
    );
  const columns = treeDepth(false) + treeDepth(true);
  const rowCounts: number[] = Array(columns).fill(0);
  const cells = paths.map((path) => {
    const column = isFromGoal(path) ? columns - path.length : path.length - 1;
    rowCounts[column] = (rowCounts[column] ?? 0) + 1;
    return { number: path.at(-1)?.number ?? 0, column, row: rowCounts[column] };
  });
  const height = Math.max(...rowCounts) * ROW_HEIGHT;
  // A tall tree gets wider columns, or its edges would be too steep to tell apart.
  const isTall = height > VIEWPORT.height;
  const columnWidth = isTall ? 96 : 42;
  const points = new Map(
    cells.map(({ number, column, row }) => {
      const offset = row - (1 + (rowCounts[column] ?? 0)) / 2;
      return [number, [(column + 0.5) * columnWidth, height / 2 + offset * ROW_HEIGHT] as const];
    }),
  );
  return { points, width: columns * columnWidth, height, zoom: isTall ? 1.3 : 1.8 };
}

/** The part of an axis to show: at most `maxSize` long, and as nearly centred on `middle` as fits. */
function visibleRange(middle: number, whole: number, maxSize: number) {
  const size = Math.min(whole, maxSize);
  return { start: Math.max(0, Math.min(middle - size / 2, whole - size)), size };
}

export function SearchTree({
  finalNodes,
  nodes,
  path,
  current,
  duplicates,
  selected,
  label,
  labelOf,
  select,
}: SearchTreeProps) {
  const { points, width, height, zoom } = useMemo(() => layOut(finalNodes), [finalNodes]);
  const [x, y] = points.get(selected) ?? [0, 0];
  const [xRange, yRange] = [
    visibleRange(x, width, VIEWPORT.width),
    visibleRange(y, height, VIEWPORT.height),
  ];
  const edge = (from: number, to: number) => `M${points.get(from)}L${points.get(to)}`;
  const edgesTo = (children: SearchNode[]) =>
    children.map(({ parent, number }) => (parent ? edge(parent.number, number) : "")).join("");
  function classOf(node: SearchNode | undefined): string {
    if (!node) return "future";
    const isHighlighted = node.status !== "cut" && (node === current || path.includes(node));
    return isHighlighted ? "current" : node.status;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [change] = arrowKeyStep(event) ?? [];
    if (!change) return;
    event.preventDefault();
    const numbers = [...nodes.keys()];
    select(numbers[numbers.indexOf(selected) + change] ?? selected);
  }

  return (
    <div class="tree" tabIndex={0} role="group" aria-label={label} onKeyDown={onKeyDown}>
      <svg
        viewBox={`${xRange.start} ${yRange.start} ${xRange.size} ${yRange.size}`}
        style={{ maxWidth: `${xRange.size * zoom}px` }}
        aria-hidden="true"
      >
        <path d={edgesTo([...nodes.values()])} />
        <path
          class="duplicate-edges"
          d={duplicates.map((duplicate) => edge(current?.number ?? 0, duplicate)).join("")}
        />
        <path class="path-edges" d={edgesTo(path)} />
        {[...points].map(([number, point]) => {
          const node = nodes.get(number);
          return (
            Math.abs(point[1] - y) < VIEWPORT.height && (
              // biome-ignore lint/a11y/noStaticElementInteractions: keyboard users select nodes with the arrow keys
              <g
                key={number}
                class={classes(classOf(node), number === selected && "selected")}
                transform={`translate(${point})`}
                onClick={() => select(number)}
              >
                <circle r={RADIUS} />
                <text>{node && labelOf(node)}</text>
              </g>
            )
          );
        })}
      </svg>
    </div>
  );
}
