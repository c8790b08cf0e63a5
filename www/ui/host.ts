/** The host: what an element shares with all its components, through a Preact context. */

import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import type { ErrorFields } from "../runtime/errors.js";
import type { PuzzleTypes } from "../state/model.js";
import type { Scene } from "../state/scene.js";
import type { Store } from "../state/store.js";
import type { Language, Say } from "../text/say.js";
import type { Fit } from "./fit.js";
import type { Puzzle } from "./puzzle.js";

/** Returns true if it acted on the key, so that no other handler gets it. */
export type KeyHandler = (event: KeyboardEvent) => boolean | undefined;

export interface Host<P extends PuzzleTypes = PuzzleTypes> {
  store: Store<P>;
  scene: Scene<P>;
  puzzle: Puzzle<P>;
  language: Language;
  /** Gives a phrase in the element's language. */
  say: Say;
  describeError(error: ErrorFields): string;
  /** Says something to screen readers. */
  announce(words: string): void;
  keys: Set<KeyHandler>;
  root: ShadowRoot;
  /** How the element is fitted into a height that its page has given it. */
  fit: Fit;
}

export const HostContext = createContext<Host | null>(null);

/** A puzzle's parts are only ever drawn inside that puzzle's element. */
export const useHost = <P extends PuzzleTypes = PuzzleTypes>() =>
  useContext(HostContext) as unknown as Host<P>;

/** Calls `handle` for keys pressed anywhere in the element, except in form fields and figures. */
export function useKeys(handle: KeyHandler): void {
  const { keys } = useHost();
  useLayoutEffect(() => {
    keys.add(handle);
    return () => keys.delete(handle);
  });
}

/** Whether Ctrl is held, or ⌘ on a Mac. */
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
