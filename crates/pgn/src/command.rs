//! The `[%name …]` commands within comments: clocks, estimates and the events that PGN lacks.

use std::{fmt::Display, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use sixfold_board::Army;
use sixfold_rules::{Options, Outcome, Victory};
use sixfold_table::{Event, PlayerId, RATINGS, Seat};

use crate::{FileProblem, error::excerpt};

pub const CLOCK: &str = "[%clk ";
pub const ESTIMATES: &str = "[%estimates ";
pub const EVENT: &str = "[%sixfold ";
/// Begins a variation that goes on from where it stands, and replaces no move.
pub const ONWARD: &str = "[%sixfold onward]";

/// Cuts a command out of a comment, if it is there and its argument can be read.
pub fn take<T>(comment: &mut String, opening: &str, read: impl Fn(&str) -> Option<T>) -> Option<T> {
    let mut brackets = comment.match_indices('[').map(|(at, _)| at);
    let start = brackets.find(|&at| comment[at..].starts_with(opening))?;
    let (argument, after) = comment[start + opening.len()..].split_once(']')?;
    let value = read(argument.trim())?;
    let before = comment[..start].trim_end().len();
    let after = if before == 0 { after.trim_start() } else { after };
    comment.replace_range(before..comment.len() - after.len(), "");
    Some(value)
}

/// Reads `1:02:03.4` or `2:03` as milliseconds.
pub fn parse_clock(text: &str) -> Option<u32> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let seconds = (whole.split(':'))
        .try_fold(0_u32, |sum, part| sum.checked_mul(60)?.checked_add(part.parse().ok()?))?;
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    let millis = digits.try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)?))?;
    seconds.checked_mul(1000)?.checked_add(millis)
}

