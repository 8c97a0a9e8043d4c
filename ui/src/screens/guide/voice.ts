type Voice = Pick<SpeechSynthesisVoice, "lang" | "localService" | "default">;

/** Language and region, the likely one if none is named. Android writes `en_GB`. */
function partsOf(tag: string): (string | undefined)[] {
  try {
    const { language, region } = new Intl.Locale(tag.replaceAll("_", "-")).maximize();
    return [language, region];
  } catch {
    return [tag.split(/[-_]/)[0]];
  }
}

/** Hong Kong's and Macao's voices speak Cantonese, not the Mandarin of the catalogue. */
const OTHER_SPEECH = /^zh[-_].*\b(HK|MO)\b/;

/** The best voice for the language. One that would send the words to a server is never used. */
export function localVoice<V extends Voice>(voices: V[], locale: string): V | undefined {
  const [language, region] = partsOf(locale);
  const fit = voices.filter(
    ({ localService, lang }) =>
      localService && partsOf(lang)[0] === language && !OTHER_SPEECH.test(lang),
  );
  const nearest = fit.find(({ lang }) => partsOf(lang)[1] === region);
  return fit.find((voice) => voice.default) ?? nearest ?? fit[0];
}
