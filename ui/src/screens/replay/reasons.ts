// Why a move is good or bad, in whole sentences. Armies go by their colours, as on the board.

import type { Fall, Merit, Reproach, Role, Slip, Trade } from "../../bindings";
import { armyName } from "../../kit/armies";
import { type Message, msg, t } from "../../language";
import { shownMove } from "../../language/moves";
import { listOf } from "../../words/figures";

interface SlipWords {
  sign: string;
  name: Message;
  plural: Message;
  verdict: Message;
}

export const SLIPS: Record<Slip, SlipWords> = {
  inaccuracy: {
    sign: "?!",
    name: msg("Small mistake"),
    plural: msg("Small mistakes"),
    verdict: msg("{move} is a small mistake."),
  },
  mistake: {
    sign: "?",
    name: msg("Mistake"),
    plural: msg("Mistakes"),
    verdict: msg("{move} is a mistake."),
  },
  blunder: {
    sign: "??",
    name: msg("Big mistake"),
    plural: msg("Big mistakes"),
    verdict: msg("{move} is a big mistake."),
  },
};

const PIECES: Partial<Record<Role, Message>> = {
  pawn: msg("{count, plural, one {a pawn} other {# pawns}}", "in a list of what is won or lost"),
  knight: msg(
    "{count, plural, one {a knight} other {# knights}}",
    "in a list of what is won or lost",
  ),
  bishop: msg(
    "{count, plural, one {a bishop} other {# bishops}}",
    "in a list of what is won or lost",
  ),
  rook: msg("{count, plural, one {a rook} other {# rooks}}", "in a list of what is won or lost"),
  queen: msg("{count, plural, one {a queen} other {# queens}}", "in a list of what is won or lost"),
};

/** As in "a rook and 2 pawns". */
function piecesWords(roles: Role[]): string {
  const kinds = [...new Set(roles)].flatMap((role) => {
    const words = PIECES[role];
    return words ? t(words, { count: roles.filter((it) => it === role).length }) : [];
  });
  return listOf(kinds);
}

const tradeValues = ({ won, lost }: Trade) => ({ won: piecesWords(won), lost: piecesWords(lost) });

function allowedFallWords({ army, reason, by }: Fall, moves: number): string {
  const values = { army: armyName(army), rival: armyName(by ?? 0), moves };
  if (reason === "stalemate")
    return t("After it, {army} can be left with no move, and is then out.", values);
  if (reason === "king-captured") return t("It lets {rival} take {army}’s king.", values);
  return moves === 1
    ? t("It lets {rival} checkmate {army}.", values)
    : t(
        "{moves, plural, one {After it, {army} can be checkmated in # move.} other {After it, {army} can be checkmated in # moves.}}",
        values,
      );
}

function missedFallWords({ army, reason }: Fall, moves: number): string {
  const values = { army: armyName(army), moves };
  return reason === "king-captured"
    ? t("It misses a chance to take {army}’s king.", values)
    : t(
        "{moves, plural, one {It misses a chance to checkmate {army} in # move.} other {It misses a chance to checkmate {army} in # moves.}}",
        values,
      );
}

/** What a move does wrong, in one or two sentences. */
export function flawWords({ flaw, line }: Pick<Reproach, "flaw" | "line">): string {
  const replyAt = (step: number) => {
    const { army = 0, san = "" } = line.steps[step] ?? {};
    return { rival: armyName(army), move: shownMove(san) };
  };
  switch (flaw.type) {
    case "allowsFall":
      return allowedFallWords(flaw.fall, flaw.moves);
    case "missesFall":
      return missedFallWords(flaw.fall, flaw.moves);
    case "allowsWin":
      return t(flaw.onPoints ? "It lets {rival} win the race." : "It lets {rival} win the match.", {
        rival: armyName(flaw.army),
      });
    case "missesWin":
      return t(
        flaw.onPoints
          ? "It misses a chance to win the race."
          : "It misses a chance to win the match.",
      );
    case "allowsDraw":
      return t(flaw.stalemate ? "It allows stalemate, which is only a draw." : "It allows a draw.");
    case "allowsRepetition":
      return t("It lets the same position come back, and that leads to a draw.");
    case "allowsPromotion":
      return t("It lets {rival} promote a pawn with {move}.", replyAt(flaw.step));
    case "loses": {
      const { trade, role, step } = flaw;
      const loss = t(
        trade.won.length > 0 ? "It loses {lost}, and wins back only {won}." : "It loses {lost}.",
        tradeValues(trade),
      );
      const isAtOnce = line.steps.slice(1, step).every(({ army }) => army !== line.steps[0]?.army);
      const values = { role, ...replyAt(step) };
      const capture = isAtOnce
        ? t(
            "{role, select, queen {{rival} can take the queen with {move}.} rook {{rival} can take the rook with {move}.} bishop {{rival} can take the bishop with {move}.} knight {{rival} can take the knight with {move}.} other {{rival} can take the pawn with {move}.}}",
            values,
          )
        : t(
            "{role, select, queen {A little later, {rival} takes the queen with {move}.} rook {A little later, {rival} takes the rook with {move}.} bishop {A little later, {rival} takes the bishop with {move}.} knight {A little later, {rival} takes the knight with {move}.} other {A little later, {rival} takes the pawn with {move}.}}",
            values,
          );
      return `${loss} ${capture}`;
    }
    case "missesGain": {
      const [values, isFree] = [tradeValues(flaw.trade), flaw.trade.lost.length === 0];
      return flaw.winsLess
        ? t(
            isFree ? "Another move wins more: {won}." : "Another move wins more: {won} for {lost}.",
            values,
          )
        : t(
            isFree
              ? "It misses a chance to win {won}."
              : "It misses a chance to win {won} for {lost}.",
            values,
          );
    }
    case "givesUpCastling":
      return t("The king can no longer castle.");
    case "allowsChecks":
      return t("It lets the king be chased with checks.");
    case "weaker":
      return t("Another move is stronger.");
  }
}

