import "./players.css";
import { Pencil, UserRoundPlus } from "lucide";
import { useState } from "preact/hooks";
import { players } from "../../backend/players";
import type { PlayerRecord, PlayerView } from "../../bindings";
import { Button, back, Page, report, useAnswer } from "../../kit";
import { isolated } from "../../kit/userText";
import { t } from "../../language";
import { factsOf, handicapWords } from "../../words";
import { BackUp } from "../library/BackUp";
import { importsEnded } from "../library/importing";
import { PlayerForm } from "./PlayerForm";
import { choosePlayer, present, presentId, refreshPlayers, roster } from "./present";
import { familyName, shownName } from "./words";

interface CardProps {
  player: PlayerView;
  record?: PlayerRecord;
  onEdit: () => void;
}

function Card({ player, record, onEdit }: CardProps) {
  const { id, settings, ladders, puzzleRating, puzzlesSolved, damaged } = player;
  const { help, handicap, headStart } = settings;
  const { wins = 0, draws = 0, losses = 0 } = record ?? {};
  const name = isolated(settings.name);
  const terms = [
    help && t("Danger signs"),
    handicapWords(handicap),
    headStart &&
      t("{points, plural, one {Starts with # point} other {Starts with # points}}", {
        points: headStart,
      }),
  ];
  const ratings = [
    ...ladders.map(({ family, rating }) => [familyName(family), rating] as const),
    [
      t("Puzzles, {count} solved", { count: puzzlesSolved }),
      puzzlesSolved > 0 ? puzzleRating : null,
    ] as const,
  ].filter(([, rating]) => rating !== null);
  return (
    <li class="card player" aria-current={presentId() === id}>
      <button
        type="button"
        class="cover"
        aria-label={t(name ? "Play as {name}" : "Play without a name", { name })}
        onClick={() => choosePlayer(id).then(back, report)}
      />
      <div class="field-words">
        <h2>{shownName(settings.name)}</h2>
        <span class="muted">
          {t("{wins} won · {draws} drawn · {losses} lost", { wins, draws, losses })}
        </span>
        <span class="muted">{factsOf(terms)}</span>
        {damaged && (
          <span class="fault">
            {t("Some of this player’s progress cannot be read. Import a backup to bring it back.")}
          </span>
        )}
      </div>
      <Button
        kind="quiet"
        icon={Pencil}
        label={t(name ? "Edit {name}" : "Edit the player without a name", { name })}
        onClick={onEdit}
      />
      {ratings.length > 0 && (
        <dl>
          {ratings.map(([what, rating]) => (
            <div key={what}>
              <dt class="muted">{what}</dt>
              <dd>{rating}</dd>
            </div>
          ))}
        </dl>
      )}
    </li>
  );
}

/** The people who use this device. */
export function Players() {
  const [changes, setChanges] = useState(0);
  const { value: records, fault } = useAnswer(
    () => refreshPlayers().then(players.records),
    [changes, importsEnded.value],
  );
  const [editing, edit] = useState<{ was?: PlayerView }>();
  const onClose = () => {
    edit(undefined);
    setChanges(changes + 1);
  };
  const unsaved = present.value && !present.value.id ? [present.value] : [];
  const add = (
    <Button icon={UserRoundPlus} onClick={() => edit({})}>
      {t("Add")}
    </Button>
  );
  return (
    <Page title={t("Who is playing?")} class="players stack" actions={add}>
      {fault && <p class="card fault">{fault}</p>}
      <ul class="stack">
        {(records || fault) &&
          [...unsaved, ...(roster.value ?? [])].map((player) => (
            <Card
              key={player.id}
              player={player}
              record={records?.find(({ id }) => id === player.id)}
              onEdit={() => edit({ was: player })}
            />
          ))}
      </ul>
      <BackUp />
      {editing && <PlayerForm was={editing.was} onClose={onClose} />}
    </Page>
  );
}
