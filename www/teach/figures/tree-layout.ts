/**
 * Places a search tree in a picture of bounded size, with one column for each depth. The picture has
 * no scroll bars, which would catch the mouse wheel while the reader scrolls the page. Instead a tall
 * column leaves nodes out, and a deep tree narrows its far columns, so a whole path is always in view.
 */

import { pathTo, type SearchNode } from "./frames.js";

const MAX_WIDTH = 400;
const MAX_ROWS = 9;
const ROW_HEIGHT = 32;
const COLUMN_WIDTH = 42;
/** A tall tree gets wider columns if there is room, or its edges would be hard to tell apart. */
const WIDE_COLUMN_WIDTH = 96;
/** In a tree that is too deep, this many columns around the selected node keep their width. */
const FULL_COLUMNS = 7;
/** The room below a tall tree for the counts of the nodes that are left out. */
const FOOT_HEIGHT = 16;
export const FULL_RADIUS = 13;
const MIN_RADIUS = 1.5;

export interface Place {
  x: number;
  y: number;
  radius: number;
}

export interface TreeView {
  /** The tree at the end of the round. Its nodes all get room, so that none moves as others appear. */
  finalNodes: Map<number, SearchNode>;
  /** The nodes generated so far. */
  nodes: Map<number, SearchNode>;
  /** The numbers of the nodes that must be in view. A column is centred on the first of them in it. */
  kept: number[];
  selected: number;
}

/** The nodes' numbers by column. In a bidirectional search, the goal's tree grows from the right. */
function columnsOf({ finalNodes, nodes }: TreeView): number[][] {
  const [fromStart, fromGoal]: [number[][], number[][]] = [[], []];
  for (const [number, finalNode] of finalNodes) {
    // A shorter path may later move a node to another depth.
    const path = pathTo(nodes.get(number) ?? finalNode);
    const side = path[0]?.number === 0 ? fromStart : fromGoal;
    while (side.length < path.length) side.push([]);
    side[path.length - 1]?.push(number);
  }
  return [...fromStart, ...fromGoal.reverse()];
}

/** `focus` is the column of the selected node, around which a deep tree keeps its full width. */
function columnWidths(count: number, focus: number, isTall: boolean): number[] {
  if (count * COLUMN_WIDTH <= MAX_WIDTH)
    return Array(count).fill(
      isTall ? Math.min(WIDE_COLUMN_WIDTH, MAX_WIDTH / count) : COLUMN_WIDTH,
    );
  const first = Math.max(0, Math.min(focus - Math.ceil(FULL_COLUMNS / 2), count - FULL_COLUMNS));
  const narrow = (MAX_WIDTH - FULL_COLUMNS * COLUMN_WIDTH) / (count - FULL_COLUMNS);
  const isFull = (column: number) => column >= first && column < first + FULL_COLUMNS;
  return Array.from({ length: count }, (_, column) => (isFull(column) ? COLUMN_WIDTH : narrow));
}

/** The kept nodes of a column and their neighbours, or else those around its latest node. */
function rowsShown(column: number[], { nodes, kept }: TreeView): number[] {
  const centre =
    kept.find((number) => column.includes(number)) ??
    column.findLast((number) => nodes.has(number));
  const centreRow = centre === undefined ? 0 : column.indexOf(centre);
  return column
    .map((number, row) => ({
      number,
      distance: kept.includes(number) ? 0 : Math.abs(row - centreRow),
    }))
    .sort((one, other) => one.distance - other.distance)
    .slice(0, MAX_ROWS)
    .map(({ number }) => number)
    .sort((one, other) => one - other);
}

export function layOutTree(view: TreeView) {
  const columns = columnsOf(view);
  const mostRows = Math.max(...columns.map((column) => column.length));
  const isTall = mostRows > MAX_ROWS;
  const rowsHeight = Math.min(mostRows, MAX_ROWS) * ROW_HEIGHT;
  const focus = columns.findIndex((column) => column.includes(view.selected));
  const widths = columnWidths(columns.length, focus, isTall);

  const places = new Map<number, Place>();
  const omissions: { x: number; y: number; count: number }[] = [];
  let left = 0;
  for (const [index, column] of columns.entries()) {
    const width = widths[index] ?? 0;
    const x = left + width / 2;
    const radius = Math.max(MIN_RADIUS, Math.min(FULL_RADIUS, 0.45 * width));
    const shown = rowsShown(column, view);
    for (const [row, number] of shown.entries()) {
      const y = rowsHeight / 2 + (row - (shown.length - 1) / 2) * ROW_HEIGHT;
      places.set(number, { x, y, radius });
    }
    const count = column.filter((number) => view.nodes.has(number) && !places.has(number)).length;
    if (count > 0 && radius === FULL_RADIUS)
      omissions.push({ x, y: rowsHeight + FOOT_HEIGHT / 2, count });
    left += width;
  }
  return {
    places,
    omissions,
    width: left,
    height: rowsHeight + (isTall ? FOOT_HEIGHT : 0),
    isTall,
  };
}
