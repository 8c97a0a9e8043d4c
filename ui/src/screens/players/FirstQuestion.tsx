import "./players.css";
import type { Experience, Role } from "../../bindings";
import { PieceIcon } from "../../board/Piece";
import { Page } from "../../kit";
import { type Message, msg, t } from "../../language";

interface Answer {
  experience: Experience;
  pieces: Role[];
  words: Message;
  line: Message;
}

const ANSWERS: Answer[] = [
  {
    experience: "new",
    pieces: ["pawn"],
    words: msg("I’m new to chess"),
    line: msg("A gentle opponent, and danger signs on the board"),
  },
  {
    experience: "knowsMoves",
    pieces: ["pawn", "knight"],
    words: msg("I know the moves"),
    line: msg("Opponents who make mistakes too"),
  },
  {
    experience: "playsOften",
    pieces: ["pawn", "knight", "queen"],
    words: msg("I play often"),
    line: msg("A real fight"),
  },
];

/** Asked once of each player, before their first match. */
export function FirstQuestion({ onAnswer }: { onAnswer: (experience: Experience) => void }) {
  return (
    <Page title={t("Have you played chess?")} class="first-question">
      {ANSWERS.map(({ experience, pieces, words, line }, index) => (
        <button key={experience} type="button" class="button" onClick={() => onAnswer(experience)}>
          <span class="picture">
            {pieces.map((role) => (
              <PieceIcon key={role} role={role} army={index + 1} />
            ))}
          </span>
          <span class="field-words">
            <b>{t(words)}</b>
            <span class="muted">{t(line)}</span>
          </span>
        </button>
      ))}
    </Page>
  );
}
