import { useState } from "preact/hooks";
import { chosenRelay } from "../../backend/room/local";
import { roomProblemWords } from "../../kit/roomFaults";
import { msg, t } from "../../language";

export const RELAY_WORDS = msg(
  "Moves travel through a relay on the internet, which sees your device’s address and when you play, but not your name or your moves.",
);

const EXAMPLE = "https://relay.example.org";

function isRelay(text: string) {
  try {
    return /^https?:$/.test(new URL(text).protocol);
  } catch {
    return false;
  }
}

export function RelayField() {
  const [isRefused, setRefused] = useState(false);
  const choose = (text: string) => {
    const fits = text === "" || isRelay(text);
    if (fits) chosenRelay.value = text && new URL(text).href;
    setRefused(!fits);
  };
  return (
    <label class="stack relay-field">
      <span class="field-words">
        <b>{t(msg("Relay", "a server that passes messages on"))}</b>
        <span class="muted">
          {t("Leave this empty to use a free public relay. Another relay needs new links.")}
        </span>
      </span>
      <input
        class="input"
        dir="ltr"
        inputMode="url"
        autocapitalize="off"
        spellcheck={false}
        placeholder={EXAMPLE}
        aria-invalid={isRefused}
        defaultValue={chosenRelay.value}
        onChange={(event) => choose(event.currentTarget.value.trim())}
      />
      {isRefused && (
        <span class="fault" role="alert">
          {roomProblemWords({ type: "not-a-relay" })}
        </span>
      )}
    </label>
  );
}
