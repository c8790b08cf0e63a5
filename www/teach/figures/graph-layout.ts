/** Places a state graph in columns by distance from the start, and shapes its arrows. */

import type { Vertex } from "../../runtime/types.js";

const COLUMN_WIDTH = 44;
const ROW_HEIGHT = 52;
/** The rows of a taller graph move closer together, and its marks shrink with them. */
const MAX_HEIGHT = 420;
const MAX_RADIUS = 14;
/** The greatest radius of a mark, as a share of the height of a row. */
const RADIUS_SHARE = 0.38;
const SWEEPS = 4;

interface Point {
  x: number;
  y: number;
}

export type GraphLayout = ReturnType<typeof layOutGraph>;

/**
 * Gives each vertex a row, counted from the middle of its column. To make few edges cross, it sorts
 * each column again and again by the mean row of its vertices' neighbours: the barycentre heuristic.
 */
function rowsOf(vertices: Vertex[], columns: number[][]): number[] {
  const neighbours = vertices.map(({ successors }) => [...successors]);
  for (const [from, { successors }] of vertices.entries())
    for (const to of successors) neighbours[to]?.push(from);

  const rows: number[] = vertices.map(() => 0);
  function number(column: number[]): void {
    for (const [index, vertex] of column.entries()) rows[vertex] = index - (column.length - 1) / 2;
  }
  function barycentre(vertex: number): number {
    const near = neighbours[vertex] ?? [];
    return near.reduce((sum, each) => sum + (rows[each] ?? 0), 0) / near.length;
  }
  columns.forEach(number);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of [...columns, ...columns.toReversed()])
      number(column.sort((one, other) => barycentre(one) - barycentre(other)));
  }
  return rows;
}

/** The point at `distance` from `from` in the direction of `to`, turned by `angle` radians. */
function towards(from: Point, to: Point, distance: number, angle = 0): Point {
  const direction = Math.atan2(to.y - from.y, to.x - from.x) + angle;
  return { x: from.x + distance * Math.cos(direction), y: from.y + distance * Math.sin(direction) };
}

/** SVG path data for an arrow between two marks. It bends unless it leads to the next column. */
function arrowBetween(from: Point, to: Point, radius: number): string {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const control = towards(middle, to, to.x > from.x ? 0 : 0.6 * COLUMN_WIDTH, Math.PI / 2);
  const tip = towards(to, control, radius + 1);
  const barb = (side: number) => towards(tip, control, radius / 2.5, side * 0.45);
  const at = ({ x, y }: Point) => `${x.toFixed(1)},${y.toFixed(1)}`;
  return `M${at(from)}Q${at(control)} ${at(tip)}M${at(barb(1))}L${at(tip)}L${at(barb(-1))}`;
}

export function layOutGraph(vertices: Vertex[]) {
  const columns: number[][] = [];
  for (const [vertex, { depth }] of vertices.entries())
    columns[depth] = [...(columns[depth] ?? []), vertex];
  const rows = rowsOf(vertices, columns);
  const mostRows = Math.max(...columns.map((column) => column.length));
  const rowHeight = Math.min(ROW_HEIGHT, MAX_HEIGHT / mostRows);
  const [height, radius] = [mostRows * rowHeight, Math.min(MAX_RADIUS, RADIUS_SHARE * rowHeight)];

  const pointOf = (vertex: number): Point => ({
    x: ((vertices[vertex]?.depth ?? 0) + 0.5) * COLUMN_WIDTH,
    y: height / 2 + (rows[vertex] ?? 0) * rowHeight,
  });
  const arrow = (from: number, to: number) => arrowBetween(pointOf(from), pointOf(to), radius);
  const allArrows = vertices
    .flatMap(({ successors }, from) => successors.map((to) => arrow(from, to)))
    .join("");
  return { width: columns.length * COLUMN_WIDTH, height, radius, pointOf, arrow, allArrows };
}
