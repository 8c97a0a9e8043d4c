//! How much a team can afford to fight. One that always did would wear itself out against an
//! opponent or two, and lose to those who kept out of it.

use sixfold_rules::Position;

use super::outlook::Outlook;
use crate::style::Style;

/// The centipawns that a point of material stands for.
const POINT: i32 = 100;
/// An army of 39 points can spare a piece. From this many down, it is as careful as it gets.
const LEAN_ARMY: i32 = 30;
const WHOLE_ARMY: i32 = 39;
const LEAN_APPETITE_PERCENT: i32 = 50;
/// A team this many percent behind has no wish to fight, and one this far ahead has twice the wish.
const MOST_LEAD: i32 = 16;
/// The wish to advance has doubled after this many rounds, and grows no further after twice as many.
const PATIENCE_ROUNDS: u32 = 120;

#[derive(Clone, Copy)]
pub struct Nerve {
    /// The material of the team's average army, in points. Once an army has fallen, none is spare.
    army: i32,
    /// By how many percent its material exceeds the mean of its opponents'. A lead counts only
    /// against a last opponent: before that, all the others bear on the leader.
    lead: i32,
}

impl Nerve {
    pub const FULL: Self = Self { army: WHOLE_ARMY, lead: 0 };

    pub fn of(position: &Position, outlook: Outlook) -> Self {
        let (mut ours, mut theirs) = (0, 0);
        for (_, piece) in position.pieces() {
            let Some(owner) = piece.army else { continue };
            let side = if outlook.is_ours(owner) { &mut ours } else { &mut theirs };
            *side += piece.role.points() as i32;
        }
        let allies = position.active_armies().filter(|&army| outlook.is_ours(army)).count();
        let lead = 100 * ours * outlook.opponents as i32 / theirs.max(1) - 100;
        let all_stand = position.active_armies().count() == position.board().armies().len();
        Self {
            army: if all_stand { ours / allies as i32 } else { LEAN_ARMY },
            lead: lead.clamp(-MOST_LEAD, if outlook.opponents == 1 { MOST_LEAD } else { 0 }),
        }
    }

    /// A wish to fight, as the lead bears on it.
    fn dared(self, weight: i32) -> i32 {
        weight * (MOST_LEAD + self.lead) / MOST_LEAD
    }

    /// The style as the team can afford it in that round.
    pub fn temper(self, style: Style, opponents: i32, round: u32) -> Style {
        let impatience = (100 * round.min(2 * PATIENCE_ROUNDS) / PATIENCE_ROUNDS) as i32;
        Style {
            trading: self.dared(style.trading + self.made_up(opponents)),
            advance: self.dared(style.advance * (100 + impatience)) / 100,
            assault: self.dared(style.assault).min(style.assault.abs()),
            ..style
        }
    }

    /// An opponent's loss counts only as its share among all the opponents, so an even trade would
    /// look like a loss if the rest of each point were not made up to the captor.
    fn made_up(self, opponents: i32) -> i32 {
        let spare = self.army.clamp(LEAN_ARMY, WHOLE_ARMY) - LEAN_ARMY;
        let percent = LEAN_APPETITE_PERCENT
            + (100 - LEAN_APPETITE_PERCENT) * spare / (WHOLE_ARMY - LEAN_ARMY);
        POINT * (opponents - 1) / opponents * percent / 100
    }
}
