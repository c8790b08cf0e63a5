/** The controls for playing by hand, the same for both puzzles. */

import { rewind } from "../state/actions.js";
import type { Hint } from "../state/hints.js";
import { isAtGoal } from "../state/scene.js";
import { elementText as text } from "../text/element.js";
import { Button } from "./controls.js";
import { useHost, useKeys } from "./host.js";
import { noWinWords } from "./words.js";

export function HandControls() {
  const { store, scene, puzzle, say } = useHost();
  const { board, step, settings } = scene;
  const hasHints = settings.controls === "all";
  const hint = store.hints.current;
  const plan = hint?.verdict?.plan;
  const planWords = plan
    ? puzzle.describePlan?.(plan.score, plan.moves.length > 0, scene, say)
    : "";
  useKeys(({ key }) => {
    if (key === "?" && hasHints) store.hints.ask();
    return key === "?" && hasHints;
  });

  function hintWords({ isSearching, move, verdict }: Hint): string {
    if (isSearching) return say(text.searching);
    if (move && board) return say(text.hintIs, { words: puzzle.describe(move, board, scene, say) });
    if (planWords) return planWords;
    if (verdict?.status !== "unsolvable") return say(text.unknown);
    return say(scene.solveOptions.allow ? text.outOfReach : text.unsolvable);
  }

  return (
    <div class="stack tight">
      <div class="row fill" data-keep-in-view>
        {/* With `controls="all"`, which also allows hints, Undo is in the toolbar instead. */}
        {!hasHints && (
          <Button repeats icon="undo" isDisabled={!store.canUndo} onPress={() => store.undo()}>
            {say(text.undo)}
          </Button>
        )}
        <Button icon="restart" isDisabled={step === 0} onPress={() => store.act(rewind, 0)}>
          {say(text.restart)}
        </Button>
        {hasHints && (
          <Button icon="hint" isDisabled={isAtGoal(scene)} onPress={() => store.hints.ask()}>
            {say(text.hint)}
          </Button>
        )}
      </div>
      <p class="hint" role="status">
        {hint && hintWords(hint)}
      </p>
      <p class="note">
        {hint?.move && hint.verdict?.plan
          ? say(text.hintPlan, { verdict: noWinWords(hint.verdict, say), plan: planWords ?? "" })
          : say(puzzle.text.handHelp)}
      </p>
    </div>
  );
}
