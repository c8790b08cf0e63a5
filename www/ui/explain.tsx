/** Shows the panels of `explain` and `exercise`, whose code is downloaded when it is first needed. */

import { useLoaded } from "./hooks.js";
import { useHost } from "./host.js";

const useTeachingPanels = () => useLoaded(useHost().puzzle.loadTeaching ?? false);

export function Exercise() {
  const panels = useTeachingPanels();
  return panels && <panels.Exercise />;
}

export function Explain() {
  const panels = useTeachingPanels();
  return panels && <panels.Figures />;
}
