/** A page's deep searches for cubes, what they would cost, and the tables that they save. */

import { deleteAllChunks, savedChunks } from "../../runtime/chunks.js";
import { mainLane, type Running } from "../../runtime/client.js";
import { Lane } from "../../runtime/lane.js";
import type { CubeReport, Forecast, Metric } from "../../runtime/types.js";
import { Crew, ladderOf } from "./crew.js";
import type { CubeSearch } from "./cube-part.js";
import { DeepSearch } from "./deep-search.js";
import { deviceMeans, forgetDeaths, meansWithin, watchForDeath } from "./device.js";
import { chooseSplit, sizeOfChunks } from "./split.js";

/** How long the deep table stays in memory for a proof that may follow. */
const LINGER_MS = 60_000;

/** Shared by all elements. */
const crew = new Crew(mainLane, () => new Lane());
let deepSearches = 0;
let releasing: ReturnType<typeof setTimeout> | undefined;

/** A person's proof takes what the device can spare, and a script's what its options say. */
export function searchDeeply(search: CubeSearch, isPersons: boolean): Running<CubeReport> {
  const means = isPersons ? deviceMeans() : meansWithin(search.options.memory_mb);
  const deep = new DeepSearch(search, crew, means, ({ memory_mb }) => {
    if (isPersons) watchForDeath(memory_mb, deep.result);
  });
  deepSearches++;
  clearTimeout(releasing);
  const leave = () => {
    if (--deepSearches > 0) return;
    crew.dismiss();
    if (crew.hasDeepTable) releasing = setTimeout(() => crew.release(), LINGER_MS);
  };
  return { stop: deep.stop, result: deep.result.finally(leave) };
}

/** What a proof from this outlook on would take. */
export const forecastProof = async (metric: Metric, outlook: Forecast | undefined) =>
  chooseSplit(ladderOf(metric), await deviceMeans(), outlook);

export async function savedMegabytes(): Promise<number> {
  const saved = await savedChunks().catch(() => []);
  return sizeOfChunks(saved, [...ladderOf("half"), ...ladderOf("quarter")]);
}

/** It also forgets any death, so that a device gets another chance. */
export async function deleteTables(): Promise<void> {
  crew.release();
  forgetDeaths();
  await deleteAllChunks().catch(() => {});
}
