/** The list of saved sheets under the contest page's boxes. */

import { VersionList } from "../../teach/version-list.js";
import "../../teach/version-list.css";
import { contestText as text } from "../../text/contest.js";
import { useAppearance } from "../site/site.js";
import type { SheetSummary } from "./sheet.js";
import { savedSheets } from "./use-sheet.js";

export function EarlierSheets() {
  const { say, language } = useAppearance();
  const describe = ({ problem, preview, generated, inputLength, submittedLength }: SheetSummary) =>
    say(submittedLength > 0 ? text.sheetWithOutput : text.sheetWithoutOutput, {
      problem: say(text[problem]),
      size: Math.ceil(inputLength / 1000),
      preview: generated
        ? say(text.generated, generated)
        : preview + (preview.length < inputLength ? "…" : ""),
    });
  return (
    <VersionList
      work={savedSheets}
      versions={savedSheets.otherVersions.filter(
        ({ summary }) => summary.inputLength + summary.submittedLength > 0,
      )}
      title={text.earlierSheets}
      language={language}
      describe={describe}
      onOpen={(id) => savedSheets.open(id)}
    />
  );
}
