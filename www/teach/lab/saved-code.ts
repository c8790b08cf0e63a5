/** The reader's code, kept on the device. */

import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { useHost } from "../../ui/host.js";
import { loadValue, removeValue, saveValue } from "../../ui/storage.js";

/** FNV-1a, since the starting code is too long for a key. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * Each lab of each page has its own draft. The starting code is part of its name, so a link shows the
 * code that it carries, and overwrites nobody's work.
 */
function useDraftKey(): string {
  const { root, scene } = useHost();
  const { exercise, nodes, puzzles, code } = scene.settings;
  const task = exercise === "heuristic" && [nodes, puzzles, scene.doc.original[scene.game.source]];
  const name = JSON.stringify([root.ownerDocument.location?.pathname, root.host.id || task, code]);
  return `fewest.1.lab.${scene.game.name}.${hashOf(name)}`;
}

/** `code` is the starting code until the reader changes it. */
export function useDraft(startingCode: string) {
  const key = useDraftKey();
  const stored = useMemo(() => loadValue(key, v.string()), [key]);
  const [edit, setEdit] = useState<{ key: string; code: string; isKept: boolean } | null>(null);
  function write(code: string): void {
    if (code === startingCode) removeValue(key);
    setEdit({ key, code, isKept: code === startingCode || saveValue(key, code) });
  }
  const { code, isKept } =
    edit?.key === key ? edit : { code: stored ?? startingCode, isKept: true };
  return { code, isKept, write };
}
