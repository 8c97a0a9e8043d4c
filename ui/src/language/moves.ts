// Algebraic notation names the pieces in English. Files keep it so, but players need not.

import { isRightToLeft, language, msg, t } from ".";

const STANDARD = [..."KQRBN"];
const FIGURINES = [..."♔♕♖♗♘"];
export const LETTERS = msg(
  "K Q R B N",
  "the letters of king, queen, rook, bishop and knight in written moves",
);

/** Text that keeps running from left to right, whatever stands around it. */
export const unmirrored = (text: string) =>
  isRightToLeft(language()) ? `\u2066${text}\u2069` : text;

/** A move as a player reads it: with figurines, unless the language is English. */
export function shownMove(san: string): string {
  if (language() === "en") return san;
  return unmirrored(san.replace(/[KQRBN]/g, (it) => FIGURINES[STANDARD.indexOf(it)] ?? it));
}

/** Each way to write a piece, with its standard letter. The longest come first: Кр before К. */
function pieceSigns(): (readonly [sign: string, standard: string])[] {
  return [t(LETTERS).split(" "), FIGURINES]
    .flatMap((signs) => STANDARD.map((letter, index) => [signs[index] ?? letter, letter] as const))
    .sort(([one], [other]) => other.length - one.length);
}

/** Whether a key is the first of a piece's letters in the player's language. */
export const beginsPiece = (key: string) => pieceSigns().some(([sign]) => sign.startsWith(key));

/** What follows a move's last square. */
const PROMOTION = /(\d=?)([^\d=+#!?]+)(?=[+#!?]*$)/;

/** A typed move in standard letters. Where the language's own letters clash with them, its own win. */
export function typedMove(typed: string): string {
  const signs = pieceSigns();
  const [mover = "", letter = ""] = signs.find(([sign]) => typed.startsWith(sign)) ?? [];
  const promoted = (given: string) =>
    signs.find(([sign]) => sign.toLowerCase() === given.toLowerCase())?.[1] ?? given;
  return (
    letter +
    typed.slice(mover.length).replace(PROMOTION, (_, before, sign) => before + promoted(sign))
  );
}
