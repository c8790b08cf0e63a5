/** A bar chart of counts by depth. */

import { formatCount } from "./figure.js";

const HEIGHT = 100;
const MIN_BAR_HEIGHT = 0.8;

export interface BarChartProps {
  counts: number[];
  /** What the chart shows, for screen readers. */
  label: string;
  /** The name of the horizontal axis. */
  axis: string;
  /** The index of the bar to highlight. */
  marked?: number | undefined;
  /** Other counts that the axes must also fit, so that two charts can be compared. */
  alsoFit?: number[];
  /** Draws a line through one item of each bar. Items are numbered from 0 at the bottom. */
  path?: number[] | undefined;
  select?(depth: number): void;
}

export function BarChart({
  counts,
  label,
  axis,
  marked,
  alsoFit = [],
  path,
  select,
}: BarChartProps) {
  const maxCount = Math.max(...counts, ...alsoFit);
  const width = Math.max(counts.length, alsoFit.length);
  const yOf = (count: number) => HEIGHT - Math.max((HEIGHT * count) / maxCount, MIN_BAR_HEIGHT);
  const points = path?.map((item, depth) => `${depth + 0.5} ${yOf(item + 0.5)}`);

  function selectClickedBar({ clientX, currentTarget }: MouseEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    select?.(Math.min(Math.floor(((clientX - box.left) / box.width) * width), counts.length - 1));
  }

  return (
    <div class="bars note">
      <span>{formatCount(maxCount)}</span>
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: keyboard users have a slider beside the chart */}
      <svg
        viewBox={`0 0 ${width} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={label}
        class={select && "selectable"}
        style={{ "--dot": `clamp(3px, ${50 / width}cqw, 9px)` }}
        onClick={selectClickedBar}
      >
        {counts.map((count, depth) => (
          <rect
            key={depth}
            class={depth === marked ? "marked" : ""}
            x={depth + 0.08}
            width={0.84}
            y={yOf(count)}
            height={HEIGHT - yOf(count)}
          />
        ))}
        {points && <path d={`M${points.join("L")}`} />}
        {/* The dots are zero-length lines with round caps, since circles would be stretched. */}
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
