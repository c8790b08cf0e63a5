/** What every figure draws with. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Result } from "../../runtime/types.js";
import { wholeModuleLane } from "../../runtime/whole-module.js";
import type { Kind } from "../../state/game.js";
import { solveStart } from "../../state/scene.js";
import { explainText as text } from "../../text/explain.js";
import type { Say } from "../../text/say.js";
import { classes } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { adoptStyles } from "../../ui/styles.js";
import styles from "./figures.css?inline";

export const runTrace = wholeModuleLane();

/** An estimate may be a long fraction, or infinite. */
export const rounded = (value: number) => (value < 1e15 ? Math.round(value * 100) / 100 : "∞");

/** With thousands marked, which both languages do alike. */
export const grouped = (count: number) => count.toLocaleString("en");

/** The host, with `start`, the board from which Solve would start, and `subject` to key work on. */
export function useFigure<K extends Kind>() {
  const host = useHost<K>();
  const { scene } = host;
  adoptStyles(host.root, styles);
  const say: Say = (phrase, values = {}) => {
    const readable = Object.entries(values).map(([name, value]) => [
      name,
      typeof value === "number" && value > 999 ? grouped(value) : value,
    ]);
    return host.say(phrase, Object.fromEntries(readable));
  };
  const start = (scene.board && scene.line?.boards[solveStart(scene)]) ?? null;
  return { ...host, say, start, subject: JSON.stringify([start, scene.terms]) };
}

/** Until there is something new to draw, the old drawing keeps its room, unseen. */
export function Drawn({ children }: { children: ComponentChildren }) {
  const last = useRef(children);
  if (children) last.current = children;
  return <div class={classes("stack", !children && "stale")}>{last.current}</div>;
}

export const Exhibit = ({
  caption,
  children,
}: {
  caption: string;
  children: ComponentChildren;
}) => (
  <figure class="exhibit">
    {children}
    <figcaption class="note">{caption}</figcaption>
  </figure>
);

/** What a search found and proved, in a few words. */
export function describeOutcome(
  { status, length, optimal, lower_bound }: Result<unknown>,
  say: Say,
) {
  if (length !== null) return say(optimal ? text.shortest : text.unproved, { n: length });
  return status === "unsolvable" ? say(text.noWin) : say(text.unfinished, { n: lower_bound ?? 0 });
}
