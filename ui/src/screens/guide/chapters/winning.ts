import { GitFork, Pin, Sunrise } from "lucide";
import { msg } from "../../../language";
import { type Chapter, lesson } from "../chapter";

export const WINNING: Chapter = {
  title: msg("How to win"),
  lessons: [
    lesson(
      {
        id: "open",
        title: msg("How to start a game"),
        picture: { icon: Sunrise },
        text: [
          msg(
            "Start well in three steps: take the middle, bring out your knights and bishops, and castle.",
          ),
        ],
      },
      {
        1: msg("Put a pawn on one of the four middle squares."),
        2: msg("Bring out a knight, towards the middle."),
        3: msg("Bring out a bishop, towards the middle."),
        4: msg("Now make your king safe. Castle!"),
        5: [
          msg(
            "Danger! The queen and the bishop both aim at the pawn beside your king. Stop the checkmate.",
          ),
          msg("After every move, ask what your opponent wants."),
        ],
        6: [
          msg("Crimson’s queen came out too early. Win her!"),
          msg("Keep your own queen home until your other pieces are out."),
        ],
        7: msg("Start a game and castle as soon as you can."),
      },
    ),
    lesson(
      {
        id: "fork",
        title: msg("Forks"),
        picture: { icon: GitFork },
        text: [msg("A fork attacks two pieces at once. Only one of them can get away.")],
      },
      {
        1: msg("Fork the king and the rook, then take the rook."),
        2: msg("Fork the king and the queen, then take the queen."),
        3: msg("Even a pawn can fork. Win a knight."),
        4: msg("Find a fork with your queen, and win the rook."),
        5: msg("Find a fork with your bishop, and win the rook."),
        6: msg("Find a fork with your rook, and win the knight."),
      },
    ),
    lesson(
      {
        id: "pin",
        title: msg("Pins"),
        picture: { icon: Pin },
        text: [msg("A piece that shields its king cannot step aside. It is pinned.")],
      },
      {
        1: [
          msg("Pin the queen with your rook, then take her."),
          msg("A rook for a queen is a good trade."),
        ],
        2: msg("Pin the queen with your bishop, then take her."),
        3: msg("The knight is pinned. Attack it with a pawn, then take it."),
        4: [
          msg("A pinned piece is a poor guard. Win the knight."),
          msg("The pawn cannot take back, because it shields its king."),
        ],
        5: [
          msg("Give check so that the king must step aside, then take the queen."),
          msg("That is called a skewer."),
        ],
      },
    ),
    lesson(
      {
        id: "queen-mate",
        title: msg("Checkmate with the queen"),
        picture: { role: "queen" },
        text: [
          msg(
            "Push the king to the edge with your queen. Bring your own king close, then give checkmate.",
          ),
        ],
      },
      {
        1: msg("The king is trapped on the edge. Bring your king, then give checkmate."),
        2: msg("Your queen holds him in. Walk your king over."),
        3: msg("Make his box smaller and smaller. Watch out for stalemate!"),
        4: msg("Now do it all by yourself."),
      },
    ),
    lesson(
      {
        id: "rook-mate",
        title: msg("Checkmate with rooks"),
        picture: { role: "rook" },
        text: [
          msg(
            "Two rooks climb the board like a ladder. One guards a row, and the other gives check.",
          ),
        ],
      },
      {
        1: msg("Climb the ladder and give checkmate."),
        2: msg("Take turns with your rooks, row by row."),
        3: msg("Push the king all the way to the edge."),
        4: msg("The king is close to your rooks. Give checkmate without losing one."),
        5: msg("One rook needs your king’s help. Give checkmate when the kings face each other."),
        6: msg("Chase the king with your king, and give checkmate with your rook."),
      },
    ),
  ],
};
