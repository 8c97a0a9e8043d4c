use sixfold_board::BoardId;
use sixfold_notation::{PositionError, board_of, parse_setup, write_setup};
use sixfold_rules::Position;
use sixfold_table::Event;

use super::{COLOURS, RESULTS, SET_UPS, START, control, set_up, teams};
use crate::{
    FileProblem, Problem,
    command::write_options,
    error::{Fault, excerpt},
    syntax::{RawGame, Tag},
    tag_names::{OPTIONS, PLAYERS, POSITION, VARIANT_PREFIX},
};

const TEAMS: &str = "Teams";
const FREE_FOR_ALL: [&str; 3] = ["FFA", "Free-for-all", "Solo"];
/// Those that ordinary Teams has.
const USUAL_RULES: [&str; 2] = ["EnPassant", "Prom=11"];
/// They tell where someone was looking, or are said again by our own tags.
const SPENT_TAGS: [&str; 5] = ["Variant", "RuleVariants", START, "CurrentMove", "CurrentPosition"];
const CLASSIC_SIDE: u8 = 8;

fn find<'a>(raw: &'a RawGame, name: &str) -> Option<&'a Tag> {
    raw.tags.iter().rfind(|tag| tag.name.eq_ignore_ascii_case(name))
}

/// Whether a move goes from cell to cell, as in `Nj1-i3`, and ends beyond Classic's board.
fn leaves_classic(word: &str) -> bool {
    let board = BoardId::FourPlayer.board();
    let target = word.split_once('-').and_then(|(_, to)| board.cell(to));
    target.is_some_and(|to| board.file(to) > 'h' || board.number(to) > CLASSIC_SIDE)
}

fn is_pgn4(raw: &RawGame) -> bool {
    match find(raw, "Variant") {
        Some(tag) => {
            FREE_FOR_ALL.iter().chain([&TEAMS]).any(|it| it.eq_ignore_ascii_case(tag.value.trim()))
        }
        None if find(raw, "White").is_some() => false,
        None => {
            find(raw, START).or(find(raw, "Yellow")).is_some()
                || raw.moves().take(COLOURS.len()).any(|(word, _)| leaves_classic(word))
        }
    }
}

fn refuse_other_games(raw: &RawGame) -> Result<(), Fault> {
    if let Some(tag) =
        find(raw, "Variant").filter(|it| !it.value.trim().eq_ignore_ascii_case(TEAMS))
    {
        return Err(Fault::new(tag.line, FileProblem::FreeForAll));
    }
    let Some(tag) = find(raw, "RuleVariants") else { return Ok(()) };
    let unusual: Vec<_> =
        tag.value.split_whitespace().filter(|it| !USUAL_RULES.contains(it)).collect();
    let name = excerpt(&unusual.join(" "));
    if unusual.is_empty() {
        Ok(())
    } else {
        Err(Fault::new(tag.line, FileProblem::CustomVariant { name }))
    }
}

/// The position texts that the game may start from. None stands for the board's own start.
fn starts(raw: &RawGame) -> Result<Vec<Option<String>>, Fault> {
    let text = |setup| Some(write_setup(&setup)).filter(|text| *text != write_setup(&set_up(&[])));
    let Some(tag) = find(raw, START) else {
        return Ok(SET_UPS[..2].iter().map(|(_, exchanged)| text(set_up(exchanged))).collect());
    };
    let value = tag.value.trim();
    let custom =
        |name: &str| Fault::new(tag.line, FileProblem::CustomVariant { name: excerpt(name) });
    let setup = match SET_UPS.iter().find(|(name, _)| *name == value) {
        Some((_, exchanged)) => set_up(exchanged),
        None if !board_of(value).is_ok_and(|it| it == BoardId::FourPlayer) => {
            return Err(custom(value));
        }
        None => parse_setup(value).map_err(|error| match error {
            PositionError::OtherGame(what) => custom(&what.replace('`', "")),
            error => tag.fault(Problem::rules(error)),
        })?,
    };
    Ok(vec![text(setup)])
}

fn in_our_words(tag: &Tag) -> Tag {
    let seat = COLOURS.iter().position(|colour| colour.eq_ignore_ascii_case(&tag.name));
    let value = match tag.name.as_str() {
        "Result" => RESULTS.iter().find(|it| it.1 == tag.value.trim()).map(|it| it.0.into()),
        "TimeControl" => control::in_seconds(&tag.value),
        _ => None,
    };
    let name = seat.map_or(tag.name.as_str(), |seat| PLAYERS[seat]).into();
    Tag { name, value: value.unwrap_or_else(|| tag.value.clone()), line: tag.line }
}

/// The tags of each way to read a game of PGN4, or nothing if it is not one.
pub fn readings(raw: &mut RawGame) -> Result<Vec<Vec<Tag>>, Fault> {
    if !is_pgn4(raw) {
        return Ok(Vec::new());
    }
    refuse_other_games(raw)?;
    let [ending, result] =
        ["Termination", "Result"].map(|it| find(raw, it).map(|it| it.value.clone()));
    let ending = ending.and_then(|it| RESULTS.into_iter().find(|result| it.ends_with(result.1)));
    let result = result.filter(|tag| RESULTS.iter().any(|known| known.1 == tag));
    if let (Some((_, ending)), Some(tag)) = (ending, result.clone())
        && tag != ending
    {
        raw.doubt(raw.line, FileProblem::ResultsDiffer { ending: ending.into(), tag });
    }
    let told = raw.result.as_deref().or(ending.map(|it| it.1).filter(|_| result.is_none()));
    if let Some(ours) = RESULTS.iter().find(|it| told == Some(it.1)) {
        raw.result = Some(ours.0.into());
    }
    let own = |name: &str, value| Tag { name: name.into(), value, line: raw.line };
    let reading = |start: Option<String>| {
        let kept = raw.tags.iter().filter(|tag| !SPENT_TAGS.contains(&tag.name.as_str()));
        let variant = own("Variant", format!("{VARIANT_PREFIX}{}", BoardId::FourPlayer));
        let ours = [variant, own(OPTIONS, write_options(teams(), true))];
        kept.map(in_our_words).chain(ours).chain(start.map(|text| own(POSITION, text))).collect()
    };
    Ok(starts(raw)?.into_iter().map(reading).collect())
}

/// What a letter that stands in place of a move says: an event, or nothing that the board does not.
pub fn ending(position: &Position, word: &str) -> Option<Option<Event>> {
    let event = match word {
        _ if position.board().id() != BoardId::FourPlayer => return None,
        "R" => Some(Event::Resign(position.turn())),
        "T" => Some(Event::Time(position.turn())),
        "S" => None,
        _ => return None,
    };
    Some(event.filter(|_| position.outcome().is_none()))
}

/// Cuts `date=… clock=178312` out of a comment, and gives the milliseconds.
pub fn take_clock(comment: &mut String) -> Option<u32> {
    let millis = comment.split(' ').find_map(|word| word.strip_prefix("clock=")?.parse().ok())?;
    let words =
        comment.split(' ').filter(|it| !it.starts_with("clock=") && !it.starts_with("date="));
    *comment = words.collect::<Vec<_>>().join(" ");
    Some(millis)
}
