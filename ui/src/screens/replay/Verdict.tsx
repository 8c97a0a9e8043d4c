import type { MoveVerdict, Seat } from "../../bindings";
import { Line } from "./Line";
import { reproachWords, SLIPS } from "./reasons";

export function Badge({ verdict: { reproach, turningPoint } }: { verdict: MoveVerdict }) {
  const slip = reproach?.slip;
  return (
    <>
      {slip && (
        <b class={`slip ${slip}`} role="img" aria-label={slip} title={slip}>
          {SLIPS[slip].sign}
        </b>
      )}
      {turningPoint && (
        <span class="bead turning" role="img" aria-label="turning point" title="turning point" />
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
    <section class={`verdict ${reproach?.slip ?? ""}`} aria-label="Verdict">
      <p>
        <Badge verdict={verdict} />{" "}
        {reproach ? reproachWords(reproach, seats) : "This move is a turning point."}
      </p>
      {reproach && <Line {...line} name="Why" line={reproach.line} />}
      {reproach && <Line {...line} name="Better" line={reproach.better} />}
    </section>
  );
}
