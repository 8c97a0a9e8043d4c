import type { Length } from "../../bindings";
import { t } from "../../language";

export const PERSON_SECONDS = 15;
/** About what the usual level thinks for, when no pace holds it back. */
const LEAST_AI_SECONDS = 0.05;

/** A measured length in rounds and minutes, for that share of people and that pace of the AIs. */
export function lengthWords({ rounds, plies }: Length, peopleShare: number, paceMs: number) {
  const aiSeconds = Math.max(LEAST_AI_SECONDS, paceMs / 1000);
  const minutes = (plies * (peopleShare * PERSON_SECONDS + (1 - peopleShare) * aiSeconds)) / 60;
  const fives = (count: number) => Math.round(count / 5) * 5;
  const time =
    minutes >= 90
      ? t("About {hours, plural, one {# hour} other {# hours}}", {
          hours: Math.round(minutes / 30) / 2,
        })
      : t("About {minutes} min", {
          minutes: minutes < 10 ? Math.max(1, Math.round(minutes)) : fives(minutes),
        });
  return {
    time,
    rounds: t("{count, plural, one {# round} other {# rounds}}", { count: fives(rounds) }),
  };
}
