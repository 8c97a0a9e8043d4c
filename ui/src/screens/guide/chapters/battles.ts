import { Flag, Scale, Shield, Swords } from "lucide";
import { msg } from "../../../language";
import { type Chapter, lesson } from "../chapter";

export const BATTLES: Chapter = {
  title: msg("First battles"),
  lessons: [
    lesson(
      {
        id: "capture",
        title: msg("Capture", "lesson title"),
        picture: { icon: Swords },
        text: [
          msg("You play Gold. To capture a piece, move onto its square. It leaves the board."),
        ],
      },
      {
        1: msg("Take the pawn."),
        2: msg("Take both knights."),
        3: msg("Take all the pawns."),
        4: msg("The bishop guards the knight. Take both, and do not lose your queen."),
        5: msg("Take them all. Which piece is not guarded?"),
        6: msg("Take them all, and keep your queen safe."),
      },
    ),
    lesson(
      {
        id: "protect",
        title: msg("Stay safe"),
        picture: { icon: Shield },
        text: [msg("When a piece is attacked, you can move it, guard it, or take the attacker.")],
      },
      {
        1: msg("The pawn attacks your knight. Jump away!"),
        2: msg("Your rook is attacked. Find a safe square."),
        3: [
          msg("Your pawn cannot move. Guard it with your knight."),
          msg("If the pawn is taken now, you take back."),
        ],
        4: msg("The bishop attacks your pawn. Guard it."),
        5: [
          msg("The knight attacks both rooks. Save them both!"),
          msg("Taking the attacker saves everyone."),
        ],
        6: msg("Two pieces are attacked. Move one so that it guards the other."),
      },
    ),
    lesson(
      {
        id: "worth",
        title: msg("What pieces are worth"),
        picture: { icon: Scale },
        text: [msg("A pawn is worth 1 point, a knight or a bishop 3, a rook 5 and a queen 9.")],
      },
      {
        1: msg("Take the piece that is worth the most."),
        2: msg("Which is worth more, a rook or a knight? Take it."),
        3: [
          msg("Win a piece. Watch out for guards!"),
          msg("A free knight is better than a rook that costs your queen."),
        ],
        4: [
          msg("Win as many points as you can."),
          msg("You give 1 point and get 5. That is a good trade."),
        ],
      },
    ),
    lesson(
      {
        id: "pawn-game",
        title: msg("The pawn game"),
        picture: { icon: Flag },
        text: [msg("Now Crimson plays too! The first pawn to reach the far side wins.")],
      },
      {
        1: msg("Get there first. Start with a big step!"),
        2: msg("One of your pawns has a clear road. Which one?"),
        3: msg("Three pawns against two. Get one across."),
        4: [
          msg("This one is tricky. Give two pawns away, so that the third gets through."),
          msg("That trick is called a breakthrough."),
        ],
        5: msg("The whole pawn game! Keep your pawns guarding each other."),
      },
    ),
  ],
};
