/** All that a beginner needs to solve any cube: how to read the guide, and then the table of cases. */

import { CubeShapes, CubeSvg } from "../../cube/drawing.js";
import { stickerStyles } from "../../cube/paint.js";
import { inColours, solvedIn } from "../../cube/space.js";
import { CasePicture } from "../../cube/study/case-picture.js";
import { CaseMoves, CaseResult, CaseWords, sayAbout } from "../../cube/study/case-words.js";
import { caseTable } from "../../cube/study/cases.js";
import { core } from "../../runtime/client.js";
import type { CaseDescription } from "../../runtime/types.js";
import { algorithmMeanings, SOLVING_STAGES, stageGoals } from "../../text/cases.js";
import { moveWords, guideText as text } from "../../text/guide.js";
import type { Say } from "../../text/say.js";
import { stageNames } from "../../text/study.js";

/** The usual cube with white underneath and green in front. */
const SCHEME = "YOGWRB";
const SOLVED = solvedIn(SCHEME);
const SETTINGS = { letters: false, palette: "standard" } as const;

export function Guide(props: { say: Say }) {
  const say = sayAbout(SOLVED, props.say);
  const paragraph = (name: "pieces" | "holding" | "moves" | "cases" | "slips" | "pictures") => (
    <p>
      <b>{say(text[`${name}Title`])}</b> {say(text[name])}
      {name === "holding" && ` ${say(text.otherColour)}`}
    </p>
  );
  return (
    <article class="guide frame">
      <div class="guide-basics">
        {paragraph("pieces")}
        {paragraph("holding")}
        {paragraph("cases")}
        {paragraph("slips")}
        {paragraph("pictures")}
        {paragraph("moves")}
      </div>
      <Notation say={say} />
      <p class="guide-names">
        <b>{say(text.namesTitle)}</b>{" "}
        {Object.values(algorithmMeanings)
          .map((meaning) => say(meaning))
          .join(" ")}
      </p>
      {SOLVING_STAGES.map((stage, index) => (
        <section key={stage} class="guide-stage">
          <header>
            <h2>
              {index + 1}. {say(stageNames[stage])}
            </h2>
            <p>{say(stageGoals[stage])}</p>
          </header>
          <ol class="guide-cases">
            {caseTable()
              .filter((description) => description.stage === stage)
              .map((description) => (
                <Case key={description.name} description={description} say={say} />
              ))}
          </ol>
        </section>
      ))}
    </article>
  );
}

function Notation({ say }: { say: Say }) {
  const styleOf = stickerStyles({ colours: SOLVED }, SETTINGS, say);
  return (
    <ul class="guide-notation">
      {Object.entries(moveWords).map(([move, words]) => (
        <li key={move}>
          <CubeSvg palette={SETTINGS.palette} label={undefined}>
            <CubeShapes
              styleOf={styleOf}
              letters={false}
              arrow={core().call("replay_cube", SOLVED, move).moves[0]}
            />
          </CubeSvg>
          <b>{move}</b>
          <span>{say(words)}</span>
        </li>
      ))}
    </ul>
  );
}

function Case({ description, say }: { description: CaseDescription; say: Say }) {
  const { view, pictures } = description;
  return (
    <li class="guide-case">
      <div class="guide-pictures">
        {pictures.map(({ facelets }) => (
          <CasePicture
            key={facelets}
            {...{ view, facelets, say }}
            colours={inColours(facelets.replaceAll("x", "?"), SCHEME)}
            settings={SETTINGS}
          />
        ))}
      </div>
      <div>
        <CaseWords description={description} say={say} />
        <div class="guide-action">
          <CaseMoves description={description} say={say} />
          <CaseResult description={description} say={say} />
        </div>
      </div>
    </li>
  );
}
