import type { TimeControl } from "../../bindings";
import { Button, Select, Switch } from "../../kit";
import { t } from "../../language";

const USUAL: TimeControl = { minutes: 10, increment: 5 };

export const PRESETS: TimeControl[] = [
  { minutes: 1, increment: 0 },
  { minutes: 3, increment: 0 },
  { minutes: 3, increment: 2 },
  { minutes: 5, increment: 0 },
  { minutes: 5, increment: 3 },
  { minutes: 10, increment: 0 },
  USUAL,
  { minutes: 15, increment: 10 },
  { minutes: 30, increment: 0 },
  { minutes: 30, increment: 20 },
];

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

interface Props {
  clock: TimeControl | null;
  onChange: (clock: TimeControl | null) => void;
}

export function ClockFields({ clock, onChange }: Props) {
  return (
    <>
      <Switch
        label={t("Play with clocks")}
        help={t("If your time runs out, you are out.")}
        value={clock !== null}
        onChange={(timed) => onChange(timed ? USUAL : null)}
      />
      {clock && (
        <>
          <div class="presets">
            {PRESETS.map(({ minutes, increment }) => (
              <Button
                key={`${minutes}+${increment}`}
                aria-pressed={clock.minutes === minutes && clock.increment === increment}
                onClick={() => onChange({ minutes, increment })}
              >
                {`${minutes}+${increment}`}
              </Button>
            ))}
          </div>
          <div class="halves">
            <Select
              label={t("Minutes for each army")}
              options={range(1, 60).map((count) => [
                count,
                t("{count, plural, one {# minute} other {# minutes}} each", { count }),
              ])}
              value={clock.minutes}
              onChange={(minutes) => onChange({ ...clock, minutes })}
            />
            <Select
              label={t("Seconds added after each move")}
              options={range(0, 30).map((count) => [count, t("+{count} s a move", { count })])}
              value={clock.increment}
              onChange={(increment) => onChange({ ...clock, increment })}
            />
          </div>
        </>
      )}
    </>
  );
}
