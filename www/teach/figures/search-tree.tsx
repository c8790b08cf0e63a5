/** The states that a search has met, as a tree with one column for each depth. */

import { useMemo } from "preact/hooks";
import { classes } from "../../ui/controls.js";
import { arrowKeyStep } from "../../ui/host.js";
import { type Node, wayTo } from "./frames.js";

const ROW = 32;
const RADIUS = 13;
/** A larger tree is seen through a window that follows the node shown. Nothing scrolls. */
const WINDOW = { width: 400, height: 9 * ROW };

interface TreeProps {
  /** All that the round will meet, so that no node moves. */
  all: Map<number, Node>;
  nodes: Map<number, Node>;
  /** The nodes to mark, and the edges that lead to them. */
  way: Node[];
  current: Node | null;
  /** Successors of the current node that were met before. */
  twins: number[];
  shown: number;
  label: string;
  nameOf(node: Node): string;
  pick(number: number): void;
}

/** A search from the goal grows from the right. */
function layOut(all: Map<number, Node>) {
  const ways = [...all.values()].map(wayTo);
  const isFromGoal = (way: Node[]) => way[0]?.number !== 0;
  const reach = (side: boolean) =>
    Math.max(0, ...ways.filter((way) => isFromGoal(way) === side).map((way) => way.length));
  const columns = reach(false) + reach(true);
  const heights: number[] = Array(columns).fill(0);
  const cells = ways.map((way) => {
    const column = isFromGoal(way) ? columns - way.length : way.length - 1;
    heights[column] = (heights[column] ?? 0) + 1;
    return { number: way.at(-1)?.number ?? 0, column, row: heights[column] };
  });
  const height = Math.max(...heights) * ROW;
  // A tall tree has wider columns for its steep edges.
  const across = height > WINDOW.height ? 96 : 42;
  const places = new Map(
    cells.map(({ number, column, row }) => {
      const offset = row - (1 + (heights[column] ?? 0)) / 2;
      return [number, [(column + 0.5) * across, height / 2 + offset * ROW] as const];
    }),
  );
  return { places, width: columns * across, height, zoom: across > 42 ? 1.3 : 1.8 };
}

function around(middle: number, whole: number, most: number) {
  const size = Math.min(whole, most);
  return { start: Math.max(0, Math.min(middle - size / 2, whole - size)), size };
}

export function Tree({ all, nodes, way, current, twins, shown, label, nameOf, pick }: TreeProps) {
  const { places, width, height, zoom } = useMemo(() => layOut(all), [all]);
  const [x, y] = places.get(shown) ?? [0, 0];
  const [across, down] = [around(x, width, WINDOW.width), around(y, height, WINDOW.height)];
  const edge = (from: number, to: number) => `M${places.get(from)}L${places.get(to)}`;
  const branches = (some: Node[]) =>
    some.map(({ parent, number }) => (parent ? edge(parent.number, number) : "")).join("");
  const stageOf = (node: Node | undefined) =>
    !node
      ? "unmet"
      : node.stage !== "cut" && (node === current || way.includes(node))
        ? "current"
        : node.stage;

  function onKeyDown(event: KeyboardEvent): void {
    const [change] = arrowKeyStep(event) ?? [];
    if (!change) return;
    event.preventDefault();
    const numbers = [...nodes.keys()];
    pick(numbers[numbers.indexOf(shown) + change] ?? shown);
  }

  return (
    <div class="tree" tabIndex={0} role="group" aria-label={label} onKeyDown={onKeyDown}>
      <svg
        viewBox={`${across.start} ${down.start} ${across.size} ${down.size}`}
        style={{ maxWidth: `${across.size * zoom}px` }}
        aria-hidden="true"
      >
        <path d={branches([...nodes.values()])} />
        <path class="twins" d={twins.map((twin) => edge(current?.number ?? 0, twin)).join("")} />
        <path class="way" d={branches(way)} />
        {[...places].map(([number, place]) => {
          const node = nodes.get(number);
          return (
            Math.abs(place[1] - y) < WINDOW.height && (
              // biome-ignore lint/a11y/noStaticElementInteractions: the arrow keys do the same
              <g
                key={number}
                class={classes(stageOf(node), number === shown && "shown")}
                transform={`translate(${place})`}
                onClick={() => pick(number)}
              >
                <circle r={RADIUS} />
                <text>{node && nameOf(node)}</text>
              </g>
            )
          );
        })}
      </svg>
    </div>
  );
}
