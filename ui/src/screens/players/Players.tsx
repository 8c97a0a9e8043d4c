import "./players.css";
import { Pencil, UserRoundPlus } from "lucide";
import { useState } from "preact/hooks";
import { players } from "../../backend/players";
import type { PlayerSettings, PlayerView } from "../../bindings";
import { Button, back, Page, useAnswer } from "../../kit";
import { preferences, setter } from "../../preferences";
import { handicapWords } from "../../words";
import { PlayerForm } from "./PlayerForm";
import { familyName, shownName } from "./words";

function RecordLine({ name }: { name: string }) {
  const { value } = useAnswer(() => players.record(name), name);
  const { wins = 0, draws = 0, losses = 0 } = value ?? {};
  return <span class="muted">{`${wins} won · ${draws} drawn · ${losses} lost`}</span>;
}

function Card({ player, onEdit }: { player: PlayerView; onEdit: () => void }) {
  const { settings, ladders, puzzleRating, puzzlesSolved } = player;
  const { name, help, handicap, headStart } = settings;
  const terms = [help && "Help on", handicapWords(handicap), headStart && `starts on ${headStart}`];
  const ratings = [
    ...ladders.map(({ family, rating }) => [familyName(family), rating] as const),
    [`Puzzles, ${puzzlesSolved} solved`, puzzlesSolved > 0 ? puzzleRating : null] as const,
  ].filter(([, rating]) => rating !== null);
  const choose = () => {
    setter(preferences.player)(name);
    back();
  };
  return (
    <li class="card player" aria-current={preferences.player.value === name}>
      <button
        type="button"
        class="cover"
        aria-label={`Play as ${shownName(name)}`}
        onClick={choose}
      />
      <div class="field-words">
        <h2>{shownName(name)}</h2>
        {name ? <RecordLine name={name} /> : <span class="muted">No name yet</span>}
        <span class="muted">{terms.filter(Boolean).join(" · ")}</span>
      </div>
      <Button kind="quiet" icon={Pencil} label={`Edit ${shownName(name)}`} onClick={onEdit} />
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

/** The profiles, with that of the present player even if it is not saved yet. */
async function everyone(present: string) {
  const [saved, own] = await Promise.all([players.all(), players.one(present)]);
  setter(preferences.player)(own.settings.name);
  return saved.some(({ settings }) => settings.name === own.settings.name)
    ? saved
    : [own, ...saved];
}

/** The people who use this device. */
export function Players() {
  const [changes, setChanges] = useState(0);
  const { value = [], fault } = useAnswer(() => everyone(preferences.player.peek()), changes);
  const [editing, edit] = useState<{ settings?: PlayerSettings }>();
  const onClose = () => {
    edit(undefined);
    setChanges(changes + 1);
  };
  const add = (
    <Button icon={UserRoundPlus} onClick={() => edit({})}>
      Add
    </Button>
  );
  return (
    <Page title="Who is playing?" class="players stack" actions={add}>
      {fault && <p class="card fault">{fault}</p>}
      <ul class="stack">
        {value.map((player) => (
          <Card key={player.settings.name} player={player} onEdit={() => edit(player)} />
        ))}
      </ul>
      <p class="muted">
        Saved matches count for the player of that name. Export all, under Saved matches, takes the
        players to another device too.
      </p>
      {editing && <PlayerForm was={editing.settings} onClose={onClose} />}
    </Page>
  );
}
