import { useState } from "preact/hooks";
import { players } from "../../backend/players";
import type { PlayerSettings, PlayerView } from "../../bindings";
import { Button, Dialog, messageOf, Switch } from "../../kit";
import { isolated } from "../../kit/userText";
import { msg, t } from "../../language";
import { HELP_WORDS } from "../setup/SeatFields";
import { TermsMenus } from "../setup/TermsFields";
import { JoinPlayers, RemovePlayer } from "./PlayerDialogs";
import { choosePlayer, roster } from "./present";

const NEWCOMER: PlayerSettings = {
  name: "",
  help: false,
  handicap: { odds: [], clock: null },
  headStart: 0,
};

/** Adds a player, or changes the one that `was`. */
export function PlayerForm({ was, onClose }: { was?: PlayerView; onClose: () => void }) {
  const [settings, setSettings] = useState(was?.settings ?? NEWCOMER);
  const [step, setStep] = useState<"remove" | "join">();
  const [fault, setFault] = useState<string>();
  const change = (part: Partial<PlayerSettings>) => setSettings({ ...settings, ...part });
  const save = async () => {
    const id = await players.save(was?.id ?? null, settings);
    // Whoever was playing unsaved has just been saved.
    if (was && !was.id) await choosePlayer(id);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    save().then(onClose, (error) => setFault(messageOf(error)));
  };
  if (was?.id && step) {
    const Step = step === "remove" ? RemovePlayer : JoinPlayers;
    const name = isolated(was.settings.name);
    return <Step id={was.id} name={name} onDone={onClose} onClose={() => setStep(undefined)} />;
  }
  return (
    <Dialog title={t(was ? "Edit player" : "New player")} onClose={onClose} firm>
      <form class="stack" onSubmit={submit}>
        <input
          class="input"
          aria-label={t("Name")}
          placeholder={t("Name")}
          maxLength={40}
          autocomplete="off"
          data-first
          required={was?.settings.name !== ""}
          value={settings.name}
          onInput={(event) => change({ name: event.currentTarget.value })}
        />
        <Switch
          label={t("Danger signs")}
          help={t(HELP_WORDS)}
          value={settings.help}
          onChange={(help) => change({ help })}
        />
        <div class="seat-terms handicap">
          <b class="who">{t("Handicap in a new match")}</b>
          <TermsMenus
            whose={t("Player")}
            offersOdds
            offersHeadStart
            terms={{ ...settings.handicap, headStart: settings.headStart }}
            onChange={({ headStart, ...handicap }) => change({ handicap, headStart })}
          />
        </div>
        <p class="muted">{t("A match with danger signs or a handicap is kept, but not rated.")}</p>
        {fault && (
          <p class="fault" role="alert">
            {fault}
          </p>
        )}
        <div class="row spread">
          <Button kind="primary" type="submit">
            {t("Save")}
          </Button>
          {was?.id && (roster.value?.length ?? 0) > 1 && (
            <Button onClick={() => setStep("join")}>{t("Merge with…")}</Button>
          )}
          {was?.id && (
            <Button kind="danger" onClick={() => setStep("remove")}>
              {t(msg("Remove", "deletes a player"))}
            </Button>
          )}
        </div>
      </form>
    </Dialog>
  );
}
