/** All that a student has put on the contest page, and its store. Files can be long, so that is IndexedDB. */

import { createStore, delMany, get, keys, set } from "idb-keyval";
import * as v from "valibot";
import type { Text } from "../../runtime/types.js";
import { TAB } from "../site/tab.js";

/** A file too long to edit stays as its bytes. */
const File = v.custom<Text>((value) => typeof value === "string" || value instanceof Uint8Array);

const Sheet = v.object({
  problem: v.picklist(["gap", "cube"]),
  input: File,
  submitted: File,
  seed: v.string(),
  cases: v.string(),
  /** Whether these very files are to be judged. Any change to them withdraws it. */
  judged: v.boolean(),
  /** The case in the player, counted from 1; 0 for the first wrong one. */
  shown: v.number(),
});

export type Sheet = v.InferOutput<typeof Sheet>;

export const BLANK_SHEET: Sheet = {
  problem: "gap",
  input: "",
  submitted: "",
  seed: "1",
  cases: "10",
  judged: false,
  shown: 0,
};

const MOST_KEPT = 4;
/** Some browsers leave a request to a refused database unanswered. */
const PATIENCE_MS = 1000;

const store = createStore("fewest-contest", "sheets");

/** This tab's sheet, or else the one that was written last. */
async function read(): Promise<Sheet> {
  const latest = await get<string>("latest", store);
  return v.parse(Sheet, (await get(TAB, store)) ?? (await get(latest ?? "", store)));
}

export const loadSheet = (): Promise<Sheet> =>
  Promise.race([
    read().catch(() => BLANK_SHEET),
    new Promise<Sheet>((resolve) => setTimeout(resolve, PATIENCE_MS, BLANK_SHEET)),
  ]);

/** Says whether it was stored. */
export async function saveSheet(sheet: Sheet): Promise<boolean> {
  try {
    await Promise.all([set(TAB, sheet, store), set("latest", TAB, store)]);
    const others = (await keys<string>(store)).filter((key) => key !== "latest" && key !== TAB);
    await delMany(others.slice(0, -MOST_KEPT), store);
    return true;
  } catch {
    return false;
  }
}
