import { useState } from "preact/hooks";
import { players } from "../../backend/players";
import type { PlayerSettings } from "../../bindings";
import { Button, Dialog, messageOf, Switch } from "../../kit";
import { preferences, setter } from "../../preferences";
import { HELP_WORDS } from "../setup/SeatFields";
import { TermsMenus } from "../setup/TermsFields";
import { shownName } from "./words";

const NEWCOMER: PlayerSettings = {
  name: "",
  help: false,
  handicap: { odds: [], clock: null },
  headStart: 0,
};

/** Adds a player, or changes or removes the one that `was`. */
export function PlayerForm({ was, onClose }: { was?: PlayerSettings; onClose: () => void }) {
  const [settings, setSettings] = useState(was ?? NEWCOMER);
  const [removing, setRemoving] = useState(false);
  const [fault, setFault] = useState<string>();
  const change = (part: Partial<PlayerSettings>) => setSettings({ ...settings, ...part });
  const finish = (done: Promise<unknown>, name: string) =>
    done.then(
      () => {
        if (was?.name === preferences.player.value) setter(preferences.player)(name);
        onClose();
      },
      (error) => setFault(messageOf(error)),
    );
  const name = settings.name.trim();
  const save = (event: Event) => {
    event.preventDefault();
    finish(players.save(was?.name ?? null, settings), name);
  };
  if (was && removing) {
    return (
      <Dialog title={`Remove ${shownName(was.name)}?`} onClose={() => setRemoving(false)}>
        <p>Their ratings, ladders and puzzles go for good. Their saved matches stay.</p>
        {fault && <p class="fault">{fault}</p>}
        <Button kind="danger" onClick={() => finish(players.remove(was.name), "")}>
          Remove for good
        </Button>
      </Dialog>
    );
  }
  return (
    <Dialog title={was ? "Edit player" : "New player"} onClose={onClose} firm>
      <form class="stack" onSubmit={save}>
        <input
          class="input"
          aria-label="Name"
          placeholder="Name"
          maxLength={40}
          autocomplete="off"
          data-first
          required={was?.name !== ""}
          value={settings.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <Switch
          label="Help"
          help={HELP_WORDS}
          value={settings.help}
          onChange={(help) => change({ help })}
        />
        <div class="seat-terms handicap">
          <b class="who">Handicap in a new match</b>
          <TermsMenus
            whose="Player"
            offersOdds
            offersHeadStart
            terms={{ ...settings.handicap, headStart: settings.headStart }}
            onChange={({ headStart, ...handicap }) => change({ handicap, headStart })}
          />
        </div>
        <p class="muted">A match with help or a handicap is kept, but not rated.</p>
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
        <div class="row spread">
          <Button kind="primary" type="submit">
            Save
          </Button>
          {was && (
            <Button kind="danger" onClick={() => setRemoving(true)}>
              Remove
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
