/** The frame around every page: header, footer, language, theme and the offline copy. */

import "../../ui/tokens.css";
import "../../ui/controls.css";
import "./site.css";
import { type ComponentChildren, type ComponentType, createContext, render } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { load } from "../../runtime/client.js";
import { chooseLanguage, type Language, languageTag, type Phrase, sayIn } from "../../text/say.js";
import { siteText as text } from "../../text/site.js";
import { Select, useSingleTaps } from "../../ui/controls.js";
import { changeTexts, loadTexts } from "../../ui/storage.js";

const PAGES = {
  cube: "./#cube",
  gap: "./#gap",
  lesson: "./lesson.html",
  contest: "./contest.html",
};
const LOOK = "fewest.1.look";
const OFFLINE_DELAY_MS = 300;

interface Look {
  language: Language;
  theme: "auto" | "light" | "dark";
  chosenLanguage: string;
  choose(name: "language" | "theme", value: string): void;
}

const LookContext = createContext({} as Look);

/** The page's language and theme. `themed` holds the attributes that pass them on to an element. */
export function useLook() {
  const look = useContext(LookContext);
  const themed = { lang: languageTag(look.language), theme: look.theme };
  return { ...look, say: sayIn(look.language), themed };
}

export function startSite(Page: ComponentType): void {
  function Site() {
    const [chosen, setChosen] = useState(() => loadTexts(LOOK));
    useLayoutEffect(
      () => addEventListener("languagechange", () => setChosen((same) => ({ ...same }))),
      [],
    );
    const look: Look = {
      language: chooseLanguage([chosen.language ?? "", ...navigator.languages]),
      theme: chosen.theme === "light" || chosen.theme === "dark" ? chosen.theme : "auto",
      chosenLanguage: chosen.language ?? "auto",
      choose(name, value) {
        changeTexts(LOOK, { [name]: value });
        setChosen({ ...chosen, [name]: value });
      },
    };
    document.documentElement.lang = languageTag(look.language);
    document.documentElement.dataset.theme = look.theme;
    return (
      <LookContext.Provider value={look}>
        <Page />
      </LookContext.Provider>
    );
  }
  render(<Site />, document.body);
  // After the solver, so that the offline copy is filled from the browser's cache, not the network.
  load().then(
    () => setTimeout(keepOffline, OFFLINE_DELAY_MS),
    () => {},
  );
}

async function keepOffline(): Promise<void> {
  try {
    await navigator.serviceWorker.register("./service-worker.js");
  } catch {
    // Plain http, a private window or a sandbox: the site still works online.
  }
}

interface PageProps {
  name: keyof typeof PAGES;
  title: Phrase;
  children: ComponentChildren;
}

export function Page({ name, title, children }: PageProps) {
  const { say, theme, chosenLanguage, choose } = useLook();
  const singleTaps = useSingleTaps();
  document.title = `${say(title)} · Fewest`;
  return (
    <>
      <header class="site-header">
        <a class="brand" href="./" aria-label="Fewest">
          {/* A face of the cube with one gap in it. */}
          <svg viewBox="0 0 23 23" aria-hidden="true">
            {[0, 1, 2, 3, 4, 6, 7, 8].map((place) => (
              <rect
                key={place}
                x={(place % 3) * 8}
                y={Math.floor(place / 3) * 8}
                width={7}
                height={7}
                rx={1.6}
              />
            ))}
          </svg>
          <span>Fewest</span>
        </a>
        <nav aria-label={say(text.navigation)}>
          {Object.entries(PAGES).map(([page, href]) => (
            <a key={page} href={href} aria-current={page === name ? "page" : undefined}>
              {say(text[page as typeof name])}
            </a>
          ))}
        </nav>
      </header>
      <main class={`${name}-page`} data-restores-work onClickCapture={singleTaps}>
        {children}
      </main>
      <footer class="site-footer">
        <p class="note">{say(text.privacy)}</p>
        <div class="row">
          <Select
            id="language"
            label={say(text.language)}
            value={chosenLanguage}
            choices={[
              ["auto", say(text.browserLanguage)],
              ["en", say(text.english)],
              ["zh", say(text.chinese)],
            ]}
            choose={(chosen) => choose("language", chosen)}
          />
          <Select
            id="theme"
            label={say(text.theme)}
            value={theme}
            choices={[
              ["auto", say(text.autoTheme)],
              ["light", say(text.light)],
              ["dark", say(text.dark)],
            ]}
            choose={(chosen) => choose("theme", chosen)}
          />
        </div>
      </footer>
    </>
  );
}
