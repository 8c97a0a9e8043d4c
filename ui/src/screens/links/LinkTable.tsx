// The table of a match by link.

import "./links.css";
import { Send, Undo2, UserRound } from "lucide";
import { useState } from "preact/hooks";
import { links } from "../../backend/links";
import type { TablePort, TableState } from "../../backend/table";
import { Button, Dialog, go, report, ShareLink, useAnswer } from "../../kit";
import { Notice } from "../../kit/notices";
import { msg, t } from "../../language";
import { shownMove } from "../../language/moves";
import { factsOf, playerName } from "../../words";
import { roundBefore } from "../table/recap";
import { type Sitting, sends } from "../table/sitting";
import { Table } from "../table/Table";
import { beginByLinks } from "./begin";
import { ChooseArmy } from "./ChooseArmy";
import { sendWords } from "./words";

type Opened = "army" | "send" | undefined;

function SendLink({ state, id, onClose }: { state: TableState; id: number; onClose: () => void }) {
  const { value: link, fault } = useAnswer(() => links.of(id), state.turnId);
  return (
    <Dialog title={t("Send the match")} onClose={onClose}>
      <p>
        {sendWords(state)} {t("It holds the whole match.")}
      </p>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {link && <ShareLink link={link} onShared={() => links.markSent().catch(report)} />}
    </Dialog>
  );
}

/** The others' moves since this player's last. */
function Recap({ state: { history, scene, seats } }: Pick<Sitting, "state">) {
  const moves = (roundBefore(history, scene.turn)?.entries ?? []).flatMap(({ told }) =>
    told.type === "move" ? [`${playerName(seats, told.army)} ${shownMove(told.san)}`] : [],
  );
  if (moves.length === 0) return null;
  return <Notice urgency="status" text={t("Just played: {moves}", { moves: factsOf(moves) })} />;
}

/** A link is whole only once the AIs have moved and all is saved. */
const maySend = ({ canMove, thinking, saveFault }: TableState) =>
  !canMove && !thinking && !saveFault;

function NextStep({ state, port, onOpen }: Sitting & { onOpen: (opened: Opened) => void }) {
  const { link, yours, scene, seats } = state;
  if (yours.length === 0) {
    return scene.result ? null : (
      <Notice urgency="offer" text={t("You are watching this match.")}>
        <Button onClick={() => onOpen("army")}>{t("Choose my army")}</Button>
      </Notice>
    );
  }
  if (state.canMove) return <Recap state={state} />;
  if (!maySend(state)) return null;
  if (link?.unsent) {
    return (
      <Notice urgency="question" answerable text={sendWords(state)}>
        <Button kind="primary" icon={Send} onClick={() => onOpen("send")}>
          {t(msg("Send", "a link"))}
        </Button>
        {state.canUndo && (
          <Button icon={Undo2} label={t("Undo")} onClick={sends(port, { type: "undo" })} />
        )}
      </Notice>
    );
  }
  if (scene.result) return null;
  const name = playerName(seats, scene.turn);
  return (
    <Notice urgency="offer" answerable text={t("{name}’s move will come as a link.", { name })}>
      <Button onClick={() => go("open")}>{t("Open a link")}</Button>
    </Notice>
  );
}

/** As between guests, there are no hints. */
function portFor({ rematch, seats, yours }: TableState, local: TablePort): TablePort {
  const friends = seats.map((_, index) => index + 1).filter((army) => !yours.includes(army));
  const again = () => beginByLinks(rematch, friends).catch(report);
  return {
    ...local,
    hint: undefined,
    help: undefined,
    rematch: yours.length > 0 ? again : undefined,
  };
}

export function LinkTable({ state, port: local }: Sitting) {
  const { yours, scene, matchId } = state;
  const [opened, open] = useState<Opened>(yours.length === 0 && !scene.result ? "army" : undefined);
  const [port, close] = [portFor(state, local), () => open(undefined)];
  const menu = (
    <>
      {maySend(state) && (
        <Button icon={Send} onClick={() => open("send")}>
          {t("Send the match")}
        </Button>
      )}
      {!scene.result && (
        <Button icon={UserRound} onClick={() => open("army")}>
          {t("Choose my army")}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Table {...{ state, port, menu }} notices={<NextStep {...{ state, port }} onOpen={open} />} />
      {opened === "army" && <ChooseArmy state={state} onClose={close} />}
      {opened === "send" && matchId !== null && (
        <SendLink state={state} id={matchId} onClose={close} />
      )}
    </>
  );
}
