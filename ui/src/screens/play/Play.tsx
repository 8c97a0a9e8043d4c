// `#/play/TEXT` opens a table of people, on a board or at a position.

import "../room/room.css";
import { backend, builtInBoard } from "../../backend";
import { startMatch } from "../../backend/local";
import { USUAL_OPTIONS } from "../../bindings/rules";
import { Button, goHome, replace, route, unescaped, useAnswer } from "../../kit";
import { t } from "../../language";

async function startAt(text: string) {
  const options = USUAL_OPTIONS;
  const position = builtInBoard(text) ? null : text;
  // A position names its own board.
  const asked = { board: position === null ? text : "classic", position, options, moves: [] };
  const { board, scores } = (await backend.sandbox(asked)).scene;
  const seats = scores.map(() => ({ name: "", level: null }));
  await startMatch({ board, position, options, seats, clock: null, playingMinutes: null });
}

async function follow(argument: string) {
  await startAt(unescaped(argument).trim());
  // The link leaves the history, so that neither a reload nor Back starts another match.
  if (route.peek().screen === "play" && route.peek().argument === argument) replace("table");
}

export function Play({ argument }: { argument: string }) {
  const { fault } = useAnswer(() => follow(argument), argument);
  if (!fault) return <main aria-busy="true" />;
  return (
    <main class="room-message">
      <h1 tabIndex={-1}>{t("This link cannot be played")}</h1>
      <p class="muted">{t("It should name a board or a position. A part of it may be missing.")}</p>
      <p class="card fault" role="alert">
        {fault}
      </p>
      <Button kind="primary" onClick={goHome}>
        {t("Go to Home")}
      </Button>
    </main>
  );
}
