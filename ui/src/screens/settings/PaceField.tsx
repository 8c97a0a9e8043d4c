import { ChoiceField } from "../../kit";
import { PACES, preferences, setter } from "../../preferences";

export function PaceField() {
  return (
    <ChoiceField
      label="AI pace"
      help="How soon an AI plays its move."
      options={PACES}
      value={preferences.pace.value}
      onChange={setter(preferences.pace)}
    />
  );
}
