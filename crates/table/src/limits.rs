//! What a player may choose. Imported records are not held to it.

use crate::{Refusal, Seat, Start};

pub const NAME_CHARS: usize = 40;

impl Seat {
    pub fn check(&self) -> Result<(), Refusal> {
        match self.level {
            Some(level) if !(1..=8).contains(&level) => Err(Refusal::Level(level)),
            _ if self.name.chars().nth(NAME_CHARS).is_some() => Err(Refusal::NameTooLong),
            _ if self.name.chars().any(char::is_control) => Err(Refusal::NameNotText),
            _ => Ok(()),
        }
    }
}

impl Start {
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if self
            .clock
            .is_some_and(|clock| !(1..=60).contains(&clock.minutes) || clock.increment > 30)
        {
            return Err(Refusal::Clock);
        }
        self.seats.iter().try_for_each(Seat::check)
    }
}
