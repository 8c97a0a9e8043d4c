import { signal } from "@preact/signals";
import { Speech } from "lucide";
import { useEffect } from "preact/hooks";
import { Button } from "../../kit";
import { locale, t } from "../../language";
import { preferences } from "../../preferences";
import { localVoice } from "./voice";

/** A little slower than usual, for a child. */
const RATE = 0.92;

const voices = signal<SpeechSynthesisVoice[]>([]);

/** Asking for the voices can start a speech service, so it waits until a lesson is opened. */
function followVoices() {
  if (!("speechSynthesis" in window)) return undefined;
  const list = () => {
    voices.value = speechSynthesis.getVoices();
  };
  list();
  speechSynthesis.addEventListener("voiceschanged", list);
  return () => speechSynthesis.removeEventListener("voiceschanged", list);
}

function say(sentence: string, voice: SpeechSynthesisVoice) {
  const utterance = new SpeechSynthesisUtterance(sentence);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: RATE }));
}

/** Reads the sentences aloud whenever they change, if the player has asked for that. */
export function useSpoken(sentences: string[]) {
  const voice = preferences.readAloud.value ? localVoice(voices.value, locale()) : undefined;
  useEffect(() => {
    if (!voice) return undefined;
    for (const sentence of sentences) say(sentence, voice);
    return () => speechSynthesis.cancel();
  }, [voice?.voiceURI, sentences.join("\n")]);
}

/** Switches the reading on and off. A device with no voice of its own has no such button. */
export function ReadAloud() {
  useEffect(followVoices, []);
  const { readAloud } = preferences;
  const voice = localVoice(voices.value, locale());
  if (!voice) return null;
  const flip = () => {
    // Safari lets a page speak only once it has done so during a tap.
    say("", voice);
    readAloud.value = !readAloud.value;
  };
  return (
    <Button icon={Speech} label={t("Read aloud")} aria-pressed={readAloud.value} onClick={flip} />
  );
}
