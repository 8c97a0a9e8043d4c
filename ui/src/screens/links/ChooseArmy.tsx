import { Check, Copy } from "lucide";
import { useState } from "preact/hooks";
import { links } from "../../backend/links";
import type { TableState } from "../../backend/table";
import { Button, copyText, Dialog, Emblem, messageOf, useAnswer } from "../../kit";
import { t } from "../../language";
import { factsOf, fullName } from "../../words";
import { present } from "../players/present";

/** A link opens in a browser, whose matches are not those of an installed app. */
function ToTheApp({ id }: { id: number }) {
  const { value: link } = useAnswer(() => links.of(id), id);
  const [isCopied, setCopied] = useState(false);
  const copy = () => copyText(link ?? "").then(setCopied);
  return (
    <div class="to-the-app">
      <p class="muted">
        {t("Do you play in the app? Copy the link, and paste it there under “Open a link”.")}
      </p>
      <Button
        icon={isCopied ? Check : Copy}
        label={t("Copy the link")}
        disabled={!link}
        onClick={copy}
      />
    </div>
  );
}

/** A link does not say whom it is for, so its reader does. */
export function ChooseArmy({ state, onClose }: { state: TableState; onClose: () => void }) {
  const { seats, scene, matchId, yours } = state;
  const [name, setName] = useState(present.value?.settings.name ?? "");
  const [fault, setFault] = useState<string>();
  const people = scene.active
    .filter((army) => !seats[army - 1]?.level)
    .toSorted((one, other) => Number(other === scene.turn) - Number(one === scene.turn));
  const choose = (army: number) =>
    links
      .takeSeat(army, seats[army - 1]?.name || name)
      .then(onClose, (error) => setFault(messageOf(error)));
  return (
    <Dialog title={t("Which army is yours?")} onClose={onClose}>
      {people.some((army) => !seats[army - 1]?.name) && (
        <input
          class="input"
          aria-label={t("Your name")}
          placeholder={t("Your name")}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      )}
      {people.map((army) => (
        <Button
          key={army}
          kind={army === scene.turn ? "primary" : "plain"}
          data-first={army === scene.turn || undefined}
          onClick={() => choose(army)}
        >
          <Emblem army={army} />
          {factsOf([fullName(seats, army), army === scene.turn && t("Moves next")])}
        </Button>
      ))}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {yours.length === 0 && (
        <Button kind="quiet" onClick={onClose}>
          {t("I am only watching")}
        </Button>
      )}
      {import.meta.env.MODE === "web" && yours.length === 0 && matchId !== null && (
        <ToTheApp id={matchId} />
      )}
    </Dialog>
  );
}
