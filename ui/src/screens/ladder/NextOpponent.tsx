import "./ladder.css";
import { ArrowRight } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { cast } from "../../backend/cast";
import type { TableState } from "../../backend/table";
import type { Afterword, Seat } from "../../bindings";
import { nameOf } from "../../characters";
import { Face } from "../../characters/Face";
import { Button, Icon, report } from "../../kit";
import { t } from "../../language";
import { playSound } from "../../sound";
import { startChallenge } from "../players/begin";
import { isWonHere } from "../table/sitting";

/** The cheer for the win has died away by then. */
const CHIME_DELAY_MS = 1300;

/** The table whose new rung has been announced, which a visit to Settings must not repeat. */
let announced: number | undefined;

function useAnnouncement(table: number, climbed: boolean): boolean {
  const [isNews] = useState(climbed && announced !== table);
  useEffect(() => {
    if (!isNews) return undefined;
    announced = table;
    return playSound("star", CHIME_DELAY_MS);
  }, []);
  return isNews;
}

interface Props {
  table: number;
  opponent: Seat;
  /** This match has opened the way to them. */
  climbed: boolean;
  onPlay: () => void;
}

function NextOpponent({ table, opponent, climbed, onPlay }: Props) {
  const isNews = useAnnouncement(table, climbed);
  return (
    <div class={isNews ? "next-opponent arriving" : "next-opponent"}>
      <Button kind="primary" onClick={onPlay}>
        <Face seat={opponent} />
        <span class="field-words">
          <small>{t(climbed ? "You have a new opponent!" : "Next opponent")}</small>
          <b>{t("Play {name}", { name: nameOf(opponent) })}</b>
        </span>
        <Icon of={ArrowRight} />
      </Button>
    </div>
  );
}

/** The way up the ladder after a good result. After a loss, or with nobody new, Rematch leads. */
export function onwardFrom({ next, climbed }: Afterword, state: TableState) {
  const opponent = next && cast[next[1].rung];
  if (!opponent || !(climbed || isWonHere(state))) return undefined;
  if (!climbed && state.seats.some(({ id }) => id === opponent.id)) return undefined;
  const onPlay = () => startChallenge(...next).catch(report);
  return <NextOpponent table={state.table} {...{ opponent, climbed, onPlay }} />;
}
