/** Speaks with the voices that run on this device. Other voices send their text to a server. */

import type { Language } from "../../text/say.js";

/** Mandarin and not Cantonese, whose voices are tagged `zh-HK` or `yue`. */
const VOICE_TAGS = { en: /^en\b/i, zh: /^(zh|cmn)(?!.*\b(hk|mo|yue)\b)\b/i };

const synthesis = (): SpeechSynthesis | undefined => globalThis.speechSynthesis;

/** Prefers the device's default voice, and then one for the reader's own region. */
export function localVoice(language: Language): SpeechSynthesisVoice | undefined {
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replaceAll("_", "-");
  const voices = (synthesis()?.getVoices() ?? []).filter(
    (voice) => voice.localService && VOICE_TAGS[language].test(tagOf(voice)),
  );
  return (
    voices.find((voice) => voice.default) ??
    voices.find((voice) => navigator.languages.includes(tagOf(voice))) ??
    voices[0]
  );
}

/** Resolves when the words have been spoken or cut off, and at once if there is no voice. */
export function speak(words: string, language: Language): Promise<unknown> {
  const voice = localVoice(language);
  if (!voice) return Promise.resolve();
  const utterance = Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang });
  return new Promise((resolve) => {
    utterance.onend = utterance.onerror = resolve;
    synthesis()?.speak(utterance);
  });
}

export const stopSpeaking = () => synthesis()?.cancel();

/** Browsers load their voices late. Returns the function that stops listening. */
export function onVoicesChanged(listener: () => void): () => void {
  synthesis()?.addEventListener?.("voiceschanged", listener);
  return () => synthesis()?.removeEventListener?.("voiceschanged", listener);
}
