/** Small texts in `localStorage` and `sessionStorage`. Either may be refused or full, so nothing throws. */

export interface KeyValueStorage {
  keys(): string[];
  get(key: string): string | null;
  /** `null` removes the key. */
  set(key: string, text: string | null): void;
}

function guarded(name: "localStorage" | "sessionStorage"): KeyValueStorage {
  function attempt<Value>(work: (storage: Storage) => Value): Value | null {
    try {
      return work(globalThis[name]);
    } catch {
      return null;
    }
  }
  return {
    keys: () => attempt(Object.keys) ?? [],
    get: (key) => attempt((storage) => storage.getItem(key)),
    set: (key, text) =>
      attempt((storage) => (text === null ? storage.removeItem(key) : storage.setItem(key, text))),
  };
}

/** Shared by all tabs. It holds preferences, and the work that earlier releases stored. */
export const siteStorage = guarded("localStorage");

/** Private to this tab, and kept through a reload. */
export const tabStorage = guarded("sessionStorage");
