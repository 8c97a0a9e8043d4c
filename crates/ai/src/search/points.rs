//! Points along the line, and the ends that they bring to a race.

use sixfold_board::Army;
use sixfold_rules::{FALL_POINTS, Move, Victory};

use super::{Searcher, WIN, tactics::points_for};
use crate::eval::Scoreboard;

/// What a draw is worth to the leader of a race, who wins by it. It falls short of a forced win,
/// because the search takes one repetition for a draw.
const DRAWN_RACE: i32 = 3000;

impl<const W: usize> Searcher<'_, W> {
    pub(super) fn set_scoreboard(&mut self, scoreboard: Scoreboard) {
        if let Some(ambition) = &self.ambition {
            self.haul = ambition.of_points(&scoreboard, self.state.active_armies());
            self.scoreboard = scoreboard;
        }
    }

    /// Counts what a move is about to capture, and gives what is to be put back after it.
    #[inline(always)]
    pub(super) fn score_capture(&mut self, legal: Move) -> Option<(Scoreboard, i32)> {
        self.ambition.as_ref()?;
        let points = Some(points_for(&self.state, legal)).filter(|&points| points > 0)?;
        let before = (self.scoreboard, self.haul);
        self.set_scoreboard(self.scoreboard.after(self.state.turn(), points));
        Some(before)
    }

    /// What the points for a capture are worth to the mover's side.
    #[inline(always)]
    pub(super) fn haul_for(&self, legal: Move) -> i32 {
        self.ambition.as_ref().map_or(0, |ambition| {
            let after = self.scoreboard.after(self.state.turn(), points_for(&self.state, legal));
            self.for_mover(ambition.of_points(&after, self.state.active_armies()) - self.haul)
        })
    }

    /// Whether a capture wins the race, and so is good whatever could be taken in return.
    #[inline(always)]
    pub(super) fn wins_race(&self, legal: Move) -> bool {
        let mover = self.state.turn();
        self.scoreboard.target().is_some()
            && (self.scoreboard.after(mover, points_for(&self.state, legal)))
                .race_winner(&self.state)
                .is_some_and(|winner| self.state.allied(winner, mover))
    }

    /// Whether the credit for one fall would win the army the match.
    pub(super) fn wins_by_a_mate(&self, army: Army) -> bool {
        matches!(self.state.options().victory, Victory::FirstMate | Victory::FirstFall)
            || self.scoreboard.after(army, FALL_POINTS).race_winner(&self.state).is_some()
    }

    fn if_won_by(&self, winner: Army, score: i32) -> i32 {
        if self.outlook.is_ours(winner) { score } else { -score }
    }

    /// The mover's score if the race is over. Falls come first, and may yet change the lead.
    #[inline(always)]
    pub(super) fn finished_race(&self) -> Option<i32> {
        let winner = self.scoreboard.race_winner(&self.state)?;
        let score = self.for_mover(self.if_won_by(winner, WIN - self.ply as i32));
        self.state.has_any_move().then_some(score)
    }

    /// What an automatic draw is worth to our side.
    pub(super) fn drawn_score(&self) -> i32 {
        let leader = self.scoreboard.race_leader(&self.state);
        leader.map_or(self.draw, |leader| self.if_won_by(leader, DRAWN_RACE))
    }
}
