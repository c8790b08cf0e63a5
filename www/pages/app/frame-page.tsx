/** embed.html: one element, set up from the address. It is a classic script, so that a sandboxed frame can run it. */

import "../../script.js";
import { h, render } from "preact";
import { respell } from "../../cube/old-formats.js";
import { load } from "../../runtime/client.js";
import { pick } from "../../state/document.js";
import { appText as text } from "../../text/app.js";
import { chooseLanguage, languageTag, sayIn } from "../../text/say.js";
import { attributeNames, impliedPuzzle } from "./implied-puzzle.js";
import { MAX_LINK_LENGTH, MODELS, readLink } from "./link.js";

function show(): void {
  const { link, linkError } = readLink(location.hash, impliedPuzzle);
  const language = chooseLanguage([link?.attributes.lang ?? "", ...navigator.languages]);
  const say = sayIn(language);
  const problem = link ? linkError : (linkError ?? text.noPuzzle);
  const model = link && MODELS[link.puzzle];
  const attributes =
    link && model && pick(respell(link.attributes), ["id", ...attributeNames(model)]);
  // These are set as attributes, since the properties of the same names would take "false" for true.
  const setAll = (element: Element | null) => {
    for (const [name, value] of Object.entries(attributes ?? {}))
      element?.setAttribute(name, value);
  };
  document.documentElement.lang = languageTag(language);
  document.title = say(text.frameTitle);
  render(
    <main key={location.hash}>
      {problem && <p role="alert">{say(problem, { limit: MAX_LINK_LENGTH })}</p>}
      {link && h(`fewest-${link.puzzle}`, { ref: setAll })}
    </main>,
    document.body,
  );
}

// If the solver cannot load, the element says why.
load().then(show, show);
addEventListener("hashchange", show);
