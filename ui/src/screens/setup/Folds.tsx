// All of Setup that a first match can do without.

import type { BoardInfo, Options, Start } from "../../bindings";
import { Field, Select } from "../../kit";
import { t } from "../../language";
import {
  controlWords,
  factsOf,
  fallsWords,
  fullName,
  handicapWords,
  teamsWords,
} from "../../words";
import { ClockFields } from "./ClockFields";
import { Fold } from "./Fold";
import { type Plan, termsOf, withOptions } from "./plan";
import { DrawsField, FallFields } from "./RuleFields";
import { HandicapFields, TeamFields } from "./TermsFields";

const PLAYING_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120, 180];

function handicapGists({ seats, handicaps, options }: Start) {
  const headStarts = options.points?.split(",").map(Number);
  return seats.map((_, index) => {
    const [handicap, points] = [handicaps?.[index], headStarts?.[index]];
    const terms = factsOf([
      handicap && handicapWords(handicap),
      points &&
        t("{points, plural, one {Starts with # point} other {Starts with # points}}", { points }),
    ]);
    return terms && t("{name}: {terms}", { name: fullName(seats, index + 1), terms });
  });
}

interface Props {
  board: BoardInfo;
  plan: Plan;
  /** What the plan comes to on this board. */
  start: Start;
  isTimed: boolean;
  onChange: (part: Partial<Plan>) => void;
}

export function Folds({ board, plan, start, isTimed, onChange }: Props) {
  const { options, seats, clock, playingMinutes } = start;
  const setOptions = (part: Partial<Options>) => onChange(withOptions(plan, part));
  // The game of Teams has its teams, and ends before any army could be taken over.
  const offers = (option: keyof Options) =>
    options.victory !== "first-fall" && board.options.includes(option);
  const times = [
    playingMinutes && t("Last round after {minutes} min", { minutes: playingMinutes }),
    clock && t("Clocks of {time}", { time: controlWords(clock) }),
  ];
  return (
    <>
      {isTimed && (
        <Fold title={t("Time")} gist={factsOf(times) || t("No limit")}>
          {board.callable && (
            <Field
              label={t("Playing time")}
              help={t("Then comes a last round, and most points win.")}
            >
              <Select
                label={t("Playing time")}
                options={[
                  [null, t("No limit")],
                  ...PLAYING_MINUTES.map(
                    (it) =>
                      [
                        it,
                        t("{count, plural, one {# minute} other {# minutes}}", { count: it }),
                      ] as const,
                  ),
                ]}
                value={playingMinutes}
                onChange={(playingMinutes) => onChange({ playingMinutes })}
              />
            </Field>
          )}
          <ClockFields clock={clock} onChange={(clock) => onChange({ clock })} />
        </Fold>
      )}
      <Fold
        title={t(offers("sides") ? "Teams and handicaps" : "Handicaps")}
        gist={
          factsOf([teamsWords(options), ...handicapGists(start)]) || t("All play on equal terms")
        }
      >
        {offers("sides") && (
          <TeamFields {...{ board, seats }} options={plan.options} onChange={setOptions} />
        )}
        <p class="muted">
          {t("A stronger player can give up pieces, or be the one on a short clock.")}
        </p>
        <HandicapFields
          {...{ board, seats }}
          terms={termsOf(plan)}
          pasted={start.position !== null}
          onChange={(terms) => onChange({ terms })}
        />
      </Fold>
      {(offers("draws") || offers("fallen")) && (
        <Fold
          title={t("Rules")}
          gist={
            offers("draws")
              ? t(options.draws === "casual" ? "Casual draws" : "Tournament draws")
              : fallsWords(options)
          }
        >
          {offers("draws") && <DrawsField options={options} onChange={setOptions} />}
          {offers("fallen") && <FallFields options={options} onChange={setOptions} />}
        </Fold>
      )}
    </>
  );
}
