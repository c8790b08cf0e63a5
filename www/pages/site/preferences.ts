/** Small choices such as the language, kept in `localStorage` as groups of named texts. */

import * as v from "valibot";
import { parseStored } from "../../runtime/storage/parse-stored.js";
import { siteStorage } from "../../runtime/storage/web-storage.js";
import { type Changes, type Texts, withChanges } from "../../state/document.js";

/** Only text comes back, so that a damaged value cannot reach the page as another type. */
const Group = v.record(v.string(), v.fallback(v.nullable(v.string()), null));

export const loadPreferences = (key: string): Texts =>
  withChanges({}, parseStored(Group, siteStorage.get(key)) ?? {});

/** Changes these choices alone, since another tab may have changed the others. */
export const changePreferences = (key: string, changes: Changes) =>
  siteStorage.set(key, JSON.stringify(withChanges(loadPreferences(key), changes)));
