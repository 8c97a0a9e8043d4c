import { Check, Puzzle } from "lucide";
import type { ComponentChildren } from "preact";
import { boardTitle } from "../../backend";
import { cast } from "../../backend/cast";
import type { WhatsNext } from "../../bindings";
import { nameOf } from "../../characters";
import { Face } from "../../characters/Face";
import { go, Icon } from "../../kit";
import { t } from "../../language";
import { factsOf } from "../../words";
import { DAILY } from "../puzzles/Puzzles";

interface TileProps {
  title: string;
  line: string;
  onClick: () => void;
  children: ComponentChildren;
}

function Tile({ title, line, onClick, children }: TileProps) {
  return (
    <button type="button" class="button suggestion" onClick={onClick}>
      {children}
      <span class="field-words">
        <b>{title}</b>
        <span class="muted">{line}</span>
      </span>
    </button>
  );
}

/** The next opponent, and today's puzzle or, once that is solved, the others. */
export function Suggestions({ challenge, dailyBoard, dailySolved }: WhatsNext) {
  const opponent = cast[challenge.rung];
  return (
    <div class="suggestions">
      <Tile
        title={t("Next opponent")}
        line={factsOf([opponent && nameOf(opponent), boardTitle(challenge.board)])}
        onClick={() => go("ladder")}
      >
        <Face seat={opponent} />
      </Tile>
      <Tile
        title={dailySolved ? t("More puzzles") : t("Today’s puzzle")}
        line={dailySolved ? t("Today’s is solved") : boardTitle(dailyBoard)}
        onClick={() => go("puzzles", dailySolved ? "" : DAILY)}
      >
        <Icon of={dailySolved ? Check : Puzzle} />
      </Tile>
    </div>
  );
}
