//! Points, and who leads on them.

use sixfold_board::Army;

use crate::{Outcome, Position, Reason, Report, Role};

/// The points for being credited with a fall.
pub const FALL_POINTS: u32 = 20;

impl Role {
    /// The points for capturing it. A king brings those of its army's fall instead.
    #[inline]
    pub const fn points(self) -> u32 {
        [1, 3, 3, 5, 9, 0][self as usize]
    }
}

impl Report {
    /// The points that the action brought an army.
    pub fn points(&self, army: Army) -> u32 {
        let captures =
            self.capture.iter().chain(&self.second_capture).filter(|_| self.mover == Some(army));
        let falls = self.falls.iter().filter(|it| it.fall.by == Some(army)).count() as u32;
        captures.map(|capture| capture.piece.role.points()).sum::<u32>() + FALL_POINTS * falls
    }
}

impl Position {
    /// The army's points: its head start, its captures, and the falls credited to it.
    pub fn points(&self, army: Army) -> u32 {
        let falls = self.falls().iter().filter(|fall| fall.by == Some(army)).count() as u32;
        self.options().head_start(army) + self.capture_points(army) + FALL_POINTS * falls
    }

    /// The points of the army and its allies, fallen ones included.
    pub fn team_points(&self, army: Army) -> u32 {
        self.team(army).map(|ally| self.points(ally)).sum()
    }

    /// An active army of the one team that has more points than every other still in the match.
    pub fn leader(&self) -> Option<Army> {
        let best = self.active_armies().max_by_key(|&army| self.team_points(army))?;
        let is_rival = |army| {
            !self.options().allied(best, army) && self.team_points(army) == self.team_points(best)
        };
        (!self.active_armies().any(is_rival)).then_some(best)
    }

    /// The leader's win, or a draw if nobody leads.
    pub(crate) fn outcome_on_points(&self, reason: Reason) -> Outcome {
        Outcome::new(self.leader().into_iter().flat_map(|army| self.team(army)).collect(), reason)
    }
}
