import { players } from "../../backend/players";
import { go } from "../../kit";
import { PlayerChip } from "../players/PlayerChip";
import { present, presentId, refreshPlayers, roster } from "../players/present";
import { Guide } from "./Guide";

/** The course for the present player, whose stars are kept in the library. */
export function LocalGuide({ argument }: { argument: string }) {
  return (
    <Guide
      argument={argument}
      saved={present.value?.stars ?? {}}
      keep={(tried) => players.keepStars(presentId(), tried).then(refreshPlayers)}
      whose={roster.value?.some(({ settings }) => settings.name) && <PlayerChip />}
      onPlay={(board) => go("setup", board)}
    />
  );
}
