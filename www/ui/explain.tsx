/** Shows the panels of `explain` and `exercise`, whose code is downloaded when it is first needed. */

import { useLayoutEffect } from "preact/hooks";
import { type Host, useHost } from "./host.js";
import { useOnDemand } from "./on-demand.js";

const useTeachingPanels = () => useOnDemand(useHost().puzzle.loadTeaching ?? false);

/**
 * Downloads an element's teaching code before the element is seen, since printing cannot wait for
 * it. For a lab the WebAssembly module is loaded too, because the student's code has to be read
 * from storage first.
 */
export function useTeachingAhead({ store, scene, puzzle }: Host): void {
  const { explain, exercise } = scene.settings;
  useOnDemand((explain !== null || !!exercise) && (puzzle.loadTeaching ?? false));
  const hasLab = exercise === "heuristic" || /\blab\b/i.test(explain ?? "");
  useLayoutEffect(() => {
    if (hasLab) store.loadModule();
  }, [hasLab]);
}

export function Exercise() {
  const panels = useTeachingPanels();
  return panels && <panels.Exercise />;
}

export function Explain() {
  const panels = useTeachingPanels();
  return panels && <panels.Figures />;
}
