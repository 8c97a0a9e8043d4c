//! A seat's handicap as a word: `QN` for odds, `300+2` for a clock, `QN/300+2` for both, else `-`.

use sixfold_rules::Role;
use sixfold_table::{Handicap, TimeControl};

use crate::{FileProblem, command::misfit};

pub fn write_control(control: TimeControl) -> String {
    format!("{}+{}", u64::from(control.minutes) * 60, control.increment)
}

/// A control of whole minutes, with or without an increment.
pub fn parse_control(text: &str) -> Option<TimeControl> {
    let (base, increment) = text.split_once('+').unwrap_or((text, "0"));
    let seconds = base.parse::<u32>().ok().filter(|seconds| (60..=86_400).contains(seconds))?;
    let increment = increment.parse().ok().filter(|&increment| increment <= 3_600)?;
    (seconds % 60 == 0).then_some(TimeControl { minutes: seconds / 60, increment })
}

pub fn write(handicap: &Handicap) -> String {
    let odds: String = handicap.odds.iter().map(|role| role.letter()).collect();
    let parts = [Some(odds).filter(|odds| !odds.is_empty()), handicap.clock.map(write_control)];
    parts
        .into_iter()
        .flatten()
        .reduce(|odds, clock| format!("{odds}/{clock}"))
        .unwrap_or("-".into())
}

pub fn parse(word: &str) -> Result<Handicap, FileProblem> {
    let mut handicap = Handicap::default();
    for part in word.split('/').filter(|&part| part != "-") {
        match (parse_control(part), part.chars().map(Role::from_letter).collect()) {
            (Some(clock), _) => handicap.clock = Some(clock),
            (None, Some(odds)) => handicap.odds = odds,
            _ => return Err(misfit(part, "neither piece letters nor a clock")),
        }
    }
    Ok(handicap)
}
