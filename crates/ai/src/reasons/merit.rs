use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_rules::{Move, Position, Role, with_state};
use specta::Type;

use super::{
    sequel::{Sequel, ends_a_race},
    widest_gap,
};
use crate::{
    Line, Term,
    estimate::{WORTH_TAKING, lead_by_term},
    foresight::{strikes, with_passes},
    line::after,
    search::tactics::wins_at_least,
};

/// The terms that a quiet move can improve.
const PLACING: [Term; 5] = [Term::Mobility, Term::Centre, Term::Pawns, Term::Threats, Term::King];

/// What is good about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Merit {
    Mate { moves: u32 },
    WinsRace { moves: u32 },
    Fells { army: Army },
    Wins { role: Role, gives: Option<Role> },
    Promotes,
    StopsMate,
    Saves { role: Role },
    OnlyMove,
    HoldsOut,
    EscapesCheck,
    Trades { role: Role },
    Castles,
    Develops { role: Role },
    Improves { term: Term },
}

impl Merit {
    /// The merit of the line's first move; none unless the line belongs to the position.
    pub fn of(position: &Position, line: &Line) -> Option<Self> {
        let (_, step, next) = line.walk(position).next()?;
        let advice = Advice { position, advised: step?, next, sequel: Sequel::of(position, line) };
        Some(match line.mate.map(i32::unsigned_abs) {
            Some(moves) if line.wins() && ends_a_race(position, line) => Self::WinsRace { moves },
            Some(moves) if line.wins() => Self::Mate { moves },
            _ if position.legal_moves().len() == 1 => Self::OnlyMove,
            Some(_) => Self::HoldsOut,
            None => advice.tactical_merit().unwrap_or_else(|| advice.quiet_merit()),
        })
    }
}

struct Advice<'a> {
    position: &'a Position,
    advised: Move,
    next: Position,
    sequel: Sequel,
}

impl Advice<'_> {
    fn tactical_merit(&self) -> Option<Merit> {
        let (position, sequel, mover) = (self.position, &self.sequel, self.position.turn());
        if let Some(army) = sequel.felled {
            return Some(Merit::Fells { army });
        }
        let unanswered = after(position, None);
        let is_relieved = |passed| faces_mate(passed, mover) && !faces_mate(&self.next, mover);
        if unanswered.as_ref().is_some_and(is_relieved) {
            return Some(Merit::StopsMate);
        }
        let saved = unanswered.and_then(|passed| dearest_prey(&passed, mover)).filter(|&role| {
            let is_kept = sequel.lost.iter().all(|deed| deed.role != role);
            is_kept && dearest_prey(&self.next, mover) < Some(role) && self.traded() != Some(role)
        });
        match (saved, sequel.booty()) {
            (Some(role), _) if role.points() as i32 > sequel.balance => Some(Merit::Saves { role }),
            _ if self.advised.promotion().is_some() => Some(Merit::Promotes),
            (_, Some((role, gives))) => Some(Merit::Wins { role, gives }),
            _ if sequel.promotes && sequel.balance > 0 => Some(Merit::Promotes),
            _ => position.is_in_check(mover).then_some(Merit::EscapesCheck),
        }
    }

    /// What the move takes, where the exchange comes out level.
    fn traded(&self) -> Option<Role> {
        let taken = self.position.piece_at(self.position.captured_by(self.advised)?)?;
        (taken.army.is_some() && self.sequel.balance == 0).then_some(taken.role)
    }

    fn quiet_merit(&self) -> Merit {
        let (position, mover) = (self.position, self.position.turn());
        let home = position.board().home_rank(mover);
        let leaves_home = home.contains(&self.advised.from()) && !home.contains(&self.advised.to());
        let moved = position.piece_at(self.advised.from()).map(|piece| piece.role);
        match (self.traded(), moved) {
            (Some(role), _) => Merit::Trades { role },
            _ if position.castling_rook(self.advised).is_some() => Merit::Castles,
            (_, Some(role @ (Role::Knight | Role::Bishop))) if leaves_home => {
                Merit::Develops { role }
            }
            _ => {
                let [then, now] = [&self.next, position].map(|it| lead_by_term(it, mover));
                Merit::Improves { term: widest_gap(&PLACING, then, now) }
            }
        }
    }
}

/// The turns that come before the army's next, if nobody moves meanwhile.
fn turns_before(position: &Position, army: Army) -> impl Iterator<Item = Position> {
    with_passes(position.clone()).take_while(move |turn| turn.turn() != army)
}

fn faces_mate(position: &Position, army: Army) -> bool {
    turns_before(position, army).any(|turn| strikes(&turn).any(|(fall, _)| fall.army == army))
}

/// The army's dearest piece that can be won before its next turn.
fn dearest_prey(position: &Position, army: Army) -> Option<Role> {
    let prey = |turn: Position| {
        let won = |capture: Move| {
            let piece = turn.piece_at(turn.captured_by(capture)?)?;
            let pays = with_state!(turn.engine(), it => wins_at_least(it, capture, WORTH_TAKING));
            (piece.army == Some(army) && pays).then_some(piece.role)
        };
        turn.legal_moves().into_iter().filter_map(won).max()
    };
    turns_before(position, army).filter_map(prey).max()
}
