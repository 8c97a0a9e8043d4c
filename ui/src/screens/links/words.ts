import type { Scene, Seat } from "../../bindings";
import { t } from "../../language";
import { playerName } from "../../words";

/** Who should get a match's link now. */
export function sendWords({ scene, seats }: { scene: Scene; seats: Seat[] }): string {
  if (scene.result) return t("Send the result to the others.");
  if (seats[scene.turn - 1]?.level) return t("Send the link once the AI has moved.");
  return t("Send the link to {name}, who moves next.", { name: playerName(seats, scene.turn) });
}
