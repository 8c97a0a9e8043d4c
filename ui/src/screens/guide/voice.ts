type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">;

/** Android writes `en_GB`. */
const languageOf = (tag: string) => tag.split(/[-_]/)[0]?.toLowerCase();

/** The best voice for the language. One that would send the words to a server is never used. */
export function localVoice<V extends Voice>(voices: V[], locale: string): V | undefined {
  const fit = voices.filter((it) => it.localService && languageOf(it.lang) === languageOf(locale));
  const exact = fit.find((voice) => voice.lang.replace("_", "-") === locale);
  return fit.find((voice) => voice.default) ?? exact ?? fit[0];
}
