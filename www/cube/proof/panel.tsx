/** The offer to prove a solution shortest, with what that costs, and the tables that proofs save. */

import { useEffect, useState } from "preact/hooks";
import type { Metric } from "../../runtime/types.js";
import { proofText as text } from "../../text/proof.js";
import { Button } from "../../ui/controls.js";
import { useJob } from "../../ui/hooks.js";
import { useHost } from "../../ui/host.js";
import { duration } from "../../ui/words.js";
import type { Cube } from "../model.js";
import { deleteTables, forecastProof, savedMegabytes } from "./page-proofs.js";

function formatSize(megabytes: number): string {
  const rounded = Number(megabytes.toPrecision(2));
  return rounded < 1000 ? `${rounded}\u00a0MB` : `${rounded / 1000}\u00a0GB`;
}

/** Gives a promise's value once it has one, and asks again whenever a dependency changes. */
const usePromised = <Value,>(ask: () => Promise<Value>, dependencies: unknown[]) =>
  useJob(() => ({ result: ask(), stop() {} }), dependencies).result;

const deletionListeners = new Set<() => void>();

/** Counts how often the saved tables have been deleted, so that what depends on them is asked again. */
function useDeletions(): number {
  const [deletions, setDeletions] = useState(0);
  useEffect(() => {
    const count = () => setDeletions((before) => before + 1);
    deletionListeners.add(count);
    return () => void deletionListeners.delete(count);
  }, []);
  return deletions;
}

export function Proof() {
  const { store, scene, say } = useHost<Cube>();
  const { solveOptions, verdict } = scene;
  // This panel is never shown for the slice metric, whose searches give no forecast.
  const forecast = usePromised(
    () => forecastProof(solveOptions.metric as Metric, verdict?.details.forecast),
    [verdict, useDeletions()],
  );
  return (
    <>
      <Button onPress={() => store.solver.start({ further: true })}>
        {say(verdict?.stopped_by === "time" ? text.prove : text.goOn)}
      </Button>
      <p class="note">
        {forecast &&
          say(text.cost, {
            duration: duration(forecast.time_ms, say),
            memory: formatSize(forecast.memory_mb),
            storage: formatSize(forecast.storage_mb),
          })}
      </p>
    </>
  );
}

export function SavedTables() {
  const { store, say, announce } = useHost<Cube>();
  const { searching } = store.solver;
  const megabytes = usePromised(savedMegabytes, [searching, useDeletions()]);
  async function remove(): Promise<void> {
    await deleteTables();
    announce(say(text.deleted));
    for (const listener of deletionListeners) listener();
  }
  return megabytes ? (
    <div class="row">
      <Button isDisabled={searching} onPress={remove}>
        {say(text.deleteTables, { size: formatSize(megabytes) })}
      </Button>
    </div>
  ) : null;
}
