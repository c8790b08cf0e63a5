/** The parts of a case that the stage panel, the practice panel and the guide share. */

import { Fragment } from "preact";
import type { CaseDescription } from "../../runtime/types.js";
import { algorithmMeanings, caseWords } from "../../text/cases.js";
import type { Say } from "../../text/say.js";
import { algorithmNames, studyText as text } from "../../text/study.js";
import { centreOf } from "../space.js";
import { colourName } from "../words.js";

/** Fills in `{top}` and `{bottom}` with the colours of a cube's centres. */
export const sayAbout =
  (colours: string, say: Say): Say =>
  (phrase, values) =>
    say(phrase, {
      top: colourName(colours.charAt(centreOf("U")), say),
      bottom: colourName(colours.charAt(centreOf("D")), say),
      ...values,
    });

interface CaseProps {
  description: CaseDescription;
  /** It must know the colours; see `sayAbout`. */
  say: Say;
}

/** The case's name, how to recognise it and how to hold the cube. */
export function CaseWords({ description, say }: CaseProps) {
  const { name, see, hold } = caseWords[description.name];
  return (
    <p class="case-words">
      <b>{say(text.caseTitle, { name: say(name) })}</b>
      <span class="case-see">{say(see)}</span> <span class="case-hold">{say(hold)}</span>
    </p>
  );
}

/** The case's moves, with each algorithm under its name. `due` is the index of the next one. */
export function CaseMoves({ description, say, due = -1 }: CaseProps & { due?: number }) {
  const { moves, algorithms } = description;
  // The moves are cut into runs wherever a named algorithm starts or ends.
  const starts = [0, ...algorithms.flatMap(({ start, end }) => [start, end])];
  const bounds = [...new Set([...starts, moves.length])];
  return (
    moves.length > 0 && (
      <p class="case-moves">
        {bounds.slice(0, -1).map((start, at) => {
          const name = algorithms.find((run) => run.start === start)?.name;
          return (
            <span key={start} class="case-run">
              {name && <small>{say(algorithmNames[name])}</small>}
              <span>
                {moves.slice(start, bounds[at + 1]).map((move, offset) => (
                  <Fragment key={offset}>
                    <b class={start + offset === due ? "due" : undefined}>{move}</b>{" "}
                  </Fragment>
                ))}
              </span>
            </span>
          );
        })}
      </p>
    )
  );
}

export const CaseResult = ({ description, say }: CaseProps) => (
  <p class="case-result">{say(caseWords[description.name].result)}</p>
);

/** What the names of the case's algorithms mean. */
export function AlgorithmMeanings({ description, say }: CaseProps) {
  const meanings = Object.entries(algorithmMeanings)
    .filter(([name]) => description.algorithms.some((run) => run.name === name))
    .map(([, meaning]) => say(meaning));
  return meanings.length > 0 && <p class="note">{meanings.join(" ")}</p>;
}
