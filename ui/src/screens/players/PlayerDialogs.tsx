// The two changes to a player that cannot be undone.

import { useState } from "preact/hooks";
import { players } from "../../backend/players";
import type { PlayerId } from "../../bindings";
import { Button, Dialog, messageOf, Select } from "../../kit";
import { t } from "../../language";
import { choosePlayer, presentId, roster } from "./present";
import { shownName } from "./words";

interface Props {
  id: PlayerId;
  /** Empty for a player who has given none. */
  name: string;
  onDone: () => void;
  onClose: () => void;
}

function useChange(onDone: () => void) {
  const [fault, setFault] = useState<string>();
  const make = (done: Promise<unknown>) => done.then(onDone, (error) => setFault(messageOf(error)));
  const shown = fault && (
    <p class="fault" role="alert">
      {fault}
    </p>
  );
  return [make, shown] as const;
}

export function RemovePlayer({ id, name, onDone, onClose }: Props) {
  const [make, fault] = useChange(onDone);
  return (
    <Dialog
      title={t(name ? "Remove {name}?" : "Remove the player without a name?", { name })}
      onClose={onClose}
    >
      <p>{t("Their ratings, stars and puzzles go for good. Their saved matches stay.")}</p>
      {fault}
      <Button kind="danger" onClick={() => make(players.remove(id))}>
        {t("Remove for good")}
      </Button>
    </Dialog>
  );
}

export function JoinPlayers({ id, name, onDone, onClose }: Props) {
  const others = (roster.value ?? []).filter((player) => player.id !== id);
  const [other, setOther] = useState<PlayerId | null>(null);
  const [make, fault] = useChange(onDone);
  const join = async (joined: PlayerId) => {
    await players.join(id, joined);
    if (presentId() === joined) await choosePlayer(id);
  };
  return (
    <Dialog
      title={t(name ? "Who else is {name}?" : "Who else is the player without a name?", { name })}
      onClose={onClose}
    >
      <Select
        label={t("The other player")}
        options={[
          [null, t("Choose a player")],
          ...others.map((it) => [it.id, shownName(it.settings.name)] as const),
        ]}
        value={other}
        onChange={setOther}
      />
      <p>
        {t(
          name
            ? "The two become one player, {name}, with the matches and progress of both. This cannot be undone."
            : "The two become one player without a name, with the matches and progress of both. This cannot be undone.",
          { name },
        )}
      </p>
      {fault}
      <Button kind="primary" disabled={!other} onClick={() => other && make(join(other))}>
        {t("Merge them")}
      </Button>
    </Dialog>
  );
}
