import { useEffect, useRef, useState } from "preact/hooks";
import type { TableState } from "../../backend/table";
import { playSound } from "../../sound";
import { newsBetween } from "./news";

const SOUND_GAP_MS = 220;
const SENTENCES_KEPT = 24;

/**
 * Plays the sounds, and tells a screen reader what happened. Sentences are added to a log, not
 * swapped, so that five moves in a row are all read out in turn.
 */
export function Announcer({ state }: { state: TableState }) {
  const before = useRef(state);
  const [log, setLog] = useState<{ key: string; text: string }[]>([]);
  useEffect(() => {
    const { sentences, sounds } = newsBetween(before.current, state);
    before.current = state;
    const added = sentences.map((text, index) => ({ key: `${state.revision} ${index}`, text }));
    if (added.length > 0) setLog((kept) => [...kept, ...added].slice(-SENTENCES_KEPT));
    for (const [index, sound] of sounds.entries()) playSound(sound, index * SOUND_GAP_MS);
  }, [state]);
  return (
    <div class="spoken" role="log" aria-live="polite" aria-relevant="additions">
      {log.map(({ key, text }) => (
        <p key={key}>{text}</p>
      ))}
    </div>
  );
}