pub fn write_clock(millis: u32) -> String {
    let seconds = millis / 1000;
    let fraction = format!(".{:03}", millis % 1000);
    let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
    format!("{}:{:02}:{:02}{fraction}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

pub fn parse_estimates(text: &str, armies: usize) -> Option<Vec<u8>> {
    let percent = |part: &str| part.parse().ok().filter(|&percent| percent <= 100);
    text.split(',').map(percent).collect::<Option<Vec<_>>>().filter(|all| all.len() == armies)
}

pub fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// Refuses a value, saying what it is not.
pub fn misfit(text: &str, verdict: impl Display) -> FileProblem {
    let text = excerpt(text);
    FileProblem::NotUnderstood { detail: format!("`{text}` is {verdict}"), text }
}

pub fn word<T: FromStr<Err: Display>>(text: &str) -> Result<T, FileProblem> {
    let text = excerpt(text);
    text.parse()
        .map_err(|error: T::Err| FileProblem::NotUnderstood { text, detail: error.to_string() })
}

pub fn number(text: &str) -> Result<u32, FileProblem> {
    text.parse().map_err(|_| misfit(text, "not a whole number"))
}

/// Reads `conquest=off teams=2`. What is not named has its default.
pub fn parse_options(text: &str) -> Result<Options, FileProblem> {
    let mut options = Options::default();
    for pair in text.split_whitespace() {
        match pair.split_once('=') {
            Some(("draws", value)) => options.draws = word(value)?,
            Some(("conquest", value @ ("on" | "off"))) => options.conquest = value == "on",
            Some(("fallen", value)) => options.fallen = word(value)?,
            Some(("victory", value)) => options.victory = word(value)?,
            Some(("teams", value @ ("0" | "2" | "3"))) => options.teams = word(value)?,
            Some(("spoils", value)) => options.spoils = word(value)?,
            Some(("target", value)) => options.target = number(value)?,
            Some(("sides", value)) => options.sides = Some(word(value)?),
            Some(("points", value)) => options.points = Some(word(value)?),
            _ => return Err(misfit(pair, "not an option")),
        }
    }
    Ok(options)
}

/// `spoils`, `target`, `sides` and `points` are written only where they are used, so that a match
/// without them keeps the text by which a library knows it.
pub fn write_options(options: Options, multiplayer: bool) -> String {
    let Options { draws, fallen, victory, teams, spoils, target, sides, points, .. } = options;
    let (conquest, usual) = (if options.conquest { "on" } else { "off" }, Options::default());
    let always = if multiplayer {
        format!("conquest={conquest} fallen={fallen} victory={victory} teams={teams}")
    } else {
        format!("draws={draws}")
    };
    let has_target = victory == Victory::Points || target != usual.target;
    let pairs = [
        Some(always),
        (spoils != usual.spoils).then(|| format!("spoils={spoils}")),
        has_target.then(|| format!("target={target}")),
        sides.map(|sides| format!("sides={sides}")),
        points.map(|points| format!("points={points}")),
    ];
    joined(pairs.into_iter().flatten(), " ")
}

/// Reads an AI's level, or `-` for a person.
pub fn parse_level(text: &str) -> Result<Option<u8>, FileProblem> {
    let level = text.parse().ok().filter(|level| (1..=8).contains(level));
    let wrong = || misfit(text, "not a level from 1 to 8, or `-`");
    if text == "-" { Ok(None) } else { level.map(Some).ok_or_else(wrong) }
}

pub fn write_level(seat: &Seat) -> String {
    seat.level.map_or("-".into(), |level| level.to_string())
}

/// Reads the rating that an AI is set to, or `-` for none.
pub fn parse_rating(text: &str) -> Result<Option<u16>, FileProblem> {
    let rating = text.parse().ok().filter(|rating| RATINGS.contains(rating));
    let (least, best) = RATINGS.into_inner();
    let wrong = || misfit(text, format!("not a rating from {least} to {best}, or `-`"));
    if text == "-" { Ok(None) } else { rating.map(Some).ok_or_else(wrong) }
}

pub fn write_rating(seat: &Seat) -> String {
    seat.rating.map_or("-".into(), |rating| rating.to_string())
}

/// Reads the id of a person or a character, or `-` for none.
pub fn parse_id(text: &str) -> Result<Option<PlayerId>, FileProblem> {
    let parsed = Some(text).filter(|&text| text != "-").map(str::parse).transpose();
    parsed.map_err(|cause| misfit(text, format!("not an id: {cause}")))
}

pub fn write_id(seat: &Seat) -> &str {
    seat.id.as_ref().map_or("-", PlayerId::as_str)
}

pub fn army(text: &str) -> Result<Army, FileProblem> {
    let army = text.parse().ok().and_then(Army::from_number);
    army.ok_or_else(|| misfit(text, "not an army's number"))
}

/// A percent-encoded name, `rating=` and a rating, and `id=` and an id. Any may be missing.
fn seat(level: &str, mut words: &[&str]) -> Result<Seat, FileProblem> {
    let mut last = |key| {
        let value = words.last().copied()?.strip_prefix(key)?;
        words.split_off_last().and(Some(value))
    };
    let (id, rating) = (last("id="), last("rating="));
    let name = words.join(" ");
    let seat = Seat::from_label(percent_decode_str(&name).decode_utf8_lossy(), parse_level(level)?);
    let id = id.map_or(Ok(seat.id.clone()), parse_id)?;
    Ok(Seat { id, rating: rating.map_or(Ok(None), parse_rating)?, ..seat })
}

/// The event that a whole comment stands for, if it is such a comment.
pub fn parse_event(comment: &str) -> Result<Option<Event>, FileProblem> {
    let Some(text) = comment.strip_prefix(EVENT).and_then(|rest| rest.strip_suffix(']')) else {
        return Ok(None);
    };
    Ok(Some(match &text.split_whitespace().collect::<Vec<_>>()[..] {
        ["resign", number] => Event::Resign(army(number)?),
        ["time", number] => Event::Time(army(number)?),
        ["take-over", from, taken] => Event::TakeOver { from: army(from)?, army: army(taken)? },
        ["elapsed", seconds] => Event::Elapsed(number(seconds)?),
        ["spent", millis] => Event::Spent(number(millis)?),
        ["clock", owner, millis] => Event::Clock(army(owner)?, number(millis)?),
        ["last-round"] => Event::LastRound,
        ["options", pairs @ ..] => Event::Options(parse_options(&pairs.join(" "))?),
        ["seat", number, level, words @ ..] => Event::Seat(army(number)?, seat(level, words)?),
        ["end", reason, winners @ ..] => {
            let mut winners = winners.iter().copied().map(army).collect::<Result<Vec<_>, _>>()?;
            winners.sort_unstable();
            winners.dedup();
            Event::End(Outcome::new(winners, word(reason)?))
        }
        _ => return Err(misfit(text, "not an event that this release knows")),
    }))
}

/// The comment that stands for an event, unless PGN has its own way to write it.
pub fn write_event(event: &Event, multiplayer: bool) -> Option<String> {
    let text = match event {
        Event::Resign(army) => format!("resign {}", army.number()),
        Event::Time(army) => format!("time {}", army.number()),
        Event::Options(options) => format!("options {}", write_options(*options, multiplayer)),
        Event::Seat(army, seat) => {
            let name = utf8_percent_encode(&seat.name, NON_ALPHANUMERIC);
            let label = format!("seat {} {} {name}", army.number(), write_level(seat));
            let id = seat.id.as_ref().map(|id| format!(" id={id}"));
            let rating = seat.rating.map(|rating| format!(" rating={rating}"));
            label.trim_end().to_owned() + &rating.unwrap_or_default() + &id.unwrap_or_default()
        }
        Event::TakeOver { from, army } => format!("take-over {} {}", from.number(), army.number()),
        Event::Elapsed(seconds) => format!("elapsed {seconds}"),
        Event::Spent(millis) => format!("spent {millis}"),
        Event::Clock(army, millis) => format!("clock {} {millis}", army.number()),
        Event::LastRound => "last-round".into(),
        Event::End(Outcome { winners, reason, .. }) => {
            format!("end {reason} {}", joined(winners.iter().map(|army| army.number()), " "))
        }
        Event::Move { .. } | Event::Pass => return None,
    };
    Some(format!("{EVENT}{}]", text.trim_end()))
}
