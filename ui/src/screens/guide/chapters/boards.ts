import { type Message, msg } from "../../../language";
import { type Chapter, lesson } from "../chapter";

/** A board's lesson has the board's id, by which a table offers it. */
const boardLesson = (board: string, text: Message, tasks: Parameters<typeof lesson>[1]) =>
  lesson({ id: board, picture: { board }, text: [text] }, tasks);

const RADIAL = msg(
  "Each player has a slice of this board. The dark lines between the slices are seams, and pieces go straight across them.",
);
const ARMS = msg(
  "Each player has an arm of this board, and the arms meet in the middle. Pieces go straight across the dark lines, called seams.",
);

const sectorLesson = (text: Message) => (board: string) =>
  boardLesson(board, text, {
    seam: [
      msg("Cross the seam to the star."),
      msg("The path bends, but to the rook it is straight."),
    ],
    centre: [
      msg(
        "A bishop that passes through the very centre can come out on any player’s side. Collect both stars.",
      ),
      msg("Bishops, queens and kings can pass the centre. Rooks cannot."),
    ],
    round: msg("Go all the way round the board, and visit every player."),
    knight: msg("Knights jump across seams too. Collect both stars."),
    pawn: [
      msg("Past the seam, a pawn walks outwards. Take it to the far edge."),
      msg("A pawn promotes on any other player’s back row."),
    ],
    mate: msg("Cross the seam and checkmate Crimson."),
  });

export const BOARDS: Chapter = {
  title: msg("The boards"),
  lessons: [
    ...["radial-3", "radial-4", "radial-5", "radial-6"].map(sectorLesson(RADIAL)),
    boardLesson(
      "cross",
      msg("The Cross is a big square board with its corners cut away. Four players sit round it."),
      {
        arms: msg("Slide to the middle, then into your neighbour’s arm."),
        corner: msg("Slip past the corner to the star."),
        knight: msg("A knight can jump across a corner. Collect both stars."),
        round: msg("Go round the board, and visit every player."),
        pawn: [
          msg("A pawn must go all the way to the opposite edge. Finish its journey."),
          msg("A pawn that strays into a side arm gets stuck at the wall."),
        ],
        mate: msg("Checkmate your neighbour, Crimson."),
      },
    ),
    boardLesson(
      "four-player",
      msg(
        "Most four-player chess is played on this board, often as Teams. The player opposite you is your partner.",
      ),
      {
        arms: msg("Slide to the middle, then into your neighbour’s arm."),
        corner: msg("Slip past the corner to the star."),
        knight: msg("A knight can jump across a corner. Collect both stars."),
        round: msg("Go round the board, and visit every player."),
        pawn: [
          msg("Here a pawn promotes early, on the eleventh row. Take it there."),
          msg("That is where the far arm begins."),
        ],
        mate: [
          msg("Checkmate your neighbour, Crimson."),
          msg("In Teams, one checkmate wins the match for both partners."),
        ],
      },
    ),
    ...["arm-3", "arm-5", "arm-6"].map(sectorLesson(ARMS)),
    boardLesson(
      "donut",
      msg(
        "The Donut is a chess board bent into a ring. Its left and right sides meet at the dashed line.",
      ),
      {
        join: [
          msg("One way is blocked. Go round the other way."),
          msg("A rook can go round the ring in both directions."),
        ],
        bishop: msg("A bishop curls round the ring. Collect both stars."),
        knight: msg("Jump across the dashed line. Collect both stars."),
        round: msg("Go round and collect all the stars."),
        pawn: msg("Pawns capture across the dashed line too. Take the knight."),
        mate: [
          msg("The bishop shields the king on one side. Checkmate him from the other."),
          msg("There are no corners to hide in."),
        ],
      },
    ),
    boardLesson(
      "mobius",
      msg(
        "This board is a loop with a twist, invented by Alberto Monteiro. Its top joins its bottom, and left swaps with right.",
      ),
      {
        ends: msg("The way ahead is blocked. Go backwards to the star."),
        twist: [
          msg("Go over the twist. Follow the coloured thread to the star."),
          msg("You leave on the left and come back on the right."),
        ],
        bishop: [
          msg("Take your bishop over the twist."),
          msg("The twist changes a bishop’s colour!"),
        ],
        round: msg("Go all the way round and collect the stars."),
        knight: msg("Jump over the twist. Collect both stars."),
        pawn: msg("You have pawns behind you too. March this one over the twist."),
      },
    ),
  ],
};
