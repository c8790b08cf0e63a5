/**
 * Translation. All visible text is in this folder, split into files so that a page loads only what
 * it uses.
 */

export type Language = "en" | "zh";

/**
 * A text in English and in Simplified Chinese. `{name}` is replaced by a value, and
 * `{name|one|many}` by the singular or plural word for that value.
 */
export type Phrase = readonly [en: string, zh: string];

export type Section = Record<string, Phrase>;

export type Values = Record<string, string | number>;

/** Returns a phrase in the reader's language, with its values filled in. */
export type Say = (phrase: Phrase, values?: Values) => string;

export function say(language: Language, phrase: Phrase, values: Values = {}): string {
  const template = phrase[language === "zh" ? 1 : 0];
  return template.replace(/\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g, (_, name, one, many) => {
    const value = values[name] ?? "";
    if (one !== undefined) return value === 1 ? one : many;
    return String(value);
  });
}

export const sayIn =
  (language: Language): Say =>
  (phrase, values) =>
    say(language, phrase, values);

/** Returns the first supported language among these language tags, or English. */
export function chooseLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return known.find((tag) => tag === "en" || tag === "zh") ?? "en";
}

export const languageTag = (language: Language) => (language === "zh" ? "zh-Hans" : "en");
