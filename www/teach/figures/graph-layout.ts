/** Places a state graph in columns by distance from the start, and shapes its arrows. */

import type { Vertex } from "../../runtime/types.js";

export const RADIUS = 14;
const COLUMN_WIDTH = 44;
const ROW_HEIGHT = 52;
/** The rows of a taller graph move closer together. */
export const MAX_HEIGHT = 420;
/** A column with more vertices than this puts several side by side in each row, so that none overlap. */
const MAX_ROWS = 13;
const MARK_WIDTH = 2 * RADIUS + 2;
/** How far the middle of a bent arrow is pulled aside. */
const BEND = 26;
/** How often the columns are sorted from left to right and back, to reduce crossings. */
const SWEEPS = 4;

interface Point {
  x: number;
  y: number;
}

export type GraphLayout = ReturnType<typeof layOutGraph>;

/**
 * The vertices at each distance, from top to bottom. To make few edges cross, it sorts
 * each column again and again by the mean row of its vertices' neighbours: the barycentre heuristic.
 */
function columnsOf(vertices: Vertex[]): number[][] {
  const columns: number[][] = [];
  for (const [vertex, { depth }] of vertices.entries())
    columns[depth] = [...(columns[depth] ?? []), vertex];
  const neighbours = vertices.map(({ successors }) => [...successors]);
  for (const [from, { successors }] of vertices.entries())
    for (const to of successors) neighbours[to]?.push(from);

  const rows: number[] = vertices.map(() => 0);
  function assignRows(column: number[]): void {
    for (const [index, vertex] of column.entries()) rows[vertex] = index - (column.length - 1) / 2;
  }
  function barycentre(vertex: number): number {
    const near = neighbours[vertex] ?? [];
    return near.reduce((sum, each) => sum + (rows[each] ?? 0), 0) / near.length;
  }
  columns.forEach(assignRows);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const column of [...columns, ...columns.toReversed()])
      assignRows(column.sort((one, other) => barycentre(one) - barycentre(other)));
  }
  return columns;
}

/** The point at `distance` from `from` in the direction of `to`, turned by `angle` radians. */
function towards(from: Point, to: Point, distance: number, angle = 0): Point {
  const direction = Math.atan2(to.y - from.y, to.x - from.x) + angle;
  return { x: from.x + distance * Math.cos(direction), y: from.y + distance * Math.sin(direction) };
}

/** SVG path data for an arrow between two marks. */
function arrowBetween(from: Point, to: Point, isBent: boolean): string {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const control = towards(middle, to, isBent ? BEND : 0, Math.PI / 2);
  const tip = towards(to, control, RADIUS + 1);
  const barb = (side: number) => towards(tip, control, RADIUS / 2.5, side * 0.45);
  const at = ({ x, y }: Point) => `${x.toFixed(1)},${y.toFixed(1)}`;
  return `M${at(from)}Q${at(control)} ${at(tip)}M${at(barb(1))}L${at(tip)}L${at(barb(-1))}`;
}

export function layOutGraph(vertices: Vertex[]) {
  const columns = columnsOf(vertices);
  const mostRows = Math.min(MAX_ROWS, Math.max(...columns.map((column) => column.length)));
  const rowHeight = Math.min(ROW_HEIGHT, MAX_HEIGHT / mostRows);
  const height = mostRows * rowHeight;

  const points: Point[] = [];
  let width = 0;
  for (const column of columns) {
    const perRow = Math.ceil(column.length / MAX_ROWS);
    const middleRow = (Math.ceil(column.length / perRow) - 1) / 2;
    for (const [index, vertex] of column.entries()) {
      points[vertex] = {
        x: width + COLUMN_WIDTH / 2 + (index % perRow) * MARK_WIDTH,
        y: height / 2 + (Math.floor(index / perRow) - middleRow) * rowHeight,
      };
    }
    width += perRow * MARK_WIDTH + (perRow > 1 ? COLUMN_WIDTH : COLUMN_WIDTH - MARK_WIDTH);
  }

  const pointOf = (vertex: number) => points[vertex] as Point;
  const depthOf = (vertex: number) => vertices[vertex]?.depth ?? 0;
  // An arrow that stays in its column or leads back would otherwise run through other marks.
  const arrow = (from: number, to: number) =>
    arrowBetween(pointOf(from), pointOf(to), depthOf(to) <= depthOf(from));
  const arrows = vertices.flatMap(({ successors }, from) =>
    successors.map((to) => arrow(from, to)),
  );
  return { width, height, pointOf, arrow, arrows };
}
