/** The options that say what to look for: the method, the goal, the turns and how many solutions. */

import { useState } from "preact/hooks";
import { changeSetup } from "../../state/actions.js";
import { attempt } from "../../state/helpers.js";
import { methodNames, studyText as text } from "../../text/study.js";
import { Complaint, Labelled, Select, Toggle, VERBATIM, when } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { MOST_SOLUTIONS } from "../document.js";
import type { Cube } from "../model.js";
import { readSolveOptions } from "../solve-options.js";
import { chooseMethod } from "./choose-method.js";
import { Goal } from "./goal-menu.js";

const USUAL_TURNS = ["R U", "R U F", "R U D", "R U L", "M U", "R r U M", "U D R2 L2 F2 B2"];

export function Options() {
  const { store, scene, say } = useHost<Cube>();
  const { solveOptions } = scene;

  /** An attribute may hold a number that the menu does not offer. */
  const numbers = (name: "solutions" | "slack", offered: string[]) => (
    <Labelled label={say(text[name])}>
      <Select
        label={say(text[name])}
        value={solveOptions[name]}
        choices={[...new Set(["", ...offered, solveOptions[name]])].map((n) => [
          n,
          say(text[n ? (`${name}Choice` as const) : (`${name}Usual` as const)], { n: Number(n) }),
        ])}
        choose={(n) => store.act(changeSetup, { [name]: n || null })}
      />
    </Labelled>
  );

  return (
    <>
      <Labelled label={say(text.method)}>
        <Select<string>
          label={say(text.method)}
          value={solveOptions.method}
          choices={Object.entries({ "": text.noMethod, ...methodNames }).map(([method, name]) => [
            method,
            say(name),
          ])}
          choose={(method) => chooseMethod(store, method)}
        />
      </Labelled>
      <Goal />
      {solveOptions.until && (
        <Toggle
          label={say(text.anywhere)}
          on={!!solveOptions.anywhere}
          change={(on) => store.act(changeSetup, { anywhere: on ? "" : null })}
        />
      )}
      <AllowedTurns />
      {numbers("solutions", ["10", String(MOST_SOLUTIONS)])}
      {solveOptions.solutions && numbers("slack", ["1", "2", "3"])}
    </>
  );
}

/**
 * The field for the `allow` option. Valid text applies as it is typed. If it applied when the field
 * lost the focus, the panels would move during the press on Solve, and the press would be lost.
 */
function AllowedTurns() {
  const { store, scene, say } = useHost<Cube>();
  const { allow: applied = "" } = scene.doc.setup;
  const [draft, setDraft] = useState({ applied, text: applied });
  const [showsError, setShowsError] = useState(false);
  // Undo or an attribute may have changed the option since the person typed.
  const typed = draft.applied === applied ? draft.text : applied;
  const isValid = (allow: string) => attempt(() => readSolveOptions({ allow })).error === null;
  const isBad = showsError && !isValid(typed);

  function handleInput(written: string): void {
    const allow = isValid(written) ? written.trim() : applied;
    setDraft({ applied: allow, text: written });
    setShowsError(false);
    if (allow !== applied) store.actInRun("allow", changeSetup, { allow: allow || null });
  }

  return (
    <>
      <Labelled label={say(text.turns)}>
        <input
          {...VERBATIM}
          list="usual-turns"
          value={typed}
          placeholder={say(text.anyTurns)}
          aria-describedby="turns-complaint"
          aria-invalid={when(isBad)}
          onInput={({ currentTarget }) => handleInput(currentTarget.value)}
          onChange={() => setShowsError(true)}
        />
      </Labelled>
      <datalist id="usual-turns">
        {USUAL_TURNS.map((turns) => (
          <option key={turns} value={turns} />
        ))}
      </datalist>
      <Complaint id="turns-complaint" words={isBad && say(text.badTurns)} />
    </>
  );
}
