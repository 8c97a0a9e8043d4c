import { Check, X } from "lucide";
import { Button } from "../kit";
import { angleIn, type Picture, rotationOf } from "./Board";
import type { Hand } from "./hand";
import { Promotion } from "./Promotion";

/** What the hand's move still needs: a promotion, or a yes. */
export function Questions({ hand, picture }: { hand: Hand; picture: Picture }) {
  const [promoting, confirming] = [hand.promoting.value, hand.confirming.value];
  const army = hand.pieceAt(hand.picked.value)?.army ?? null;
  if (promoting) {
    return (
      <Promotion
        army={army}
        facing={angleIn(picture)(army) + rotationOf(picture)}
        onChoose={(letter) => hand.play(promoting.from + promoting.to + letter)}
        onCancel={hand.clear}
      />
    );
  }
  if (!confirming) return null;
  return (
    <div class="confirm-move row">
      <Button icon={X} label="Cancel the move" onClick={hand.clear} />
      <Button kind="primary" icon={Check} onClick={() => hand.moveTo(confirming.to)}>
        Play {confirming.from}–{confirming.to}
      </Button>
    </div>
  );
}

/** Says why picking a piece has marked no cell. */
export function Stuck({ hand, picture }: { hand: Hand; picture: Picture }) {
  const piece = hand.stuck();
  if (!piece) return null;
  const checked = picture.checks?.some(({ army }) => army === piece.army);
  const why = checked ? "no move that ends the check" : "no legal move";
  return (
    <p class="stuck" role="status">
      This {piece.role} has {why}.
    </p>
  );
}
