//! Turns tags into the start of a match.

use sixfold_board::{BoardId, BoardSpec, SpecError};
use sixfold_table::{Handicap, Replay, Seat, Start};

use super::fen;
use crate::{
    Document, FileProblem, Problem,
    command::{number, parse_id, parse_level, parse_options, parse_rating},
    error::{Fault, excerpt},
    handicap,
    syntax::Tag,
    tag_names::{
        HANDICAPS, LEVELS, NOTES_DIGEST, OPTIONS, PLAYER_IDS, PLAYERS, PLAYING_MINUTES, POSITION,
        RATINGS, TITLE, UNKNOWN, VARIANT_PREFIX,
    },
};

/// The names that programs give to ordinary chess, and to Chess960, without case or spaces.
const STANDARD: [&str; 10] = [
    "",
    "?",
    "standard",
    "normal",
    "chess",
    "classical",
    "classic",
    "orthodox",
    "fromposition",
    "standardchess",
];
const CHESS960: [&str; 6] =
    ["chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "frc"];

struct Tags(Vec<Tag>);

impl Tags {
    fn find(&self, name: &str) -> Option<&Tag> {
        self.0.iter().rfind(|tag| tag.name.eq_ignore_ascii_case(name))
    }

    /// Removes a tag that the record will imply.
    fn take(&mut self, name: &str) -> Option<Tag> {
        self.0.extract_if(.., |tag| tag.name.eq_ignore_ascii_case(name)).last()
    }
}

impl Tag {
    pub(crate) fn fault(&self, cause: impl Into<Problem>) -> Fault {
        Fault::new(
            self.line,
            Problem::InTag { tag: self.name.clone(), cause: Box::new(cause.into()) },
        )
    }
}

fn plain_name(variant: &Tag) -> String {
    variant.value.to_lowercase().replace([' ', '-', '_'], "")
}

fn board(tags: &mut Tags) -> Result<BoardSpec, Fault> {
    let Some(tag) = tags.find("Variant") else { return Ok(BoardId::Classic.spec()) };
    if let Some(id) = tag.value.strip_prefix(VARIANT_PREFIX) {
        let unknown = |error: SpecError| FileProblem::NotUnderstood {
            text: excerpt(id),
            detail: error.to_string(),
        };
        let board: BoardSpec = id.trim().parse().map_err(|error| tag.fault(unknown(error)))?;
        board.admit().map_err(|full| tag.fault(Problem::rules(full)))?;
        tags.take("Variant");
        return Ok(board);
    }
    let plain = plain_name(tag);
    if STANDARD.contains(&plain.as_str()) || CHESS960.contains(&plain.as_str()) {
        return Ok(BoardId::Classic.spec());
    }
    Err(Fault::new(tag.line, FileProblem::OtherVariant { name: excerpt(&tag.value) }))
}

fn seats(tags: &mut Tags, board: BoardSpec) -> Result<Vec<Seat>, Fault> {
    let mut seats = Vec::new();
    for player in &PLAYERS[..board.armies().len()] {
        let name = tags.take(player).map(|tag| tag.value).filter(|name| name != UNKNOWN);
        seats.push(Seat::person(name.unwrap_or_default()));
    }
    if let Some(tag) = tags.take(LEVELS) {
        for (seat, level) in seats.iter_mut().zip(tag.value.split_whitespace()) {
            let level = parse_level(level).map_err(|cause| tag.fault(cause))?;
            *seat = Seat::from_label(&seat.name, level);
        }
    }
    if let Some(tag) = tags.take(RATINGS) {
        for (seat, rating) in seats.iter_mut().zip(tag.value.split_whitespace()) {
            seat.rating = parse_rating(rating).map_err(|cause| tag.fault(cause))?;
        }
    }
    if let Some(tag) = tags.take(PLAYER_IDS) {
        for (seat, id) in seats.iter_mut().zip(tag.value.split_whitespace()) {
            seat.id = parse_id(id).map_err(|cause| tag.fault(cause))?;
        }
    }
    Ok(seats)
}

fn handicaps(tag: &Tag) -> Result<Vec<Handicap>, Fault> {
    let each = tag.value.split_whitespace().map(handicap::parse);
    each.collect::<Result<_, _>>().map_err(|cause| tag.fault(cause))
}

/// The match before its first move, and its Result tag.
pub fn read(mut all: Vec<Tag>) -> Result<(Document, Option<String>), Fault> {
    for tag in &mut all {
        if tag.value.contains(char::is_control) {
            tag.value = tag.value.replace(char::is_control, " ");
        }
    }
    let mut tags = Tags(all);
    let board = board(&mut tags)?;
    let options = match tags.take(OPTIONS) {
        Some(tag) => parse_options(&tag.value)
            .map_err(Problem::from)
            .and_then(|read| read.check(board.board()).map(|()| read).map_err(Problem::rules))
            .map_err(|cause| tag.fault(cause))?,
        None => Default::default(),
    };
    let is_chess960 = tags.find("Variant").is_some_and(|it| CHESS960.contains(&&*plain_name(it)));
    tags.take("SetUp");
    let set_up = [POSITION, "FEN"].map(|name| tags.take(name)).into_iter().flatten().next();
    let set_up = set_up.filter(|tag| !matches!(tag.value.trim(), "" | UNKNOWN));
    let position = match &set_up {
        Some(tag) if tag.name == POSITION => Some(tag.value.clone()),
        Some(tag) => Some(fen::repair(&tag.value, is_chess960).map_err(|cause| tag.fault(cause))?),
        None => None,
    };
    let seats = seats(&mut tags, board)?;
    // A control that a table cannot have is only a tag.
    let clock = tags.find("TimeControl").and_then(|tag| handicap::parse_control(&tag.value));
    let minutes = |tag: Tag| number(&tag.value).map_err(|cause| tag.fault(cause));
    let playing_minutes = tags.take(PLAYING_MINUTES).map(minutes).transpose()?;
    let uneven = tags.take(HANDICAPS);
    let handicaps = uneven.as_ref().map_or(Ok(Vec::new()), handicaps)?;
    let mut start = Start { board, position, options, seats, clock, handicaps, playing_minutes };
    // The FEN beside piece odds is for other programs.
    if start.gives_odds() {
        start.position = None;
    }
    // The record implies it.
    if is_chess960 && crate::header::is_chess960(&start) {
        tags.take("Variant");
    }
    let replay = Replay::new(start).map_err(|error| match uneven.or(set_up) {
        Some(tag) => tag.fault(error),
        None => Fault::new(1, error),
    })?;
    let title = tags.take(TITLE).map(|tag| tag.value).unwrap_or_default();
    let result = tags.take("Result").map(|tag| tag.value.trim().to_owned());
    let digest = tags.take(NOTES_DIGEST).and_then(|tag| u64::from_str_radix(&tag.value, 16).ok());
    let tags = tags.0.into_iter().map(|tag| (tag.name, tag.value)).collect();
    Ok((Document { title, exported_notes: digest, ..Document::new(replay, tags) }, result))
}
