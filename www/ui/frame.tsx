/** An element's shadow root: its styles, its error, and all that its parts share. */

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { changeSetup, invalidAttribute } from "../state/actions.js";
import type { Store } from "../state/store.js";
import { elementText as text } from "../text/element.js";
import { chooseLanguage, languageTag, sayIn } from "../text/say.js";
import controlStyles from "./controls.css?inline";
import { Button, classes, useSingleTaps } from "./controls.js";
import { Exercise, useTeachingAhead } from "./explain.js";
import { useFit } from "./fit.js";
import fittedStyles from "./fitted.css?inline";
import frameStyles from "./frame.css?inline";
import { useRedraw } from "./hooks.js";
import { type Host, HostContext, isWithin, type KeyHandler } from "./host.js";
import { ReloadButton, useOnDemand } from "./on-demand.js";
import { isForControl, isOnHiddenSlide, pageThroughElement, passOnPaging } from "./paging.js";
import { Panels } from "./panels.js";
import playerStyles from "./player.css?inline";
import printStyles from "./print.css?inline";
import { onPrint, watchForPrinting } from "./printing.js";
import type { Puzzle } from "./puzzle.js";
import { adoptStyles } from "./styles.js";
import tokenStyles from "./tokens.css?inline";
import withoutControls from "./without-controls.css?inline";

const STYLES = tokenStyles + controlStyles + frameStyles + playerStyles + fittedStyles;
const PRINT_STYLES = `${printStyles} @media print { ${withoutControls} }`;

/** An error carries its English message, so the translations are loaded only for Chinese. */
const loadTranslator = () => import("../text/describe-error.js");

export function Frame({ store, puzzle, root }: { store: Store; puzzle: Puzzle; root: ShadowRoot }) {
  const redraw = useRedraw();
  const keys = useMemo(() => new Set<KeyHandler>(), []);
  const [spoken, speak] = useState({ words: "", count: 0 });
  const singleTaps = useSingleTaps();
  useLayoutEffect(() => {
    store.listeners.add(redraw);
    return () => store.listeners.delete(redraw);
  }, []);
  useLayoutEffect(() => {
    watchForPrinting(root.ownerDocument.defaultView);
    return onPrint((isPrinting) => isPrinting && store.loadModuleNow());
  }, []);
  for (const css of [STYLES, puzzle.styles, PRINT_STYLES]) adoptStyles(root, css);

  const { scene } = store;
  const { lang, theme, editable } = scene.settings;
  const language = chooseLanguage(lang ? [lang] : navigator.languages);
  const say = sayIn(language);
  const announce = (words: string) => speak(({ count }) => ({ words, count: count + 1 }));
  const translator = useOnDemand(language === "zh" && loadTranslator);
  const describeError: Host["describeError"] = (error) =>
    translator?.describeError(language, error) ?? error.message;
  const { ref, fit } = useFit(root, `${scene.mode} ${scene.doc.id} ${scene.settings.explain}`);
  const host: Host = {
    store,
    scene,
    puzzle,
    language,
    say,
    describeError,
    announce,
    keys,
    root,
    fit,
  };
  useTeachingAhead(host);
  const error = store.loaded ? (scene.attributeError ?? store.error) : store.error;
  const badAttribute = editable && invalidAttribute(scene);

  function offerKey(event: KeyboardEvent): boolean {
    if (isOnHiddenSlide(root.host)) return false;
    pageThroughElement(event, store);
    if (event.defaultPrevented) return true;
    const isElsewhere = isWithin(event, "input, select, textarea, [part=explain]");
    return !isElsewhere && !event.altKey && [...keys].some((handle) => handle(event));
  }

  function dispatchKey(event: KeyboardEvent): void {
    const isUsed = offerKey(event);
    if (isUsed) event.preventDefault();
    else passOnPaging(event);
    // A slide deck would turn its page on the same key.
    if (isUsed || isForControl(event)) event.stopPropagation();
  }

  return (
    <HostContext.Provider value={host}>
      <div
        ref={ref}
        class={classes("frame themed", scene.model.name, fit.isFitted && "fitted")}
        // A click anywhere in the element gives it the keys.
        tabIndex={-1}
        part="frame"
        role="group"
        lang={languageTag(language)}
        aria-label={say(puzzle.text.title)}
        data-theme={theme}
        data-waiting={scene.line || error ? undefined : say(text.loading)}
        onClickCapture={singleTaps}
        onKeyDown={dispatchKey}
      >
        {error && (
          <div class="notice danger row" part="error">
            <p role="alert">{describeError(error)}</p>
            {badAttribute && (
              <Button onPress={() => store.act(changeSetup, { [badAttribute]: null })}>
                {say(text.leaveOut)}
              </Button>
            )}
            {error.code === "load_failed" && root.host.closest("[data-restores-work]") && (
              <ReloadButton say={say} />
            )}
          </div>
        )}
        <div class="unseen" aria-live="polite" aria-atomic="true">
          {/* A new node each time, so that the same words are read again. */}
          <p key={spoken.count}>{spoken.words}</p>
        </div>
        {scene.line && scene.settings.exercise && <Exercise />}
        {(scene.line || (editable && store.loaded)) && <Panels />}
        {puzzle.Dialog && <puzzle.Dialog />}
      </div>
    </HostContext.Provider>
  );
}
