import { ChoiceField } from "../../kit";
import { t } from "../../language";
import { PACES, preferences, setter } from "../../preferences";

export function PaceField() {
  return (
    <ChoiceField
      label={t("AI pace")}
      help={t("How soon an AI plays its move.")}
      options={PACES}
      value={preferences.pace.value}
      onChange={setter(preferences.pace)}
    />
  );
}
