import { Equal, Eye, Grid3x3, History, Hourglass, Save, Scale, Timer } from "lucide";
import { msg } from "../../../language";
import { type Chapter, lesson } from "../chapter";

export const GOOD_TO_KNOW: Chapter = {
  title: msg("Good to know"),
  lessons: [
    lesson({
      id: "squares",
      title: msg("Names of squares"),
      picture: { icon: Grid3x3 },
      text: [
        msg(
          "Each column has a letter and each row has a number. Together they name a square. On the Classic board, Gold’s king starts on e1.",
        ),
        msg(
          "On Radial and the arm boards, a name has two numbers. The first says whose part of the board it is, and the second is the row. So g23 is in column g of the second player’s part, in row 3.",
        ),
      ],
    }),
    lesson({
      id: "draws",
      title: msg("Draws", "lesson title"),
      picture: { icon: Equal },
      text: [
        msg(
          "In a draw, nobody wins. It is a draw when everyone agrees, or when nobody has enough pieces to give checkmate.",
        ),
        msg(
          "It is also a draw when the same position comes up three times, or when everyone has made fifty moves without a capture or a pawn move. In a race, the leader wins instead.",
        ),
        msg("With tournament rules, you have to claim those last two draws on your turn."),
      ],
    }),
    lesson({
      id: "clock",
      title: msg("The clock"),
      picture: { icon: Timer },
      text: [
        msg(
          "In a timed match, each player has a clock that runs on their turn. If your time runs out, you lose.",
        ),
        msg(
          "Between two players it is a draw instead, if the other player could never give checkmate.",
        ),
      ],
    }),
    lesson({
      id: "following",
      title: msg("Danger signs and looking back"),
      picture: { icon: Eye },
      text: [
        msg(
          "Tap your own name during a match and switch on Danger signs. The board then warns you when a piece is in danger.",
        ),
        msg("Swipe across the board to look back at earlier moves. Looking back changes nothing."),
        msg(
          "The percentages beside the names guess each player’s chance to win. They are only a guess.",
        ),
      ],
    }),
    lesson({
      id: "finishing",
      title: msg("Finishing on time"),
      picture: { icon: Hourglass },
      text: [
        msg(
          "No time to finish? With three or more players, choose Finish now, under More. The player with the most points wins.",
        ),
        msg(
          "You can also set a playing time before you start. When it is over, everyone gets one more turn.",
        ),
      ],
    }),
    lesson({
      id: "handicaps",
      title: msg("A fair match"),
      picture: { icon: Scale },
      text: [
        msg(
          "Is one of you much stronger? Before the match, any player can give up some pieces, get less time, or have a head start in points.",
        ),
        msg("If you are knocked out while AIs still play, one tap gives you an AI’s pieces."),
      ],
    }),
    lesson({
      id: "undo",
      title: msg("Undo and pause"),
      picture: { icon: History },
      text: [
        msg(
          "Undo takes back your last move, and the AI’s answers to it. You can undo as far as you like. Redo brings the moves back.",
        ),
        msg(
          "You can pause at any time. The match also waits while you are in Settings or in a lesson.",
        ),
      ],
    }),
    lesson({
      id: "saving",
      title: msg("Saving"),
      picture: { icon: Save },
      text: [
        msg(
          "Every move is saved, so you can close the game at any moment. Continue, on the first screen, picks up where you stopped.",
        ),
        msg(
          "Your matches stay on this device, under Saved matches. To keep a copy or move them to another device, export them to a file.",
        ),
      ],
    }),
  ],
};
