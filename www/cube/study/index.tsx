/** What load.tsx loads. */

import { useHost } from "../../ui/host.js";
import type { Cube } from "../model.js";
import { Alternatives } from "./alternatives.js";
import { GoalNotes } from "./goal-notes.js";
import { StagePanel } from "./stage-panel.js";

export { GoalInset } from "./goal-notes.js";
export { Options } from "./options.js";
export { outline } from "./outline.js";
export { litByStage } from "./stages.js";
export { default as styles } from "./study.css?inline";

export function Notes() {
  const { scene } = useHost<Cube>();
  return (
    <>
      <GoalNotes />
      {scene.mode === "solution" && scene.board && (
        <>
          <StagePanel />
          <Alternatives />
        </>
      )}
    </>
  );
}
