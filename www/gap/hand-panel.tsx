/** The panel beside play by hand, with the coach and the redeals. */

import { gapText as text } from "../text/gap.js";
import { Toggle } from "../ui/controls.js";
import { useHost } from "../ui/host.js";
import { useOnDemand } from "../ui/on-demand.js";
import { boardOf } from "./cards.js";
import type { Gap } from "./model.js";
import { RedealButtons } from "./redeal-controls.js";

const loadCoach = () => import("./coach.js");

export function HandPanel() {
  const { store, scene, say } = useHost<Gap>();
  const { board, line, settings } = scene;
  const Coach = useOnDemand(settings.coach && loadCoach)?.Coach;
  if (!board || !line) return null;
  const { won } = boardOf(board.position);
  // Like hints, the coach gives the answer away, so it is offered only with `controls="all"`.
  const hasCoach = settings.controls === "all";

  return (
    <div class="stack tight">
      {hasCoach && (
        <div class="coach">
          <Toggle
            label={say(text.coach)}
            on={settings.coach}
            change={(on) => store.set({ coach: on ? "" : null })}
          />
          {/* This marks the verdict's place, which must be on screen even before the coach has loaded. */}
          {settings.coach && <div class="verdict-space" data-keep-in-view />}
          {settings.coach && !won && Coach && <Coach line={line} />}
        </div>
      )}
      <RedealButtons />
    </div>
  );
}
