use sixfold_board::Army;

use crate::{Position, Reason, Victory};

impl Position {
    /// Each army's place from 1, in seat order, or nothing until the match has ended. Winners come
    /// first, then whoever still stood, then the fallen from last to first. Where points decide,
    /// they order all but the winners. Armies that nothing tells apart share a place.
    ///
    /// ```
    /// # use sixfold_board::{Army, BoardId};
    /// # use sixfold_rules::*;
    /// let mut game = Game::new(Position::start(BoardId::Radial3.board(), Options::default())?);
    /// game.resign(Army::GOLD)?;
    /// game.resign(Army::CRIMSON)?;
    /// assert_eq!(game.position().places(), [3, 2, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn places(&self) -> Vec<u8> {
        let Some(outcome) = self.outcome() else { return Vec::new() };
        let on_points = self.options().victory == Victory::Points
            || matches!(outcome.reason, Reason::Points | Reason::Called);
        let on_first_fall = self.options().victory == Victory::FirstFall;
        let merit = |army: Army| {
            let won = outcome.winners.contains(&army);
            let loses_with =
                |fallen| fallen == army || on_first_fall && self.options().allied(fallen, army);
            let fell = self.falls().iter().position(|fall| loses_with(fall.army));
            let points = if on_points && !won { self.team_points(army) } else { 0 };
            (won, points, won || self.is_active(army) && fell.is_none(), fell.filter(|_| !won))
        };
        let armies = self.board().armies();
        let ahead_of = |army| armies.clone().filter(|&other| merit(other) > merit(army)).count();
        armies.clone().map(|army| 1 + ahead_of(army) as u8).collect()
    }
}
