import { useEffect, useRef, useState } from "preact/hooks";
import type { Scene } from "../../bindings";
import { rich } from "../../language";
import { pointsOf, targetOf } from "./points";

const GAIN_SHOWN_MS = 2500;

/** By how much a number has just risen. */
function useGain(value: number): number {
  const before = useRef(value);
  const [gain, setGain] = useState(0);
  useEffect(() => {
    const risen = Math.max(0, value - before.current);
    before.current = value;
    setGain(risen);
    const timer = risen ? setTimeout(() => setGain(0), GAIN_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [value]);
  return gain;
}

/** An army's points, and for a moment what it has just gained. Outside a race, none go unsaid. */
export function Points({ scene, army }: { scene: Scene; army: number }) {
  const [points, target] = [pointsOf(scene, army), targetOf(scene)];
  const gain = useGain(points);
  if (!target && points === 0) return null;
  return (
    <span class="points" data-points={points} data-points-of={army}>
      {target ? (
        <bdi dir="ltr">
          <b>{points}</b>
          <span class="muted">/{target}</span>
        </bdi>
      ) : (
        <span class="muted">
          {rich(
            "{points, plural, one {<b>#</b> pt} other {<b>#</b> pts}}",
            { points },
            { b: (figure) => <b>{figure}</b> },
          )}
        </span>
      )}
      {gain > 0 && (
        <b class="gain" aria-hidden="true">
          <bdi dir="ltr">+{gain}</bdi>
        </b>
      )}
    </span>
  );
}
