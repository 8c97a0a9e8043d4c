const SCRAPS = 28;
const ARMIES = 6;
/** The golden angle spreads any number of scraps evenly. */
const TURN = 137.5;

/** A short burst in the armies' colours, from the middle of its positioned parent. */
export function Confetti() {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: SCRAPS }, (_, index) => (
        <i
          key={index}
          class={`army-${1 + (index % ARMIES)}`}
          style={{ "--turn": `${index * TURN}deg`, "--reach": Math.sqrt((index + 4) / SCRAPS) }}
        />
      ))}
    </div>
  );
}
