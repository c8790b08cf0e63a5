/** Draws a state graph with a search's progress on it. Each status has a shape as well as a colour. */

import type { Vertex } from "../../runtime/types.js";
import { explainText as text } from "../../text/explain.js";
import { classes } from "../../ui/controls.js";
import { useFigure } from "./figure.js";
import { type GraphLayout, MAX_HEIGHT, RADIUS } from "./graph-layout.js";
import type { GraphProgress } from "./graph-progress.js";
import { NodePicker } from "./node-picker.js";

/** In a graph with more arrows than this, all are drawn fainter so that they do not hide the marks. */
const MAX_DARK_ARROWS = 120;
const MAX_ZOOM = 1.5;
const STAR = "M0,-9L2.6,-3.2L8.6,-2.8L4,1.3L5.3,7.3L0,4.2L-5.3,7.3L-4,1.3L-8.6,-2.8L-2.6,-3.2Z";

const LEGEND = {
  unreached: text.unreachedKey,
  queued: text.frontierKey,
  expanded: text.visitedKey,
  current: text.currentKey,
  cut: text.cutKey,
};

type Status = keyof typeof LEGEND;

function Mark({
  status,
  isGoal,
  order,
}: {
  status: Status;
  isGoal?: boolean;
  order?: number | undefined;
}) {
  return (
    <>
      <circle class="target" r={RADIUS + 4} />
      {isGoal && <circle class="goal-ring" r={RADIUS + 3} />}
      {status === "queued" ? (
        <path class="shape" d={`M0,-${RADIUS}L${RADIUS},0L0,${RADIUS}L-${RADIUS},0Z`} />
      ) : (
        <circle class="shape" r={status === "unreached" ? RADIUS / 3 : RADIUS} />
      )}
      {isGoal && !order ? <path class="goal-star" d={STAR} /> : order && <text>{order}</text>}
    </>
  );
}

function statusOf(vertex: number, { visits, frontier, latest }: GraphProgress): Status {
  const visit = visits.get(vertex);
  if (frontier.has(vertex)) return "queued";
  if (!visit) return "unreached";
  if (visit.isCut) return "cut";
  return vertex === latest?.vertex ? "current" : "expanded";
}

interface GraphPictureProps {
  vertices: Vertex[];
  layout: GraphLayout;
  progress: GraphProgress;
  selected: number;
  select(vertex: number): void;
}

export function GraphPicture({ vertices, layout, progress, selected, select }: GraphPictureProps) {
  const { say } = useFigure();
  const { width, height, pointOf, arrow, arrows } = layout;
  const { path, visits } = progress;
  const pathArrows = path.slice(1).map((vertex, index) => arrow(path[index] ?? 0, vertex));
  return (
    <NodePicker
      class="graph"
      label={say(text.graphLabel, { n: vertices.length })}
      numbers={[...vertices.keys()]}
      {...{ selected, select }}
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ maxWidth: `${Math.min(MAX_ZOOM, MAX_HEIGHT / height) * width}px` }}
        aria-hidden="true"
      >
        <path
          class="edges"
          d={arrows.join("")}
          opacity={Math.min(1, Math.sqrt(MAX_DARK_ARROWS / arrows.length))}
        />
        <path class="path-edges" d={pathArrows.join("")} />
        {vertices.map(({ is_goal }, vertex) => {
          const [status, { x, y }] = [statusOf(vertex, progress), pointOf(vertex)];
          return (
            // biome-ignore lint/a11y/noStaticElementInteractions: keyboard users select vertices with the arrow keys
            <g
              key={vertex}
              class={classes("mark", status, vertex === selected && "selected")}
              transform={`translate(${x},${y})`}
              onClick={() => select(vertex)}
            >
              <Mark status={status} isGoal={is_goal} order={visits.get(vertex)?.order} />
            </g>
          );
        })}
      </svg>
    </NodePicker>
  );
}

export function GraphLegend({ hasCuts }: { hasCuts: boolean }) {
  const { say } = useFigure();
  const statuses = (Object.keys(LEGEND) as Status[]).filter(
    (status) => hasCuts || status !== "cut",
  );
  const key = (status: Status, name: string, isGoal = false) => (
    <span key={name}>
      <svg viewBox="-19 -19 38 38" aria-hidden="true">
        <g class={classes("mark", status, status === "current" && "selected")}>
          <Mark {...{ status, isGoal }} />
        </g>
      </svg>
      {name}
    </span>
  );
  return (
    <div class="row note legend">
      {statuses.map((status) => key(status, say(LEGEND[status])))}
      {key("unreached", say(text.goalKey), true)}
    </div>
  );
}
