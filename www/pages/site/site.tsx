/**
 * What all of the site's pages share: the header, the footer, language, theme and the offline copy.
 */

import "../../ui/tokens.css";
import "../../ui/controls.css";
import "./site.css";
import { type ComponentChildren, type ComponentType, createContext, render } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { load } from "../../runtime/client.js";
import { chooseLanguage, type Language, languageTag, type Phrase, sayIn } from "../../text/say.js";
import { siteText as text } from "../../text/site.js";
import { Select, useSingleTaps } from "../../ui/controls.js";
import { changePreferences, loadPreferences } from "./preferences.js";

const PAGES = {
  cube: "./#cube",
  gap: "./#gap",
  lesson: "./lesson.html",
  contest: "./contest.html",
};
const APPEARANCE_KEY = "fewest.1.look";
const OFFLINE_DELAY_MS = 300;

interface Appearance {
  language: Language;
  theme: "auto" | "light" | "dark";
  /** The value of the language menu, which may be "auto". */
  chosenLanguage: string;
  choose(name: "language" | "theme", value: string): void;
}

const AppearanceContext = createContext({} as Appearance);

/**
 * Returns the page's language and theme. `themed` holds the attributes that pass them to an
 * element.
 */
export function useAppearance() {
  const appearance = useContext(AppearanceContext);
  const themed = { lang: languageTag(appearance.language), theme: appearance.theme };
  return { ...appearance, say: sayIn(appearance.language), themed };
}

export function startSite(Page: ComponentType): void {
  function Site() {
    const [chosen, setChosen] = useState(() => loadPreferences(APPEARANCE_KEY));
    // Copying the state forces a redraw, which reads the browser's new languages.
    useLayoutEffect(
      () => addEventListener("languagechange", () => setChosen((same) => ({ ...same }))),
      [],
    );
    const appearance: Appearance = {
      language: chooseLanguage([chosen.language ?? "", ...navigator.languages]),
      theme: chosen.theme === "light" || chosen.theme === "dark" ? chosen.theme : "auto",
      chosenLanguage: chosen.language ?? "auto",
      choose(name, value) {
        changePreferences(APPEARANCE_KEY, { [name]: value });
        setChosen({ ...chosen, [name]: value });
      },
    };
    document.documentElement.lang = languageTag(appearance.language);
    document.documentElement.dataset.theme = appearance.theme;
    return (
      <AppearanceContext.Provider value={appearance}>
        <Page />
      </AppearanceContext.Provider>
    );
  }
  render(<Site />, document.body);
  // This waits for the solver, so that the offline copy comes from the browser's cache.
  load().then(
    () => setTimeout(registerServiceWorker, OFFLINE_DELAY_MS),
    () => {},
  );
}

async function registerServiceWorker(): Promise<void> {
  try {
    await navigator.serviceWorker.register("./service-worker.js");
  } catch {
    // Plain http, private windows and sandboxes have no service worker. The site still works
    // online.
  }
}

interface PageProps {
  name: keyof typeof PAGES | "guide";
  title: Phrase;
  children: ComponentChildren;
}

export function Page({ name, title, children }: PageProps) {
  const { say, theme, chosenLanguage, choose } = useAppearance();
  const singleTaps = useSingleTaps();
  document.title = `${say(title)} · Fewest`;
  return (
    <>
      <header class="site-header">
        <a class="brand" href="./" aria-label="Fewest">
          {/* The logo is a face of the cube with one gap in it. */}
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
              {say(text[page as keyof typeof PAGES])}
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
