/** Draws the states that a search has generated as a tree, with one column for each depth. */

import { classes } from "../../ui/controls.js";
import { pathTo, type SearchNode } from "./frames.js";
import { NodePicker } from "./node-picker.js";
import { FULL_RADIUS, layOutTree, type TreeView } from "./tree-layout.js";

/** A circle this small has no room for a label. */
const MIN_LABELLED_RADIUS = 0.75 * FULL_RADIUS;

interface SearchTreeProps extends Omit<TreeView, "kept"> {
  /** The nodes to highlight. */
  path: SearchNode[];
  current: SearchNode | null;
  /** The numbers of those successors of `current` that had been generated before. */
  duplicates: number[];
  label: string;
  labelOf(node: SearchNode): string;
  select(number: number): void;
}

export function SearchTree(props: SearchTreeProps) {
  const { finalNodes, nodes, path, current, duplicates, selected, label, labelOf, select } = props;
  const pathNodes = [...new Set([...pathTo(current), ...path])];
  // These nodes stay in view when a tall column has to leave some out.
  const kept = [...pathNodes, ...pathTo(nodes.get(selected))].map(({ number }) => number);
  const view = { finalNodes, nodes, kept, selected };
  const { places, omissions, width, height, isTall } = layOutTree(view);

  function edge(from: number, to: number): string {
    const [start, end] = [places.get(from), places.get(to)];
    return start && end ? `M${start.x},${start.y}L${end.x},${end.y}` : "";
  }
  const edgesTo = (children: SearchNode[]) =>
    children.map(({ parent, number }) => (parent ? edge(parent.number, number) : "")).join("");
  function classOf(node: SearchNode | undefined): string {
    if (!node) return "future";
    const isHighlighted = node.status !== "cut" && (node === current || path.includes(node));
    return isHighlighted ? "current" : node.status;
  }

  return (
    <NodePicker class="tree" numbers={[...nodes.keys()]} {...{ label, selected, select }}>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${width * (isTall ? 1.3 : 1.8)}px` }}
        aria-hidden="true"
      >
        <path d={edgesTo([...nodes.values()])} />
        <path
          class="duplicate-edges"
          d={duplicates.map((duplicate) => edge(current?.number ?? 0, duplicate)).join("")}
        />
        <path class="path-edges" d={edgesTo(pathNodes)} />
        {[...finalNodes.keys()].map((number) => {
          const [node, place] = [nodes.get(number), places.get(number)];
          return (
            place && (
              // biome-ignore lint/a11y/noStaticElementInteractions: keyboard users select nodes with the arrow keys
              <g
                key={number}
                class={classes(classOf(node), number === selected && "selected")}
                transform={`translate(${place.x},${place.y})`}
                onClick={() => select(number)}
              >
                <circle r={place.radius} />
                {node && place.radius >= MIN_LABELLED_RADIUS && <text>{labelOf(node)}</text>}
              </g>
            )
          );
        })}
        {omissions.map(({ x, y, count }) => (
          <text key={x} class="omitted" x={x} y={y}>
            +{count}
          </text>
        ))}
      </svg>
    </NodePicker>
  );
}
