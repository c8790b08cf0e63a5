/** What every part of an element can reach. */

import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { ErrorFields } from "../runtime/errors.js";
import type { PuzzleTypes } from "../state/model.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import type { Language, Say } from "../text/say.js";
import type { Puzzle } from "./puzzle.js";

/** True if it has used the key. */
export type KeyHandler = (event: KeyboardEvent) => boolean | undefined;

export interface Host<P extends PuzzleTypes = PuzzleTypes> {
  store: Store<P>;
  scene: Scene<P>;
  puzzle: Puzzle<P>;
  language: Language;
  say: Say;
  describeError(error: ErrorFields): string;
  /** Says something to screen readers. */
  announce(words: string): void;
  keys: Set<KeyHandler>;
  root: ShadowRoot;
}

export const HostContext = createContext<Host | null>(null);

/** A puzzle's parts are only ever drawn inside that puzzle's element. */
export const useHost = <P extends PuzzleTypes = PuzzleTypes>() =>
  useContext(HostContext) as unknown as Host<P>;

/** Hears keys wherever the focus is in the element, fields apart. */
export function useKeys(handle: KeyHandler): void {
  const { keys } = useHost();
  useLayoutEffect(() => {
    keys.add(handle);
    return () => keys.delete(handle);
  });
}

export const isCommand = ({ ctrlKey, metaKey }: KeyboardEvent) => ctrlKey || metaKey;

export const isWithin = ({ target }: Event, selector: string) =>
  (target as Element).closest(selector) !== null;

const ARROWS: Record<string, readonly [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const arrowKeyStep = ({ key }: KeyboardEvent) => ARROWS[key];
