import { useEffect, useRef } from "preact/hooks";
import type { Scene } from "../../bindings";
import { prefersStillness } from "../../board/motion";

const FLIGHT_MS = 1100;

/** Where an army's new points were won: at the king that fell to it, or else at its capture. */
function cellOfGain(before: Scene, now: Scene, army: number): string | null | undefined {
  const fall = now.falls.slice(before.falls.length).find(({ by }) => by === army);
  const king = before.pieces.find((piece) => piece.role === "king" && piece.army === fall?.army);
  return king?.cell ?? now.lastMoves.find((move) => move.army === army)?.captured;
}

/** The middle of the first such element that is on the screen. */
function middleOf(selector: string): string | undefined {
  const boxes = [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
  const box = boxes.find(({ width }) => width > 0);
  return box && `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;
}

function fly(sky: HTMLElement, cell: string, army: number, gain: number) {
  const [from, to] = [middleOf(`[data-cell="${cell}"]`), middleOf(`[data-points-of="${army}"]`)];
  if (!from || !to) return;
  const chip = sky.appendChild(document.createElement("b"));
  chip.className = `army-${army}`;
  chip.textContent = `+${gain}`;
  const course = [
    { translate: from, scale: 0.4, easing: "ease-out" },
    { translate: from, scale: 1.3, offset: 0.3, easing: "ease-in-out" },
    { translate: to, scale: 0.6 },
  ];
  chip.animate(course, FLIGHT_MS).onfinish = () => chip.remove();
}

/** In a race, points fly from the cell where they were won to their owner's score. */
export function FlyingPoints({ scene }: { scene: Scene }) {
  const sky = useRef<HTMLDivElement>(null);
  const shown = useRef(scene);
  useEffect(() => {
    const before = shown.current;
    shown.current = scene;
    if (!scene.race || prefersStillness()) return;
    for (const [index, { points }] of scene.scores.entries()) {
      const gain = points - (before.scores[index]?.points ?? 0);
      const cell = gain > 0 && cellOfGain(before, scene, index + 1);
      if (cell && sky.current) fly(sky.current, cell, index + 1, gain);
    }
  }, [scene]);
  return <div ref={sky} class="flying-points unmirrored" aria-hidden="true" />;
}
