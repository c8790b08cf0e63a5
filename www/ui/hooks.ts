/** Hooks for work that takes time: jobs, loading and animation. */

import { useContext, useLayoutEffect, useMemo, useReducer, useRef } from "preact/hooks";
import type { Running } from "../runtime/client.js";
import type { PuzzleTypes } from "../state/model.js";
import { HostContext, useHost } from "./host.js";
import { onPrint } from "./printing.js";

/** Gives a function that makes the calling component render again. */
export function useRedraw(): () => void {
  const [, bump] = useReducer<number, void>((count) => count + 1, 0);
  return bump;
}

/** The state of work that runs in a worker, such as a search. */
export interface Job<Report> {
  /** The latest progress report, or the result once the job has ended. */
  report: Report | null;
  result: Report | null;
  error: unknown;
  running: boolean;
  stop(): void;
}

/**
 * Runs a job for a component, unless `start` is false or null. When one of `dependencies` changes,
 * the job is stopped, its reports are dropped, and a new job starts.
 */
export function useJob<Report>(
  start: false | null | ((progress: (report: Report) => void) => Running<Report>),
  dependencies: unknown[],
): Job<Report> {
  const redraw = useRedraw();
  const host = useContext(HostContext);
  const job = useMemo(
    (): Job<Report> => ({ report: null, result: null, error: null, running: !!start, stop() {} }),
    [!start, ...dependencies],
  );
  useLayoutEffect(() => {
    if (!start) return;
    let isWanted = true;
    const learn = (changes: Partial<Job<Report>>) => {
      if (!job.running) return;
      Object.assign(job, changes);
      if (isWanted) redraw();
    };
    const { result, stop, finishNow } = start((report) => learn({ report }));
    job.stop = stop;
    result.then(
      (report) => learn({ report, result: report, running: false }),
      (error: unknown) => {
        learn({ error, running: false });
        if (isWanted) host?.store.fail(error);
      },
    );
    const stopListening = onPrint((isPrinting) => {
      const report = isPrinting && job.running && finishNow?.();
      if (report) learn({ report, result: report, running: false });
    });
    return () => {
      stopListening();
      isWanted = false;
      stop();
    };
  }, [job]);
  return job;
}

export const prefersReducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * The progress of an animation, eased from 0 to exactly 1. It restarts whenever `subject` changes,
 * and the component renders on every frame until it ends. With no `subject` it is 1.
 */
export function useProgress(subject: unknown, milliseconds: number): number {
  const redraw = useRedraw();
  const { root } = useHost();
  const [start, length] = useMemo(
    () => [performance.now(), subject && !prefersReducedMotion() ? milliseconds : 0],
    [subject],
  );
  const part = length > 0 ? Math.min(1, (performance.now() - start) / length) : 1;
  useLayoutEffect(() => {
    const view = root.ownerDocument.defaultView;
    const frame = part < 1 && view?.requestAnimationFrame(() => redraw());
    return () => frame && view?.cancelAnimationFrame(frame);
  });
  return easeInOut(part);
}

export const easeInOut = (part: number) => part * part * (3 - 2 * part);

export const between = (from: number, to: number, progress: number) =>
  from + (to - from) * progress;

/** A step to animate. `before` is the board that `move` is made on, whichever way it runs. */
export interface Motion<P extends PuzzleTypes> {
  move: P["move"];
  before: P["board"];
  reverse: boolean;
  milliseconds: number;
}

/**
 * The move to animate, if the board to draw is one move before or after the one drawn last. The
 * store already holds the new step while the animation runs.
 */
export function useMotion<P extends PuzzleTypes>(): Motion<P> | null {
  const { scene } = useHost<P>();
  const drawn = useRef(scene);
  const from = drawn.current;
  drawn.current = scene;
  return useMemo(() => {
    const earlier = Math.min(from.step, scene.step);
    const reverse = scene.step < from.step;
    const before = scene.line?.boards[earlier];
    const move = (reverse ? from : scene).line?.moves[earlier];
    const isNeighbour =
      Math.abs(scene.step - from.step) === 1 &&
      from.doc.id === scene.doc.id &&
      from.line?.boards[earlier]?.position === before?.position;
    const milliseconds = scene.model.moveMilliseconds / scene.settings.speed;
    return isNeighbour && before && move ? { move, before, reverse, milliseconds } : null;
  }, [scene.step, scene.board?.position, scene.doc.id]);
}
