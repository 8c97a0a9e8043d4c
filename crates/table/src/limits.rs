//! What a player may choose. Imported records are not held to it.

use crate::{RATINGS, Refusal, Seat, Start};

pub const NAME_CHARS: usize = 40;

impl Seat {
    pub fn check(&self) -> Result<(), Refusal> {
        match (self.level, self.rating) {
            (Some(level), _) if !(1..=8).contains(&level) => Err(Refusal::Level(level)),
            (_, Some(rating)) if !RATINGS.contains(&rating) => Err(Refusal::Rating(rating)),
            _ if self.name.chars().nth(NAME_CHARS).is_some() => Err(Refusal::NameTooLong),
            _ if self.name.chars().any(char::is_control) => Err(Refusal::NameNotText),
            _ if self.id.as_ref().is_some_and(|id| id.check().is_err()) => Err(Refusal::NotAllowed),
            _ => Ok(()),
        }
    }
}

impl Start {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        let board = self.board.board();
        let mut clocks = board.armies().filter_map(|army| self.clock_of(army)).chain(self.clock);
        if clocks.any(|clock| !(1..=60).contains(&clock.minutes) || clock.increment > 30) {
            return Err(Refusal::Clock);
        }
        let fits = |minutes| board.is_multiplayer() && (5..=180).contains(&minutes);
        if !self.playing_minutes.is_none_or(fits) {
            return Err(Refusal::PlayingTime);
        }
        self.seats.iter().try_for_each(Seat::check)
    }
}
