import type { MoveVerdict, Seat } from "../../bindings";
import { msg, t } from "../../language";
import { Line } from "./Line";
import { reproachWords, SLIPS } from "./reasons";

export function Badge({ verdict: { reproach, turningPoint } }: { verdict: MoveVerdict }) {
  const slip = reproach?.slip;
  const named = (name: string) => ({ "aria-label": name, title: name });
  return (
    <>
      {slip && (
        <b class={`slip ${slip}`} role="img" {...named(t(SLIPS[slip].name))}>
          {SLIPS[slip].sign}
        </b>
      )}
      {turningPoint && (
        <span
          class="bead turning"
          role="img"
          {...named(t(msg("Big swing", "a move that changes who is ahead")))}
        />
      )}
    </>
  );
}

interface Props {
  verdict: MoveVerdict;
  seats: Seat[];
  /** Takes a line from the position before the move. */
  onPlay: (moves: string[]) => void;
}

/** What the review says of the present move. */
export function Verdict({ verdict, seats, onPlay }: Props) {
  const { reproach, turningPoint } = verdict;
  if (!reproach && !turningPoint) return null;
  const line = { armies: seats.length, onPlay };
  return (
    <section class={`verdict ${reproach?.slip ?? ""}`} aria-label={t("Verdict")}>
      <p>
        <Badge verdict={verdict} />{" "}
        {reproach ? reproachWords(reproach) : t("This move changes the match a lot.")}
      </p>
      {reproach && (
        <Line
          {...line}
          name={t(msg("Why", "before the moves that show a mistake"))}
          line={reproach.line}
        />
      )}
      {reproach && (
        <Line
          {...line}
          name={t(msg("Better", "before the moves that were better"))}
          line={reproach.better}
        />
      )}
    </section>
  );
}
