use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_rules::{Position, Role};
use specta::Type;

use super::{
    sequel::{Deed, Sequel, ends_a_race, surplus},
    widest_gap,
};
use crate::{Line, Term};

/// What is wrong with a move. `reply` is the step of its line that punishes it. What it misses is
/// shown by the better line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Flaw {
    AllowsMate { moves: u32 },
    MissesMate { moves: u32 },
    AllowsRaceWin,
    MissesRaceWin,
    Loses { role: Role, gets: Option<Role>, reply: u32 },
    AllowsPromotion { reply: u32 },
    MissesWin { role: Role },
    MissesFall { army: Army },
    AllowsDraw,
    Weakens { term: Term },
}

impl Flaw {
    /// `line` begins with the move played, and `better` with the best one.
    pub(crate) fn of(position: &Position, line: &Line, better: &Line) -> Self {
        Self::of_ending(position, line, better)
            .unwrap_or_else(|| Self::of_sequel(position, line, better))
    }

    fn of_ending(position: &Position, line: &Line, better: &Line) -> Option<Self> {
        if is_drawn(position, line) {
            return Some(Self::AllowsDraw);
        }
        if line.loses() && !better.loses() {
            let mate = Self::AllowsMate { moves: line.mate?.unsigned_abs() };
            return Some(if ends_a_race(position, line) { Self::AllowsRaceWin } else { mate });
        }
        let mate = Self::MissesMate { moves: better.mate?.unsigned_abs() };
        (better.wins() && !line.wins())
            .then(|| if ends_a_race(position, better) { Self::MissesRaceWin } else { mate })
    }

    fn of_sequel(position: &Position, line: &Line, better: &Line) -> Self {
        let (played, best) = (Sequel::of(position, line), Sequel::of(position, better));
        let first_move_of = |army| {
            let mut steps = line.walk(position);
            steps.position(|(before, step, _)| before.turn() == army && step.is_some()).unwrap_or(0)
                as u32
        };
        if let (Some(moves), None) = (played.falls_in, best.falls_in) {
            return Self::AllowsMate { moves };
        }
        if let (Some(army), None) = (best.felled, played.felled) {
            return Self::MissesFall { army };
        }
        let cost = best.balance - played.balance;
        if let Some(deed) = played.rival_promotion
            && cost > 0
            && (best.rival_promotion.is_none() || cost > Role::Rook.points() as i32)
        {
            return Self::AllowsPromotion { reply: first_move_of(deed.by) };
        }
        // What both lines win or lose is not the move's doing.
        let (lost, missed) = (surplus(&played.lost, &best.lost), surplus(&best.won, &played.won));
        let gets = surplus(&played.won, &best.won).map(|deed| deed.role);
        let worth = |deed: Option<Deed>| deed.map_or(0, |deed| deed.role.points());
        match (lost, missed) {
            (Some(Deed { role, by }), _)
                if cost > 0
                    && worth(lost) >= worth(missed)
                    && gets.is_none_or(|gets| gets.points() < role.points()) =>
            {
                Self::Loses { role, gets, reply: first_move_of(by) }
            }
            (_, Some(Deed { role, .. })) if cost > 0 && best.balance > 0 => {
                Self::MissesWin { role }
            }
            _ => {
                let term = widest_gap(&Term::ALL, best.lead_by_term(), played.lead_by_term());
                Self::Weakens { term }
            }
        }
    }
}

/// Whether the line ends in a stalemate, or comes back to a position that it has been through.
fn is_drawn(start: &Position, line: &Line) -> bool {
    let mut keys = vec![start.key()];
    line.score == 0
        && line.walk(start).any(|(.., after)| {
            let repeats = keys.contains(&after.key());
            keys.push(after.key());
            repeats || after.outcome().is_some_and(|outcome| outcome.is_draw())
        })
}
