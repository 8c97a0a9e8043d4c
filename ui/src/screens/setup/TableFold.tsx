import type { ComponentChildren } from "preact";
import { ChoiceField, Switch } from "../../kit";
import { t } from "../../language";
import { factsOf } from "../../words";
import { graceWords, helpWords } from "../room/words";
import { Fold } from "./Fold";
import { tableTerms } from "./tables";

const GRACE_SECONDS = [30, 60, 120, 600];

/** The value and the `onChange` of a control for one of the terms. */
export function term<Key extends keyof typeof tableTerms.value>(key: Key) {
  const onChange = (value: (typeof tableTerms.value)[Key]) => {
    tableTerms.value = { ...tableTerms.value, [key]: value };
  };
  return { value: tableTerms.value[key], onChange };
}

/** The terms of a match that is played on several devices at once. */
export function TableFold({ children }: { children?: ComponentChildren }) {
  const { assist, shuffle } = tableTerms.value;
  return (
    <Fold
      title={t("Table rules")}
      gist={factsOf([helpWords(assist), shuffle && t("Seats are shuffled at the start")])}
    >
      <Switch
        label={t("Allow help")}
        help={t("Everyone can ask for hints and danger signs.")}
        {...term("assist")}
      />
      <Switch
        label={t("Shuffle the seats")}
        help={t("Not if someone has a handicap or a chosen team.")}
        {...term("shuffle")}
      />
      <ChoiceField
        label={t("How long to wait for a missing player")}
        options={GRACE_SECONDS.map((seconds) => [seconds, graceWords(seconds)])}
        {...term("graceSeconds")}
      />
      <ChoiceField
        label={t("If they do not come back")}
        options={[
          ["ai", t("An AI plays for them")],
          ["resign", t("They resign")],
        ]}
        {...term("forfeit")}
      />
      {children}
    </Fold>
  );
}
