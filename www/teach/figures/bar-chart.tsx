/** A bar chart of counts by depth. */

import { grouped } from "./figure.js";

const HEIGHT = 100;
const LEAST_BAR = 0.8;

export interface BarsProps {
  counts: number[];
  /** What the chart shows, for screen readers. */
  label: string;
  /** The name of the horizontal axis. */
  axis: string;
  marked?: number | undefined;
  /** Other counts to share a scale with. */
  scale?: number[];
  /** A point within each bar, counted from its foot, to join with a line. */
  path?: number[] | undefined;
  pick?(depth: number): void;
}

export function Bars({ counts, label, axis, marked, scale = [], path, pick }: BarsProps) {
  const most = Math.max(...counts, ...scale);
  const width = Math.max(counts.length, scale.length);
  const top = (count: number) => HEIGHT - Math.max((HEIGHT * count) / most, LEAST_BAR);
  const points = path?.map((place, depth) => `${depth + 0.5} ${top(place + 0.5)}`);

  function pickAt({ clientX, currentTarget }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    pick?.(Math.min(Math.floor(((clientX - box.left) / box.width) * width), counts.length - 1));
  }

  return (
    <div class="bars note">
      <span>{grouped(most)}</span>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a slider beside it does the same */}
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        class={pick && "pickable"}
        style={{ "--dot": `clamp(3px, ${50 / width}cqw, 9px)` }}
        onClick={pickAt}
      >
        {counts.map((count, depth) => (
          <rect
            key={depth}
            class={depth === marked ? "marked" : ""}
            x={depth + 0.08}
            width={0.84}
            y={top(count)}
            height={HEIGHT - top(count)}
          />
        ))}
        {points && <path d={`M${points.join("L")}`} />}
        {/* Lines of no length, whose round caps stay round however the chart is stretched. */}
        {points && <path class="dots" d={`M${points.join("h0M")}h0`} />}
      </svg>
      <div class="axis">
        <span>0</span>
        <span>{axis}</span>
        <span>{width - 1}</span>
      </div>
    </div>
  );
}
