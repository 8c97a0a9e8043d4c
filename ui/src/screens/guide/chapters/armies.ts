import { Crown, Trophy, Users } from "lucide";
import { msg } from "../../../language";
import { type Chapter, lesson } from "../chapter";

export const ARMIES: Chapter = {
  title: msg("Three or more players"),
  lessons: [
    lesson(
      {
        id: "race",
        title: msg("Races"),
        picture: { icon: Trophy },
        text: [msg("In a race, every capture scores points. The first player to reach 30 wins.")],
      },
      {
        1: [
          msg("Take the queen for 9 points."),
          msg("You never lose points, even when your pieces are taken."),
        ],
        2: msg("You can capture from any player. Score as much as you can."),
        3: [
          msg("You have 29 points. Win the race!"),
          msg("The race is over before your queen can be taken."),
        ],
        4: msg("You need 5 more points. Win the race!"),
        5: msg("A checkmate scores 20 points. Win the race!"),
      },
    ),
    lesson(
      {
        id: "knockout",
        title: msg("Knock a player out"),
        picture: { icon: Crown },
        text: [
          msg(
            "A player who is checkmated is out, and the others play on. In Conquest, the last one left wins.",
          ),
        ],
      },
      {
        1: [msg("Checkmate Crimson."), msg("Crimson’s pieces are yours now!")],
        2: [
          msg("Checkmate Crimson. This match has conquest switched off."),
          msg("The grey pieces are frozen. They just stand in the way."),
        ],
        3: [
          msg("Azure’s knight has uncovered Crimson’s king. Take him!"),
          msg("With three or more players, a king can be captured."),
        ],
        4: [
          msg("Checkmate Azure. Crimson moves first, so keep away from that bishop!"),
          msg("A checkmate only counts when that player’s turn comes."),
        ],
        5: [
          msg("In First mate, one checkmate wins the whole match. Find it."),
          msg("Azure was never touched, and still lost."),
        ],
      },
    ),
    lesson(
      {
        id: "teams",
        title: msg("Teams"),
        picture: { icon: Users },
        text: [
          msg(
            "Teammates cannot capture or check each other. They add up their points and win together.",
          ),
        ],
      },
      {
        1: msg("Azure is on your team. Capture a piece of the other team."),
        2: msg("Azure’s rook helps you. Checkmate Crimson."),
      },
    ),
  ],
};