function fellWords({ army, reason }: Fall, moves: number): string {
  const values = { army: armyName(army), moves };
  if (reason === "king-captured")
    return t(moves === 1 ? "It wins {army}’s king." : "It leads to taking {army}’s king.", values);
  return moves === 1
    ? t("It checkmates {army}.", values)
    : t(
        "{moves, plural, one {It checkmates {army} in # move.} other {It checkmates {army} in # moves.}}",
        values,
      );
}

/** What a move does well, in one sentence. */
export function meritWords(merit: Merit): string {
  switch (merit.type) {
    case "fells":
      return fellWords(merit.fall, merit.moves);
    case "winsMatch":
      return merit.onPoints
        ? t("{moves, plural, one {It wins the race.} other {It wins the race in # moves.}}", {
            moves: merit.moves,
          })
        : t("{moves, plural, one {It wins the match.} other {It wins the match in # moves.}}", {
            moves: merit.moves,
          });
    case "onlyMove":
      return t("It is the only move.");
    case "winning":
      return t("It is on the way to a sure win.");
    case "holdsOut":
      return t("Things look bad, but it is the best try.");
    case "stopsMate":
      return t("It stops a checkmate.");
    case "saves":
      return t(
        "{role, select, queen {It saves the queen.} rook {It saves a rook.} bishop {It saves a bishop.} knight {It saves a knight.} other {It saves a pawn.}}",
        { role: merit.role },
      );
    case "promotes":
      return t(merit.atOnce ? "It promotes a pawn." : "It helps a pawn to promote.");
    case "gains":
      return t(
        merit.trade.lost.length > 0 ? "It wins {won} for {lost}." : "It wins {won}.",
        tradeValues(merit.trade),
      );
    case "escapesCheck":
      return t("It gets out of check.");
    case "trades":
      return t(
        "{role, select, queen {It takes a queen in a fair trade.} rook {It takes a rook in a fair trade.} bishop {It takes a bishop in a fair trade.} knight {It takes a knight in a fair trade.} other {It takes a pawn in a fair trade.}}",
        { role: merit.role },
      );
    case "castles":
      return t("It tucks the king away.");
    case "checks":
      return t("It puts {army} in check.", { army: armyName(merit.army) });
    case "attacks":
      return t(
        "{role, select, queen {It attacks a queen.} rook {It attacks a rook.} bishop {It attacks a bishop.} knight {It attacks a knight.} other {It attacks a pawn.}}",
        { role: merit.role },
      );
    case "develops":
      return t(
        merit.role === "knight" ? "It brings a knight into play." : "It brings a bishop into play.",
      );
    case "advancesPawn":
      return t("It brings a pawn forward.");
    case "makesRoom":
      return t("It gives the pieces more room.");
  }
}

export const playedMove = ({ line }: Reproach) => shownMove(line.steps[0]?.san ?? "");
export const betterMove = ({ better }: Reproach) => shownMove(better.steps[0]?.san ?? "");

/** As in "Nf6 is a big mistake. It lets Gold checkmate Crimson." */
export const reproachWords = (reproach: Reproach) =>
  `${t(SLIPS[reproach.slip].verdict, { move: playedMove(reproach) })} ${flawWords(reproach)}`;
