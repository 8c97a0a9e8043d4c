use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_rules::{Fall, Move, Position, Reason, Role};
use specta::Type;

use super::{
    Sequel, Trade,
    sequel::Ending,
    threats::{dearest_prey, faces_mate},
    trade::Account,
};
use crate::{danger::can_be_won, line::after};

/// A move makes room if its army then has this many more moves.
const MORE_ROOM: usize = 3;

/// What is good about a move. `moves` are the mover's, this one included.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Merit {
    Fells {
        fall: Fall,
        moves: u32,
    },
    WinsMatch {
        on_points: bool,
        moves: u32,
    },
    OnlyMove,
    /// The win is forced, but the line does not reach it.
    Winning,
    /// The line is lost all the same.
    HoldsOut,
    StopsMate,
    Saves {
        role: Role,
    },
    Promotes {
        at_once: bool,
    },
    Gains {
        trade: Trade,
    },
    EscapesCheck,
    /// It takes that piece, and the points come out level.
    Trades {
        role: Role,
    },
    Castles,
    Checks {
        army: Army,
    },
    Attacks {
        role: Role,
    },
    Develops {
        role: Role,
    },
    AdvancesPawn,
    MakesRoom,
}

impl Merit {
    /// That of the sequel's first move. Many a good move has none that can be named.
    pub fn of(sequel: &Sequel) -> Option<Self> {
        let (position, first, moves) = (sequel.start(), sequel.plies.first()?, sequel.own_moves());
        let (played, next) = (first.step?, first.after.position());
        match sequel.ending() {
            Some(Ending::TheirFall(fall)) => Some(Self::Fells { fall, moves }),
            Some(Ending::Won(outcome)) => {
                Some(Self::WinsMatch { on_points: outcome.reason == Reason::Points, moves })
            }
            _ if position.legal_moves().len() == 1 => Some(Self::OnlyMove),
            Some(Ending::OurFall(_) | Ending::Lost(_)) => Some(Self::HoldsOut),
            None if sequel.line().wins() => Some(Self::Winning),
            _ => {
                let advice = Advice { position, played, next, account: sequel.account() };
                advice.rescue_or_gain().or_else(|| advice.quiet_merit())
            }
        }
    }
}

struct Advice<'a> {
    position: &'a Position,
    played: Move,
    next: &'a Position,
    account: Account,
}

impl Advice<'_> {
    fn rescue_or_gain(&self) -> Option<Merit> {
        let (position, account, mover) = (self.position, &self.account, self.position.turn());
        let unanswered = after(position, None);
        let is_relieved = |passed| faces_mate(passed, mover) && !faces_mate(self.next, mover);
        if unanswered.as_ref().is_some_and(is_relieved) {
            return Some(Merit::StopsMate);
        }
        // One pawn that is taken later on is not what a quiet move is about.
        let takes = position.captured_by(self.played).is_some();
        let gain = account.gain().filter(|trade| takes || trade.balance() > 1);
        let saved = unanswered.and_then(|passed| dearest_prey(&passed, mover)).filter(|&role| {
            let is_kept = account.losses.iter().all(|&(_, lost)| lost != role);
            let worth = role.points() as i32;
            is_kept
                && account.balance() > -worth
                && (account.balance() < worth
                    || gain.is_none() && account.own_promotion().is_none())
                && dearest_prey(self.next, mover) < Some(role)
        });
        let promotes = account.own_promotion().is_some() && account.balance() > 0;
        match (saved, gain) {
            _ if self.played.promotion().is_some() => Some(Merit::Promotes { at_once: true }),
            (Some(role), _) => Some(Merit::Saves { role }),
            (_, Some(trade)) => Some(Merit::Gains { trade: trade.clone() }),
            _ if promotes => Some(Merit::Promotes { at_once: false }),
            _ => position.is_in_check(mover).then_some(Merit::EscapesCheck),
        }
    }

    fn quiet_merit(&self) -> Option<Merit> {
        let Self { position, played, next, .. } = *self;
        let (mover, role) = (position.turn(), position.piece_at(played.from())?.role);
        let taken = position.captured_by(played).and_then(|cell| position.piece_at(cell));
        let checked = next.active_armies().find(|&army| next.checkers(army).contains(&played.to()));
        let home = position.board().home_cells(mover);
        let leaves_home = home.contains(&played.from()) && !home.contains(&played.to());
        let moves = next.moves_of(mover);
        let prey = |threat: &Move| {
            let piece = next.piece_at(threat.to()).filter(|_| threat.from() == played.to())?;
            (piece.role != Role::King && can_be_won(next, threat.to())).then_some(piece.role)
        };
        let makes_room = moves.len() >= position.legal_moves().len() + MORE_ROOM;
        let traded = taken.filter(|_| self.account.trade.balance() == 0);
        [
            traded.map(|piece| Merit::Trades { role: piece.role }),
            position.castling_rook(played).map(|_| Merit::Castles),
            checked.map(|army| Merit::Checks { army }),
            moves.iter().filter_map(prey).max().map(|role| Merit::Attacks { role }),
            (leaves_home && matches!(role, Role::Knight | Role::Bishop))
                .then_some(Merit::Develops { role }),
            makes_room.then_some(Merit::MakesRoom),
            (role == Role::Pawn).then_some(Merit::AdvancesPawn),
        ]
        .into_iter()
        .flatten()
        .next()
    }
}
