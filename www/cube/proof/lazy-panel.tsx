/** The panels about proofs, which are loaded when they are first shown. */

import { useLoaded } from "../../ui/hooks.js";

const usePanels = () => useLoaded(() => import("./panel.js"));

export function Proof() {
  const panels = usePanels();
  return panels && <panels.Proof />;
}

export function SavedTables() {
  const panels = usePanels();
  return panels && <panels.SavedTables />;
}
