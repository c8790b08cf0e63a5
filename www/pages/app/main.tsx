/** The solver page: both elements, one of them showing, kept in step with the address and storage. */

import { useLayoutEffect, useState } from "preact/hooks";
import { load } from "../../runtime/client.js";
import type { PuzzleName } from "../../state/game.js";
import { withTeaching } from "../../teach/with-teaching.js";
import { appText as text } from "../../text/app.js";
import type { Phrase } from "../../text/say.js";
import { Button, classes, copyText } from "../../ui/controls.js";
import { defineElement } from "../../ui/element.js";
import { changeTexts, loadTexts } from "../../ui/storage.js";
import { Page, startSite, useLook } from "../site/site.js";
import { addressedGame, dropPendingAddress, writeAddress } from "./address.js";
import "./app.css";
import { Desk } from "./desk.js";
import { EmbedDialog } from "./embed-dialog.js";
import { migrate } from "./games.js";
import { type Link, MAX_LINK_LENGTH, readLink, writeLink } from "./link.js";
import { Recent } from "./recent.js";

const PUZZLES = ["cube", "gap"] as const;
const LAST_PUZZLE = "fewest.1.app";

const ABOUT = {
  cube: [
    [text.cubeRealTitle, text.cubeReal],
    [text.cubeProofTitle, text.cubeProof],
  ],
  gap: [
    [text.gapRulesTitle, text.gapRules],
    [text.montanaRulesTitle, text.montanaRules],
  ],
} as const;

const addressedPuzzle = (): PuzzleName | undefined =>
  readLink(location.hash).link?.puzzle ?? PUZZLES.find((name) => location.hash === `#${name}`);

/** Each puzzle's element is loaded when it is first shown. */
const ELEMENTS = {
  cube: async () => (await import("../../cube/puzzle.js")).cube,
  gap: async () => (await import("../../gap/puzzle.js")).gap,
};

const desks: Partial<Record<PuzzleName, Desk>> = {};
let current: PuzzleName =
  addressedPuzzle() ?? (loadTexts(LAST_PUZZLE).puzzle === "gap" ? "gap" : "cube");

function App() {
  const { say, themed } = useLook();
  const [notice, setNotice] = useState<{ words?: Phrase | null; isGood?: boolean }>({});
  const [embedded, setEmbedded] = useState<Link | null>(null);
  const desk = desks[current];

  function keep(puzzle: PuzzleName): void {
    const kept = desks[puzzle]?.keep();
    if (!kept || puzzle !== current) return;
    showAddress(kept.isNew);
    setNotice((shown) =>
      kept.isStored
        ? { words: kept.isNew || shown.isGood ? null : shown.words }
        : { words: text.notSaved },
    );
  }

  function showAddress(isNew: boolean): void {
    const desk = desks[current];
    if (desk?.game) writeAddress(desk.fragment, desk.game.key, isNew);
  }

  async function setUp(puzzle: PuzzleName): Promise<void> {
    // Links and older records are read with the solver. If that cannot load, the element says so.
    const [definition, isLoaded] = await Promise.all([
      ELEMENTS[puzzle](),
      load().then(Boolean, () => false),
    ]);
    defineElement(withTeaching(definition));
    if (!isLoaded || desks[puzzle]) return;
    const element = document.querySelector(`fewest-${puzzle}`) as Desk["element"];
    migrate(puzzle);
    // Writing the address forces a layout, and drawing a step or an answer is enough for one task.
    element.addEventListener("fewest-state", () => setTimeout(keep, 0, puzzle));
    desks[puzzle] = new Desk(puzzle, element);
    if (puzzle === current) followAddress();
  }

  function followAddress(): void {
    dropPendingAddress();
    desks[current]?.keep();
    desks[current]?.element.pause();
    current = addressedPuzzle() ?? current;
    changeTexts(LAST_PUZZLE, { puzzle: current });
    const { link, fault } = readLink(location.hash);
    setNotice({ words: fault });
    if (!desks[current]) setUp(current).catch(() => setNotice({ words: text.notLoaded }));
    desks[current]?.open(addressedGame(), link);
    if (!fault) showAddress(false);
  }

  useLayoutEffect(() => {
    followAddress();
    addEventListener("popstate", followAddress);
    addEventListener("pagehide", () => keep(current));
  }, []);

  /** The link to what is on screen; without one, a notice says why. */
  function linkOrNotice(): Link | null {
    keep(current);
    const attributes = desk?.link;
    const isTooLong = attributes && writeLink(attributes).length > MAX_LINK_LENGTH;
    if (attributes && !isTooLong) return { puzzle: current, attributes };
    setNotice({ words: isTooLong ? text.tooLong : text.nothingToShare });
    return null;
  }

  async function share(click: Event): Promise<void> {
    const link = linkOrNotice();
    if (!link) return;
    const isCopied = await copyText(new URL(writeLink(link.attributes), location.href).href, click);
    setNotice({ words: isCopied ? text.linkCopied : text.copyByHand, isGood: true });
  }

  function reopen(key: string): void {
    keep(current);
    desk?.open(key, null);
    showAddress(true);
    setNotice({});
    scrollTo(0, 0);
  }

  return (
    <Page name={current} title={text[`${current}Title`]}>
      <div class="heading">
        <h1>{say(text[`${current}Title`])}</h1>
        <Button icon="link" look="quiet" press={share}>
          {say(text.share)}
        </Button>
        <Button icon="code" look="quiet" press={() => setEmbedded(linkOrNotice())}>
          {say(text.embed)}
        </Button>
      </div>
      <p role="status" class={classes(notice.words && "notice", !notice.isGood && "danger")}>
        {notice.words && say(notice.words, { limit: MAX_LINK_LENGTH })}
      </p>
      <fewest-cube editable hidden={current !== "cube"} {...themed} />
      <fewest-gap editable hidden={current !== "gap"} {...themed} />
      {desk?.game && <Recent puzzle={current} open={desk.game} reopen={reopen} />}
      <div class="about">
        {ABOUT[current].map(([name, body]) => (
          <section key={name[0]}>
            <h2>{say(name)}</h2>
            <p>{say(body)}</p>
          </section>
        ))}
      </div>
      {embedded && (
        <EmbedDialog
          link={{ ...embedded, attributes: { ...embedded.attributes, ...desk?.preferences } }}
          close={() => setEmbedded(null)}
        />
      )}
    </Page>
  );
}

startSite(App);
