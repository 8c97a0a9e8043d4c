import { msg } from "../../../language";
import { type Chapter, lesson } from "../chapter";

export const PIECES: Chapter = {
  title: msg("The pieces"),
  lessons: [
    lesson(
      {
        id: "rook",
        title: msg("The rook"),
        picture: { role: "rook" },
        text: [msg("The rook slides in straight lines, as far as you like.")],
      },
      {
        1: msg("Tap the star to move your rook there."),
        2: msg("Stop on each star to collect it."),
        3: msg("Collect all the stars."),
        4: msg("This star is not in line. You need two moves."),
        5: msg("A rook cannot jump. Go round the grey piece."),
        6: msg("Find the shortest way to all the stars."),
      },
    ),
    lesson(
      {
        id: "bishop",
        title: msg("The bishop"),
        picture: { role: "bishop" },
        text: [msg("The bishop slides on a slant, from corner to corner.")],
      },
      {
        1: msg("Move your bishop to the star."),
        2: msg("Collect all the stars."),
        3: msg("Zigzag from star to star."),
        4: msg("This star is not in line. You need two moves."),
        5: [
          msg("You have two bishops. Tap one, then tap where it should go."),
          msg("Each bishop stays on its own colour."),
        ],
        6: msg("A bishop cannot jump. Find another way."),
      },
    ),
    lesson(
      {
        id: "queen",
        title: msg("The queen"),
        picture: { role: "queen" },
        text: [
          msg(
            "The queen slides straight like a rook, or on a slant like a bishop. She is your strongest piece.",
          ),
        ],
      },
      {
        1: msg("Collect both stars."),
        2: msg("Collect all the stars."),
        3: msg("Find the shortest way to all the stars."),
        4: msg("This star is not in line. You need two moves."),
        5: msg("Even a queen cannot jump."),
        6: msg("Find the shortest way to all the stars."),
      },
    ),
    lesson(
      {
        id: "king",
        title: msg("The king"),
        picture: { role: "king" },
        text: [
          msg(
            "The king takes one step, in any direction. He is slow, but he is your most important piece.",
          ),
        ],
      },
      {
        1: msg("Walk your king to the stars."),
        2: msg("Collect all the stars."),
        3: msg("Collect all the stars."),
        4: msg("Slanted steps get you there faster."),
        5: msg("Walk round the grey pieces."),
        6: msg("Find the shortest way to all the stars."),
      },
    ),
    lesson(
      {
        id: "knight",
        title: msg("The knight"),
        picture: { role: "knight" },
        text: [
          msg("The knight jumps in the shape of an L: two squares one way, then one to the side."),
        ],
      },
      {
        1: msg("Jump to the star."),
        2: msg("Collect both stars."),
        3: msg("Only the knight can jump over other pieces."),
        4: msg("Hop from star to star."),
        5: msg("This star is two jumps away."),
        6: [
          msg("So near, and yet so far! You need three jumps."),
          msg("A knight changes colour with every jump."),
        ],
      },
    ),
    lesson(
      {
        id: "pawn",
        title: msg("The pawn"),
        picture: { role: "pawn" },
        text: [msg("The pawn walks forward one square at a time. It never goes back.")],
      },
      {
        1: msg("Walk your pawn to the stars."),
        2: msg("On its first move, a pawn may go two squares."),
        3: msg("A pawn captures one step ahead on a slant. Take the knight!"),
        4: msg("Take all three pieces."),
        5: [
          msg("At the far side, a pawn becomes any piece but a king. Choose the queen!"),
          msg("That is called promotion."),
        ],
        6: msg("A pawn cannot capture straight ahead. Find the way to the star."),
      },
    ),
  ],
};
