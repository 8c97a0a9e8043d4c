import type { Help } from "../../bindings";
import type { Round } from "./recap";
import type { LookBack } from "./useLookBack";
import type { HeldMate } from "./useMateHold";

/** What the screen has to tell, beyond the state itself. */
export interface Telling {
  /** The hint, once it has been asked for. */
  advice?: string;
  help?: Help;
  /** On the viewer's turn, what the others have done since their last. */
  round?: Round;
  lookBack: LookBack;
  mate?: HeldMate;
  releaseMate(): void;
}
