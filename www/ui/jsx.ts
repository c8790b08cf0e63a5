/**
 * Declares the two elements for JSX in React, Preact and libraries that use the global namespace.
 */

import type { FewestCubeElement, FewestGapElement } from "./element-types.js";

type NotProps = "ready" | "position" | "sequence" | "solve" | "cancel" | "play" | "pause" | "seek";

/** An element's own properties are type-checked, and any other prop is allowed. */
export type Props<Own> = Partial<Omit<Own, keyof HTMLElement | NotProps>> & Record<string, unknown>;

export interface FewestElements {
  "fewest-cube": Props<FewestCubeElement>;
  "fewest-gap": Props<FewestGapElement>;
}

declare global {
  namespace JSX {
    interface IntrinsicElements extends FewestElements {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends FewestElements {}
  }
}

// @ts-expect-error React is not installed here. A declaration file may name a module that is missing.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends FewestElements {}
  }
}
