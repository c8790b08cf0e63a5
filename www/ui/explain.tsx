/** Shows the panels of `explain` and `exercise`, whose code is downloaded when it is first needed. */

import { useHost } from "./host.js";
import { useOnDemand } from "./on-demand.js";

const useTeachingPanels = () => useOnDemand(useHost().puzzle.loadTeaching ?? false);

export function Exercise() {
  const panels = useTeachingPanels();
  return panels && <panels.Exercise />;
}

export function Explain() {
  const panels = useTeachingPanels();
  return panels && <panels.Figures />;
}
