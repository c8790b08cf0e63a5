/** The controls that put other code in the editor: an example, the starting code or an earlier version. */

import { labText as text } from "../../text/lab.js";
import { Button, Select } from "../../ui/controls.js";
import { useHost } from "../../ui/host.js";
import { VersionList } from "../version-list.js";
import { codeOf, type Example } from "./examples.js";
import type { SavedCode } from "./saved-code.js";

interface CodeMenuProps {
  saved: SavedCode;
  startingCode: string;
  examples: Example[];
}

export function CodeMenu({ saved, startingCode, examples }: CodeMenuProps) {
  const { say } = useHost();
  const { work, code, isEdited, earlierVersions, isOfThisLab, load } = saved;
  const codes = examples.map((example) => codeOf(example, say));
  const shown = codes.indexOf(code);
  // Two tabs may have versions of one lab, so the one that this tab set aside comes first.
  const lastOwn =
    earlierVersions.find(({ id }) => id === work.previousId) ??
    earlierVersions.find(({ summary }) => isOfThisLab(summary));
  return (
    <div class="row">
      {examples.length > 0 && (
        <Select
          label={say(text.examples)}
          value={String(shown)}
          choices={[
            ...(shown < 0 ? [["-1", say(text.examples)] as const] : []),
            ...examples.map(({ name }, index) => [String(index), say(name)] as const),
          ]}
          choose={(index) => load(codes[Number(index)] ?? code)}
        />
      )}
      <Button
        variant="quiet"
        icon="restart"
        isDisabled={code === startingCode}
        onPress={() => load(startingCode)}
      >
        {say(text.startAgain)}
      </Button>
      {!isEdited && lastOwn && (
        <Button variant="quiet" icon="undo" onPress={() => work.open(lastOwn.id)}>
          {say(text.bringBack)}
        </Button>
      )}
    </div>
  );
}

export function EarlierCode({ saved }: { saved: SavedCode }) {
  const { say, language } = useHost();
  const { work, earlierVersions, isOfThisLab } = saved;
  return (
    <VersionList
      work={work}
      versions={earlierVersions}
      title={text.earlierVersions}
      language={language}
      describe={(summary) =>
        say(isOfThisLab(summary) ? text.version : text.versionOfOtherLab, {
          n: summary.lines,
          preview: summary.preview,
        })
      }
      onOpen={(id) => work.open(id)}
    />
  );
}
