import { Castle, Crown, Footprints, Handshake, LifeBuoy, Zap } from "lucide";
import { msg } from "../../../language";
import { type Chapter, lesson } from "../chapter";

export const CHECK: Chapter = {
  title: msg("Check and checkmate"),
  lessons: [
    lesson(
      {
        id: "check",
        title: msg("Check", "attack on the king"),
        picture: { icon: Zap },
        text: [msg("When you attack the king, that is check.")],
      },
      {
        1: msg("Give check with your rook."),
        2: msg("Give check with your bishop."),
        3: msg("Give check with your knight."),
        4: msg("Give check with a pawn that the king cannot take."),
        5: msg("Give check, but do not lose your queen."),
        6: [msg("Your rook is hiding. Give check!"), msg("Moving one piece can uncover another.")],
      },
    ),
    lesson(
      {
        id: "escape",
        title: msg("Get out of check"),
        picture: { icon: LifeBuoy },
        text: [
          msg(
            "When your king is in check, you must save him at once. He may never stand where he could be taken.",
          ),
        ],
      },
      {
        1: msg("Move your king out of the way."),
        2: msg("Your king cannot run. Block the check."),
        3: msg("Take the piece that gives check."),
        4: msg("A knight’s check cannot be blocked. What else can you do?"),
        5: msg("A king can capture too, if the piece is not guarded."),
        6: msg("Block the check without losing a piece."),
      },
    ),
    lesson(
      {
        id: "mate",
        title: msg("Checkmate"),
        picture: { icon: Crown },
        text: [msg("A check with no way out is checkmate. That is how you win!")],
      },
      {
        1: [msg("Give checkmate in one move."), msg("The king’s own pawns shut him in.")],
        2: msg("One rook guards a row. Give checkmate with the other."),
        3: msg("Your king helps. Give checkmate."),
        4: msg("Bring your queen close, where your king guards her."),
        5: msg("Your bishop helps your queen. Give checkmate."),
        6: msg("Give checkmate with a bishop."),
        7: msg("The king has no room at all. Give checkmate."),
        8: [
          msg("Give checkmate in one move."),
          msg("That one can happen on the fourth move of a game!"),
        ],
      },
    ),
    lesson(
      {
        id: "stalemate",
        title: msg("Stalemate"),
        picture: { icon: Handshake },
        text: [
          msg(
            "A player who is not in check and cannot move is in stalemate. Between two players, that is a draw.",
          ),
        ],
      },
      {
        1: msg("Give checkmate, not stalemate."),
        2: msg("Careful! Give checkmate, not stalemate."),
        3: msg("Promote your pawn and give checkmate."),
      },
    ),
  ],
};

export const SPECIAL: Chapter = {
  title: msg("Special moves"),
  lessons: [
    lesson(
      {
        id: "castle",
        title: msg("Castling"),
        picture: { icon: Castle },
        text: [
          msg(
            "To castle, move your king two squares towards a rook. The rook hops over him. Neither may have moved before.",
          ),
        ],
      },
      {
        1: [
          msg("Castle: move your king two squares to the right."),
          msg("Your king is tucked away, and your rook is out."),
        ],
        2: msg(
          "You may not castle out of check, through check or into check. Castle on the safe side.",
        ),
        3: msg("The way must be empty. Clear it, then castle."),
        4: msg("Clear the way and castle on the long side."),
      },
    ),
    lesson(
      {
        id: "en-passant",
        title: msg("En passant"),
        picture: { icon: Footprints },
        text: [
          msg(
            "If a pawn rushes two squares past yours, you may take it as if it had gone only one.",
          ),
        ],
      },
      {
        1: [
          msg("Take the pawn on the square that it skipped."),
          msg("En passant is French for “in passing”."),
        ],
        2: msg("Take the pawn in passing."),
        3: msg("You can only take the pawn that has just moved. Take it!"),
      },
    ),
  ],
};
