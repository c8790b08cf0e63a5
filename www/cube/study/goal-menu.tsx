/** Choosing the cube to reach. */

import { useLayoutEffect, useState } from "preact/hooks";
import { asFewestError, type FewestError } from "../../runtime/errors.js";
import { newPuzzle } from "../../state/actions.js";
import { cubeText as text } from "../../text/cube.js";
import { goalNames, studyText } from "../../text/study.js";
import { Button, Complaint, Labelled, Select, VERBATIM, when } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import type { Cube } from "../game.js";
import { choicesOf, PATTERNS } from "../patterns.js";
import { schemeOf, solvedIn } from "../space.js";
import { readGoal } from "../terms.js";
import { GoalPainter } from "./goal-painter.js";
import { chooseGoal } from "./painting.js";

const OTHER = "other";
const PAINT = "paint";

export function Goal() {
  const { store, scene, say, describeError } = useHost<Cube>();
  const { board } = scene;
  const { goal = "" } = scene.doc.setup;
  const { until } = scene.terms;
  const isListed = goal === "" || Object.values(PATTERNS).includes(goal);
  const isPainted = !!scene.doc.own.painted || scene.terms.goal.includes("?");
  /** The way of giving a goal that was chosen in the menu, before any goal has been given by it. */
  const [way, setWay] = useState<string | null>(null);
  const kind = way ?? (isPainted ? PAINT : isListed ? until || goal : OTHER);
  const [typed, setTyped] = useState("");
  useLayoutEffect(() => {
    setTyped(isListed ? "" : goal);
    if (way !== PAINT || until || (isListed && !isPainted)) setWay(null);
  }, [goal, until]);
  const [error, setError] = useState<FewestError | null>(null);
  const solved = board && solvedIn(schemeOf(board.colours));

  function choose(chosen: string): void {
    const isWay = chosen === OTHER || chosen === PAINT;
    setWay(isWay ? chosen : null);
    if (!isWay) store.act(chooseGoal, chosen in goalNames ? { until: chosen } : { goal: chosen });
  }

  function setGoal(written: string): void {
    try {
      // A goal's name means that goal, though some also read as moves.
      const isName = Object.hasOwn(goalNames, written.trim());
      if (!isName) readGoal(written);
      setError(null);
      store.act(chooseGoal, { [isName ? "until" : "goal"]: written.trim() });
    } catch (caught) {
      setError(asFewestError(caught));
    }
  }

  function makeThis(): void {
    store.act(newPuzzle, { cube: solved, goal: board?.colours ?? null });
    store.solver.start({ joinsLast: true });
  }

  return (
    <>
      <Labelled label={say(text.goal)}>
        <Select
          label={say(text.goal)}
          value={kind}
          choices={[
            ["", say(text.solvedGoal)],
            ...Object.entries(goalNames).map(([name, phrase]) => [name, say(phrase)] as const),
            ...choicesOf(PATTERNS, say),
            [PAINT, say(studyText.paintGoal)],
            [OTHER, say(text.otherGoal)],
          ]}
          choose={choose}
        />
      </Labelled>
      {kind === PAINT && <GoalPainter />}
      {kind === OTHER && (
        <>
          <textarea
            {...VERBATIM}
            rows={2}
            value={typed}
            placeholder={say(text.pasteHelp)}
            aria-label={say(text.goalText)}
            aria-describedby="goal-complaint"
            aria-invalid={when(error)}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
          <Complaint id="goal-complaint" words={error !== null && describeError(error)} />
          <Button press={() => setGoal(typed)}>{say(text.setGoal)}</Button>
        </>
      )}
      <Button off={!board || board.colours === solved} press={makeThis}>
        {say(text.makeThis)}
      </Button>
    </>
  );
}
