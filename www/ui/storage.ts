/** Small values in the browser's storage, which may be refused, full or damaged. */

import type * as v from "valibot";
import { parseStored } from "../state/saving.js";

function attempt<Value>(work: (storage: Storage) => Value, otherwise: Value): Value {
  try {
    return work(localStorage);
  } catch {
    return otherwise;
  }
}

export const storedKeys = (prefix: string) =>
  attempt((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix)), []);

export const loadValue = <Schema extends v.GenericSchema>(key: string, schema: Schema) =>
  parseStored(
    schema,
    attempt((storage) => storage.getItem(key), null),
  );

/** Says whether it was stored. */
export const saveValue = (key: string, value: unknown) =>
  attempt((storage) => storage.setItem(key, JSON.stringify(value)) ?? true, false);

export const removeValue = (key: string) =>
  attempt((storage) => storage.removeItem(key), undefined);
