/** Helpers and small components that all figures share. */

import { type ComponentChildren, createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { finishable } from "../../runtime/finishable.js";
import { temporaryWorker } from "../../runtime/temporary-worker.js";
import type { ErrorFields, Result } from "../../runtime/types.js";
import type { PuzzleTypes } from "../../state/model.js";
import { solveStart } from "../../state/scene.js";
import { explainText as text } from "../../text/explain.js";
import type { Say } from "../../text/say.js";
import { classes } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { adoptStyles } from "../../ui/styles.js";
import styles from "./figures.css?inline";

export const runTrace = finishable(temporaryWorker());

/** Whether a figure is the one whose step the element holds, so that a script can choose it. */
export const IsLeading = createContext(false);

/** Rounds to two decimals, since a student's heuristic may return any fraction or infinity. */
export const roundEstimate = (value: number) =>
  value < 1e15 ? Math.round(value * 100) / 100 : "∞";

/** Separates thousands with commas, as is usual in both English and Chinese. */
export const formatCount = (count: number) => count.toLocaleString("en");

/**
 * Like `useHost`, but it also adds the figures' styles, and its `say` formats large numbers.
 * `start` is the board from which Solve would search. `searchKey` changes whenever that board or the
 * solve options do.
 */
export function useFigure<P extends PuzzleTypes>() {
  const host = useHost<P>();
  const { scene } = host;
  adoptStyles(host.root, styles);
  const say: Say = (phrase, values = {}) => {
    const formatted = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "number" && value > 999 ? formatCount(value) : value,
    ]);
    return host.say(phrase, Object.fromEntries(formatted));
  };
  const start = (scene.board && scene.line?.boards[solveStart(scene)]) ?? null;
  return { ...host, say, start, searchKey: JSON.stringify([start, scene.solveOptions]) };
}

/** While it has no children, it keeps the last ones hidden in place, so the page does not jump. */
export function KeepSpace({ children }: { children: ComponentChildren }) {
  const last = useRef(children);
  if (children) last.current = children;
  // A figure that is out of date must not tell the element how many steps there are.
  const isLeading = useContext(IsLeading) && !!children;
  return (
    // A click anywhere in the figure focuses it, so that PageUp and PageDown step it.
    <div class={classes("stack", !children && "stale")} tabIndex={-1}>
      <IsLeading.Provider value={isLeading}>{last.current}</IsLeading.Provider>
    </div>
  );
}

export const Captioned = ({
  caption,
  children,
}: {
  caption: string;
  children: ComponentChildren;
}) => (
  <figure class="captioned">
    {children}
    <figcaption class="note">{caption}</figcaption>
  </figure>
);

/** Says in a few words what a search found and whether that is proved. */
export function describeOutcome(
  { status, length, optimal, lower_bound }: Result<unknown>,
  say: Say,
) {
  if (length !== null) return say(optimal ? text.shortest : text.unproved, { n: length });
  if (status === "none_within") return say(text.noneWithin, { n: lower_bound ?? 0 });
  return status === "unsolvable" ? say(text.noWin) : say(text.unfinished, { n: lower_bound ?? 0 });
}

export const ErrorNotice = ({ error }: { error: ErrorFields }) => (
  <p class="notice danger" role="alert">
    {useHost().describeError(error)}
  </p>
);
