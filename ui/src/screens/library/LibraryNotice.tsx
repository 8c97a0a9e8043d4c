import "./library.css";
import type { Fault, Loss, LossKind } from "../../bindings";
import { messageOf } from "../../kit";
import { type Message, msg, t } from "../../language";

/** Beyond this many, names are only counted. */
const MOST_NAMES = 500;

const LOST: Record<LossKind, Message> = {
  matches: msg(
    "{count, plural, =0 {Some matches may be lost.} one {# match is lost.} other {# matches are lost.}}",
  ),
  "last-moves": msg(
    "{count, plural, one {# match has lost its last moves.} other {# matches have lost their last moves.}}",
  ),
  notes: msg(
    "{count, plural, =0 {Some notes may be lost.} one {# match has lost notes.} other {# matches have lost notes.}}",
  ),
  reviews: msg(
    "{count, plural, =0 {Some reviews may be lost.} one {# review is lost.} other {# reviews are lost.}}",
  ),
  players: msg(
    "{count, plural, =0 {Some players may be lost.} one {# player’s progress is lost.} other {# players’ progress is lost.}}",
  ),
  credits: msg("Some matches may no longer count for their players."),
};

function Lost({ kind, names, mayBeMore }: Loss) {
  const words = t(LOST[kind], { count: names.length });
  if (names.length === 0) return <p>{words}</p>;
  return (
    <details>
      <summary>
        {words} {mayBeMore && t("There may be more.")}
      </summary>
      <ul>
        {names.slice(0, MOST_NAMES).map((name) => (
          <li key={name}>
            <bdi>{name || t("The player without a name")}</bdi>
          </li>
        ))}
        {names.length > MOST_NAMES && <li>…</li>}
      </ul>
    </details>
  );
}

/** What the library has to say as it is opened. After a salvage, that is all that was lost. */
export function LibraryNotice({ notice }: { notice: Fault }) {
  const losses = notice.code === "library-recovered" ? notice.losses : undefined;
  return (
    <div class="card fault library-notice" role="alert">
      <p>
        {messageOf(notice)} {losses?.length === 0 && t("Nothing was lost.")}
      </p>
      {losses?.map((loss) => (
        <Lost key={loss.kind} {...loss} />
      ))}
    </div>
  );
}
