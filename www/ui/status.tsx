/** The status panel: what the search has found and proved, and the buttons that start and stop it. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { switchMode, takeOffer } from "../state/actions.js";
import { offerOf, solveStart } from "../state/scene.js";
import { elementText as text } from "../text/element.js";
import { Button } from "./controls.js";
import { useHost } from "./host.js";
import { summary } from "./words.js";

export function Status() {
  const host = useHost();
  const { store, scene, puzzle, say } = host;
  const { solver } = store;
  const { searching } = solver;
  const { board, verdict, mode, settings, step, made } = scene;
  const [headline, detail = "", tone] = summary(host);
  // The metric is not named until there are moves to count, or a goal has been chosen.
  const { goal, until, allow, adjust, method } = scene.solveOptions;
  const showsOptions =
    board && (verdict || searching || scene.last > 0 || goal || until || allow || adjust);
  const optionWords = showsOptions ? puzzle.describeSolveOptions(scene.solveOptions, say) : "";
  // A shorter solution that is found while someone follows a longer one is offered, and not swapped in.
  const offer = mode === "solution" ? offerOf(scene) : null;
  const hasButtons = settings.controls !== "player";
  const MethodChoice = hasButtons && settings.editable && puzzle.MethodChoice;
  const isUnproved =
    mode === "solution" &&
    verdict &&
    !verdict.optimal &&
    !method &&
    ["solved", "unknown"].includes(verdict.status);
  // A textbook search would only find the same solution again.
  const isFinal =
    verdict?.stopped_by === "memory" ||
    (verdict?.length && scene.solveOptions.algorithm !== "auto");
  const canSearchFurther = isUnproved && hasButtons && !searching && !isFinal;
  // While there is nothing to report, the choice of method takes the place of the words.
  const hidesWords = MethodChoice && headline === say(text.ready) && !optionWords;

  const announced = useRef({ searching, offer });
  useLayoutEffect(() => {
    if (searching !== announced.current.searching)
      host.announce(`${headline} (${optionWords}) ${detail}`);
    else if (offer !== null && announced.current.offer === null) host.announce(detail);
    announced.current = { searching, offer };
  });

  return (
    <div class="status stack tight" data-tone={tone}>
      <div class="status-head">
        <div class={hidesWords ? "unseen" : "status-words"}>
          <p class="status-line">
            <strong class="headline">{headline}</strong>
            <span class="tag">{optionWords}</span>
          </p>
          <p class="note">{detail}</p>
        </div>
        {MethodChoice && <MethodChoice />}
        {hasButtons && <SolveButtons />}
      </div>
      {offer !== null && hasButtons && (
        <div class="notice row">
          <Button variant="primary" onPress={() => store.act(takeOffer)}>
            {say(text.acceptOffer, { n: offer })}
          </Button>
          {step > made.length && <span class="note">{say(text.offerRestarts)}</span>}
        </div>
      )}
      {(canSearchFurther || (searching && verdict)) && (
        <div class="further">
          {puzzle.Further ? <puzzle.Further /> : !searching && <SearchFurtherButton />}
        </div>
      )}
      {isUnproved && !!verdict.length && (
        <div
          class="bounds"
          aria-hidden="true"
          style={{ "--proved": `${(100 * (verdict.lower_bound ?? 0)) / verdict.length}%` }}
        />
      )}
    </div>
  );
}

export function SearchFurtherButton() {
  const { store, say } = useHost();
  return (
    <Button onPress={() => store.solver.start({ further: true })}>{say(text.searchFurther)}</Button>
  );
}

function SolveButtons() {
  const { store, scene, say } = useHost();
  const { solver } = store;
  const { board, verdict, mode, step, made, doc } = scene;
  if (solver.searching) {
    return (
      <Button key="stop" icon="stop" onPress={() => solver.cancel()}>
        {say(text.stop)}
      </Button>
    );
  }
  if (verdict && mode === "solution") return null;
  // An answer that is known already is shown again, with whatever has been proved of it.
  const solveFrom = (from: number) =>
    verdict && from === made.length && step === from && !store.shuffling
      ? store.amend(switchMode, "solution")
      : solver.start(from === solveStart(scene) ? {} : { from });
  const isUnderWay = step > 0 && mode !== "edit" && board;
  return (
    <div class="row">
      {(!isUnderWay || doc.moves === null) && (
        <Button
          variant={!isUnderWay && "primary"}
          isDisabled={!board}
          onPress={() => solveFrom(solveStart(scene))}
        >
          {say(text.solve)}
        </Button>
      )}
      {isUnderWay && (
        <Button variant="primary" onPress={() => solveFrom(step)}>
          {say(text.solveFromHere)}
        </Button>
      )}
    </div>
  );
}
