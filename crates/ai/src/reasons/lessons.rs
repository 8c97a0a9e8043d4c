//! What a player did well, and could do better, read off the match as it went. It takes no search.

use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_rules::{Game, Move, Piece, Position, Reason, Role};
use specta::Type;

use super::{
    Merit, Sequel,
    threats::{dearest_prey, exchange_yields},
};
use crate::{Line, danger::loses_piece, line::after};

/// A tip is about a piece that is worth this many points.
const WORTH_A_TIP: i32 = 3;
/// An exchange that yields this many centipawns wins a whole knight.
const WHOLE_PIECE: i32 = 250;

/// A move of a match, and the match before it.
pub struct Turn {
    pub game: Game,
    pub played: Move,
}

impl Turn {
    pub fn army(&self) -> Army {
        self.game.position().turn()
    }

    /// Whether or not the opponents then noticed.
    fn gives_a_piece_away(&self) -> bool {
        let position = self.game.position();
        let prey = || dearest_prey(&after(position, Some(self.played))?, self.army());
        let leaves_one = self.taken().is_none() && prey().is_some_and(|role| role != Role::Pawn);
        leaves_one || loses_piece(position, self.played)
    }

    fn taken(&self) -> Option<Piece> {
        let position = self.game.position();
        position.piece_at(position.captured_by(self.played)?)
    }
}

/// That move, and the replies that it got.
fn round_from(turns: &[Turn], index: usize) -> &[Turn] {
    let replies = turns[index + 1..].iter().take_while(|it| it.army() != turns[index].army());
    &turns[index..=index + replies.count()]
}

fn sequel_of(round: &[Turn]) -> Sequel {
    let moves = round.iter().map(|turn| Some(turn.played)).collect();
    Sequel::of(&round[0].game, &Line { moves, score: 0, mate: None })
}

/// Something that a move did well.
pub struct Praise {
    pub merit: Merit,
    /// The move, with the replies that it got.
    pub line: Line,
    /// The more, the more it is worth telling.
    pub weight: i32,
}

impl Praise {
    pub fn of(turns: &[Turn], index: usize) -> Option<Self> {
        let (turn, sequel) = (&turns[index], sequel_of(round_from(turns, index)));
        let since_last_move = turns[..index].iter().rev().take_while(|it| it.army() != turn.army());
        let just_lost = since_last_move.filter_map(Turn::taken);
        let just_lost = just_lost.filter(|piece| piece.army == Some(turn.army()));
        // Taking back is no gain, unless all that went was a pawn.
        let owed: i32 = just_lost.map(|piece| piece.role.points() as i32).sum();
        let merit = Merit::of(&sequel)?;
        let weight = match &merit {
            Merit::Fells { fall, .. } if fall.by == Some(turn.army()) => 100,
            Merit::WinsMatch { .. } if turn.taken().is_some() => 100,
            _ if sequel.account().balance() < 0 || turn.gives_a_piece_away() => return None,
            Merit::Promotes { at_once: true } => 50,
            Merit::StopsMate => 40,
            Merit::Gains { trade } if turn.taken().is_some() && owed < trade.balance().min(2) => {
                10 + 6 * trade.balance()
            }
            // A piece that takes back has not run from anything.
            Merit::Saves { .. } if turn.taken().is_some() && owed > 0 => return None,
            Merit::Saves { role } => 8 + 2 * role.points() as i32,
            Merit::Castles => 15,
            Merit::Develops { .. } => 6,
            Merit::Attacks { .. } => 4,
            Merit::MakesRoom => 2,
            _ => return None,
        };
        Some(Self { merit, line: sequel.line(), weight })
    }
}

/// One thing to try next time. `round` is the number of the move that shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Tip {
    WatchClock,
    /// That piece was lost for too little.
    GuardPieces {
        role: Role,
        round: u32,
    },
    /// That piece could have been won.
    TakePieces {
        role: Role,
        round: u32,
    },
    GuardKing,
    /// Nothing stands out without a search.
    Review,
}

impl Tip {
    /// `end` is the match's last position.
    pub fn of(turns: &[Turn], army: Army, end: &Position) -> Self {
        let fall = end.falls().iter().find(|fall| fall.army == army).map(|fall| fall.reason);
        let own = (0..turns.len()).filter(|&index| turns[index].army() == army);
        let slips = own.flat_map(|index| {
            [piece_lost(round_from(turns, index)), piece_left(&turns[index])].into_iter().flatten()
        });
        // The first of the dearest: a later one may only follow from it.
        let worst = slips.rev().max_by_key(|&(points, _)| points);
        match (fall, worst.filter(|&(points, _)| points >= WORTH_A_TIP)) {
            (Some(Reason::Time), _) => Self::WatchClock,
            (_, Some((_, tip))) => tip,
            (Some(Reason::Checkmate | Reason::KingCaptured), _) => Self::GuardKing,
            _ => Self::Review,
        }
    }
}

fn piece_lost(round: &[Turn]) -> Option<(i32, Tip)> {
    let account = sequel_of(round).account();
    let piece = round.get(account.worst_loss()?)?.taken()?;
    let tip = Tip::GuardPieces { role: piece.role, round: round[0].game.position().round() };
    // A piece for a pawn is still a piece lost.
    (piece.army == Some(round[0].army())).then_some((1 - account.trade.balance(), tip))
}

/// A capture or a check may have been the better plan.
fn piece_left(turn: &Turn) -> Option<(i32, Tip)> {
    let (position, next) = (turn.game.position(), after(turn.game.position(), Some(turn.played))?);
    let is_forcing = |army| next.is_in_check(army) || !next.is_active(army);
    if turn.taken().is_some() || position.active_armies().any(is_forcing) {
        return None;
    }
    let prize = |capture: Move| {
        let piece = position.piece_at(position.captured_by(capture)?)?;
        let is_prize = piece.role != Role::King && exchange_yields(position, capture, WHOLE_PIECE);
        is_prize.then_some(piece.role)
    };
    let role = position.legal_moves().into_iter().filter_map(prize).max()?;
    Some((role.points() as i32, Tip::TakePieces { role, round: position.round() }))
}
