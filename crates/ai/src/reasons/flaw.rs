use serde::{Deserialize, Serialize};
use sixfold_board::Army;
use sixfold_rules::{Fall, Reason, Role};
use specta::Type;

use super::{Sequel, Trade, ply::Ply, sequel::Ending};

/// A king is chased by so many checks.
const CHASE: usize = 2;

/// What is wrong with a move. What it allows happens in its own line, at the `step` where one is
/// given, and what it misses happens in the better line. `moves` are the mover's, until then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Flaw {
    AllowsFall {
        fall: Fall,
        moves: u32,
    },
    MissesFall {
        fall: Fall,
        moves: u32,
    },
    AllowsWin {
        army: Army,
        on_points: bool,
    },
    MissesWin {
        on_points: bool,
    },
    AllowsDraw {
        stalemate: bool,
    },
    AllowsRepetition,
    AllowsPromotion {
        step: u32,
    },
    /// `role` is what that step takes.
    Loses {
        trade: Trade,
        role: Role,
        step: u32,
    },
    /// With `wins_less`, the move wins the dearest of those pieces too.
    MissesGain {
        trade: Trade,
        wins_less: bool,
    },
    GivesUpCastling,
    AllowsChecks,
    /// Only the scores tell the two moves apart.
    Weaker,
}

impl Flaw {
    /// `played` begins with the move played, and `best` with the best one.
    pub fn of(played: &Sequel, best: &Sequel) -> Self {
        (Self::of_endings(played, best))
            .or_else(|| Self::of_material(played, best))
            .unwrap_or_else(|| Self::of_king(played, best))
    }

    /// Whether it names no ending and no material.
    pub fn is_vague(&self) -> bool {
        matches!(self, Self::GivesUpCastling | Self::AllowsChecks | Self::Weaker)
    }

    fn of_endings(played: &Sequel, best: &Sequel) -> Option<Self> {
        use Ending::*;
        Some(match (played.ending(), best.ending()) {
            (Some(TheirFall(_) | Won(_)), _) | (_, Some(OurFall(_) | Lost(_))) => return None,
            (Some(OurFall(fall)), _) => Self::AllowsFall { fall, moves: played.own_moves() },
            (Some(Lost(outcome)), _) => Self::AllowsWin {
                army: *outcome.winners.first()?,
                on_points: outcome.reason == Reason::Points,
            },
            (Some(Drawn(outcome)), _) => {
                Self::AllowsDraw { stalemate: outcome.reason == Reason::Stalemate }
            }
            (Some(Repetition), _) => Self::AllowsRepetition,
            (None, Some(TheirFall(fall))) => Self::MissesFall { fall, moves: best.own_moves() },
            (None, Some(Won(outcome))) => {
                Self::MissesWin { on_points: outcome.reason == Reason::Points }
            }
            (None, _) => return None,
        })
    }

    fn of_material(played: &Sequel, best: &Sequel) -> Option<Self> {
        let (has, could_have) = (played.account(), best.account());
        if played.ending().is_some() {
            return None;
        }
        if let (Some(promotion), None) = (has.rival_promotion(), could_have.rival_promotion())
            && has.balance() < could_have.balance()
        {
            return Some(Self::AllowsPromotion { step: promotion.step as u32 });
        }
        // What the best move loses too is not this move's doing.
        if has.trade.balance() >= could_have.trade.balance() {
            return None;
        }
        let (got, gain) = (has.trade.balance(), could_have.gain());
        let gain = gain.filter(|gain| best.ending().is_none() && gain.balance() > has.balance());
        let lost = has.worst_loss().filter(|_| gain.is_none_or(|gain| gain.balance() <= -got));
        Some(match lost {
            Some(step) => {
                let role = played.plies[step].taken?.role;
                Self::Loses { trade: has.trade, role, step: step as u32 }
            }
            None => {
                let wins_less = has.trade.won.contains(gain?.won.first()?);
                Self::MissesGain { trade: gain?.clone(), wins_less }
            }
        })
    }

    fn of_king(played: &Sequel, best: &Sequel) -> Self {
        let (start, mover) = (played.start(), played.start().turn());
        let checks = |sequel: &Sequel| {
            let is_check = |ply: &&Ply| {
                let after = ply.after.position();
                after.turn() == mover && after.is_in_check(mover)
            };
            sequel.plies.iter().filter(is_check).count()
        };
        let walks_king = |sequel: &Sequel| {
            let first = sequel.plies.first().and_then(|ply| ply.step);
            first.is_some_and(|it| {
                start.king(mover) == Some(it.from()) && start.castling_rook(it).is_none()
            })
        };
        let is_own = |&rook: &_| start.piece_at(rook).is_some_and(|it| it.army == Some(mover));
        if checks(played) >= CHASE && checks(best) == 0 {
            Self::AllowsChecks
        } else if walks_king(played)
            && !walks_king(best)
            && start.to_setup().castling.iter().any(is_own)
        {
            Self::GivesUpCastling
        } else {
            Self::Weaker
        }
    }
}
