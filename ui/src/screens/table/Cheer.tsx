import "./cheer.css";
import type { IconNode } from "lucide";
import { useEffect } from "preact/hooks";
import { Confetti, Icon } from "../../kit";
import { playSound } from "../../sound";

/** It follows the sound of the move that earned it. */
const SOUND_DELAY_MS = 250;

/** A medal and confetti that pass over a `Frame`'s board. With reduced motion it is only heard. */
export function Cheer({ icon }: { icon: IconNode }) {
  useEffect(() => playSound("cheer", SOUND_DELAY_MS), []);
  return (
    <div class="cheering" aria-hidden="true">
      <Confetti />
      <span class="medal">
        <Icon of={icon} />
      </span>
    </div>
  );
}
