// What evens out a match: who plays with whom, and each seat's handicap.

import "./setup.css";
import type { BoardInfo, Options, Role, Seat } from "../../bindings";
import { armyName, ChoiceField, Emblem, Select } from "../../kit";
import { msg, t } from "../../language";
import { controlWords, oddsWords, playerName } from "../../words";
import { PRESETS } from "./ClockFields";
import type { SeatTerms } from "./plan";

const CHOSEN = -1;
/** The first two seats against the rest, as for two children and their parents. */
const FIRST_SIDES = "AABBBB";

interface TeamProps {
  board: BoardInfo;
  seats: Seat[];
  /** As remembered, with a side for each of six seats. */
  options: Options;
  onChange: (part: Partial<Options>) => void;
}

export function TeamFields({ board, seats, options: { teams, sides }, onChange }: TeamProps) {
  const dealt = board.teams.map(
    (count) =>
      [
        count,
        count ? t("{count, plural, one {# team} other {# teams}}", { count }) : t("None"),
      ] as const,
  );
  const letters = [..."ABCDEF"].slice(0, board.armies);
  const choose = (count: number) =>
    onChange(count === CHOSEN ? { teams: 0, sides: FIRST_SIDES } : { teams: count, sides: null });
  return (
    <>
      <ChoiceField
        label={t("Teams")}
        help={t("Teammates cannot take each other’s pieces, and win together.")}
        options={[...dealt, [CHOSEN, t("Choose")]]}
        value={sides ? CHOSEN : board.teams.includes(teams) ? teams : 0}
        onChange={choose}
      />
      {sides &&
        seats.map((_, index) => (
          <div class="seat-terms" key={index}>
            <Who seats={seats} army={index + 1} />
            <Select
              label={t("{army}’s team", { army: armyName(index + 1) })}
              options={[...new Set([...letters, sides.charAt(index)])].map((it) => [
                it,
                t("Team {letter}", { letter: it }),
              ])}
              value={sides.charAt(index)}
              onChange={(letter) => onChange({ sides: [...sides].with(index, letter).join("") })}
            />
          </div>
        ))}
    </>
  );
}

function Who({ seats, army }: { seats: Seat[]; army: number }) {
  return (
    <b class="who">
      <Emblem army={army} />
      <span>{playerName(seats, army)}</span>
    </b>
  );
}

const ODDS: Role[][] = [
  [],
  ["knight"],
  ["rook"],
  ["queen"],
  ["rook", "rook"],
  ["queen", "rook"],
  ["queen", "rook", "rook"],
];

const HEAD_STARTS = [0, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100];

interface MenuProps<T> {
  label: string;
  values: T[];
  value: T;
  words: (value: T) => string;
  onChange: (value: T) => void;
}

/** A menu of values that are no plain words or numbers, and are told apart by their wording. */
function Menu<T>({ label, values, value, words, onChange }: MenuProps<T>) {
  const texts = values.map(words);
  return (
    <Select
      label={label}
      options={texts.map((text, index) => [index, text])}
      value={texts.indexOf(words(value))}
      onChange={(index) => onChange(values[index] as T)}
    />
  );
}

const oddsText = (odds: Role[]) =>
  odds.length > 0 ? oddsWords(odds) : t(msg("All pieces", "no piece is given as a handicap"));

const clockText = (clock: SeatTerms["clock"]) => (clock ? controlWords(clock) : t("Usual clock"));

interface HandicapProps {
  board: BoardInfo;
  seats: Seat[];
  terms: SeatTerms[];
  /** A pasted position has its own pieces. */
  pasted: boolean;
  onChange: (terms: SeatTerms[]) => void;
}

interface MenusProps {
  /** Names the menus. */
  whose: string;
  offersOdds: boolean;
  offersHeadStart: boolean;
  terms: SeatTerms;
  onChange: (terms: SeatTerms) => void;
}

export function TermsMenus({ whose, offersOdds, offersHeadStart, terms, onChange }: MenusProps) {
  const change = (part: Partial<SeatTerms>) => onChange({ ...terms, ...part });
  return (
    <>
      {offersOdds && (
        <Menu
          label={t("{whose}’s pieces", { whose })}
          values={ODDS}
          value={terms.odds}
          words={oddsText}
          onChange={(odds) => change({ odds })}
        />
      )}
      <Menu
        label={t("{whose}’s clock", { whose })}
        values={[null, ...PRESETS]}
        value={terms.clock}
        words={clockText}
        onChange={(clock) => change({ clock })}
      />
      {offersHeadStart && (
        <Select
          label={t("{whose}’s head start", { whose })}
          options={HEAD_STARTS.map((it) => [
            it,
            it ? t("Starts on {points}", { points: it }) : t("No head start"),
          ])}
          value={terms.headStart}
          onChange={(headStart) => change({ headStart })}
        />
      )}
    </>
  );
}

export function HandicapFields({ board, seats, terms, pasted, onChange }: HandicapProps) {
  return terms.slice(0, seats.length).map((own, index) => (
    <div class="seat-terms handicap" key={index}>
      <Who seats={seats} army={index + 1} />
      <TermsMenus
        whose={armyName(index + 1)}
        offersOdds={!pasted}
        offersHeadStart={board.callable}
        terms={own}
        onChange={(changed) => onChange(terms.with(index, changed))}
      />
    </div>
  ));
}
