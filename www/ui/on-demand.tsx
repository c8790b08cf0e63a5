/** Drawing parts of the page that are loaded on demand, and recovering when one fails to load. */

import type { ComponentType } from "preact";
import { useContext } from "preact/hooks";
import { loadOnDemand } from "../runtime/on-demand.js";
import { elementText } from "../text/element.js";
import type { Say } from "../text/say.js";
import { Button } from "./controls.js";
import { useJob } from "./hooks.js";
import { HostContext } from "./host.js";

/** The modules that have arrived, by the function that imports them. */
const loadedModules = new WeakMap<object, unknown>();

/**
 * Returns a module once it has loaded, and `null` until then or while `importModule` is false.
 * Define `importModule` outside the component, since the function itself is the cache key.
 */
export function useOnDemand<Module>(importModule: false | (() => Promise<Module>)): Module | null {
  const isMissing = importModule && !loadedModules.has(importModule);
  // Any change of the document clears the element's error, so a failed import is then tried again.
  const doc = useContext(HostContext)?.scene.doc;
  const { result } = useJob(
    isMissing && (() => ({ result: loadOnDemand(importModule), stop() {} })),
    [doc],
  );
  if (!importModule) return null;
  if (result) loadedModules.set(importModule, result);
  return (loadedModules.get(importModule) as Module | undefined) ?? null;
}

/** Makes a component that loads the real one when it is first drawn, and is empty until then. */
export function onDemand<Props extends object>(
  importComponent: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return (props) => {
    const Component = useOnDemand(importComponent);
    return Component && <Component {...props} />;
  };
}

/** Offer this only on the site's own pages, which bring a person's work back after a reload. */
export const ReloadButton = ({ say }: { say: Say }) => (
  <Button icon="restart" onPress={() => location.reload()}>
    {say(elementText.reload)}
  </Button>
);
