import "./setup.css";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { boards } from "../../backend";
import type { BoardInfo } from "../../bindings";
import { Thumbnail } from "../../board";
import { ChoiceField } from "../../kit";
import { type Message, msg, t } from "../../language";
import { boardFor } from "./plan";

const LINES: Partial<Record<string, Message>> = {
  classic: msg("Ordinary chess."),
  donut: msg("The left and right edges are joined, so pieces can go all the way round."),
  mobius: msg("A strip joined with a half twist. Each army fights on two fronts."),
  radial: msg("Half a chessboard for each army, meeting at the centre. Quick and close."),
  arm: msg("A long arm for each army, round an open field. Lots of room."),
  cross: msg("Plain squares and straight lines, with an arm for each army."),
};

interface Props {
  board: BoardInfo;
  onChange: (board: BoardInfo) => void;
}

/** The number of players, and every board, with those for that number in view. */
export function BoardPicker({ board, onChange }: Props) {
  const name = useId();
  const counts = [...new Set(boards.map(({ armies }) => armies))].sort();
  const line = LINES[board.id.split("-")[0] ?? ""];
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [all, chosen] = [strip.current, strip.current?.querySelector<HTMLElement>(".chosen")];
    if (all && chosen)
      all.scrollLeft = chosen.offsetLeft - (all.clientWidth - chosen.offsetWidth) / 2;
  }, [board.armies]);
  return (
    <>
      <ChoiceField
        label={t("Players")}
        options={counts.map((count) => [count, String(count)])}
        value={board.armies}
        onChange={(armies) => onChange(boardFor(boards, armies, board))}
      />
      <b>
        {t("Choose from {count, plural, one {# board} other {# boards}}", { count: boards.length })}
      </b>
      <div ref={strip} class="tiles board-picker" role="radiogroup" aria-label={t("Board")}>
        {boards
          .toSorted((one, other) => one.armies - other.armies)
          .map((other) => (
            <label
              key={other.id}
              class={other === board ? "chosen" : undefined}
              data-board={other.id}
            >
              <input
                type="radio"
                class="cover"
                name={name}
                checked={other === board}
                onChange={() => onChange(other)}
              />
              <Thumbnail board={other.id} />
              {other.title}
              <span class="muted">
                {t("{count, plural, one {# player} other {# players}}", { count: other.armies })}
              </span>
            </label>
          ))}
      </div>
      <p class="muted">{line && t(line)}</p>
    </>
  );
}
