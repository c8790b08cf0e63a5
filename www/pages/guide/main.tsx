/** The entry of guide.html, the beginner's method as a page to print. */

import { useLayoutEffect, useState } from "preact/hooks";
import "../../cube/drawing.css";
import { paletteStyles } from "../../cube/palette.js";
import "../../cube/study/case.css";
import { load } from "../../runtime/client.js";
import { appText } from "../../text/app.js";
import { guideText as text } from "../../text/guide.js";
import { Button } from "../../ui/controls.js";
import { ReloadButton } from "../../ui/on-demand.js";
import { Page, startSite, useAppearance } from "../site/site.js";
import "./guide.css";
import { Guide } from "./guide.js";

function GuidePage() {
  const { say } = useAppearance();
  // The table of cases is in the WebAssembly module.
  const [module, setModule] = useState<"loading" | "ready" | "failed">("loading");
  useLayoutEffect(() => {
    load().then(
      () => setModule("ready"),
      () => setModule("failed"),
    );
  }, []);
  return (
    <Page name="guide" title={text.title}>
      <div class="guide-heading">
        <h1>{say(text.title)}</h1>
        <Button variant="primary" isDisabled={module !== "ready"} onPress={() => print()}>
          {say(text.print)}
        </Button>
      </div>
      {module === "ready" && <Guide say={say} />}
      {module === "failed" && (
        <p role="alert" class="notice danger">
          {say(appText.notLoaded)} <ReloadButton say={say} />
        </p>
      )}
    </Page>
  );
}

const palette = new CSSStyleSheet();
palette.replaceSync(paletteStyles);
document.adoptedStyleSheets = [palette];
startSite(GuidePage);
