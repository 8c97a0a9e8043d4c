import type { RoomClient } from "../../backend/room/client";
import { report } from "../../kit";
import { t } from "../../language";

/** A guest who has sat down keeps the name that is on the seat. */
export function NameField({ client, seatedAs }: { client: RoomClient; seatedAs?: string }) {
  const rename = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) =>
    client.rename(input.value.trim()).catch((error) => {
      input.value = client.name.value;
      report(error);
    });
  return (
    <label class="name-field">
      <b>{t("Your name")}</b>
      <input
        class="input"
        key={seatedAs}
        disabled={seatedAs !== undefined}
        maxLength={40}
        autocomplete="nickname"
        spellcheck={false}
        defaultValue={seatedAs ?? client.name.value}
        onChange={rename}
      />
    </label>
  );
}
