import type { RoomClient } from "../../backend/room/client";
import { report } from "../../kit";
import { t } from "../../language";

export function NameField({ client, disabled }: { client: RoomClient; disabled?: boolean }) {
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
        disabled={disabled}
        maxLength={40}
        autocomplete="nickname"
        spellcheck={false}
        defaultValue={client.name.value}
        onChange={rename}
      />
    </label>
  );
}
