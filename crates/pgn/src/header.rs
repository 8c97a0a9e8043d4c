//! The tags that follow from a match's record.

use sixfold_board::BoardId;
use sixfold_notation::{castles_as_in_chess960, write_fen};
use sixfold_rules::Options;
use sixfold_table::Start;

use crate::{
    Document,
    command::{joined, write_id, write_level, write_options, write_rating},
    handicap, result,
    tag_names::{
        HANDICAPS, LEVELS, OPTIONS, PLAYER_IDS, PLAYERS, PLAYING_MINUTES, POSITION, RATINGS,
        ROSTER, UNKNOWN, VARIANT_PREFIX,
    },
};

/// Whether other programs need to be told that a match on Classic is one of Chess960.
pub fn is_chess960(start: &Start) -> bool {
    let castles_so =
        || start.first_position().is_ok_and(|it| castles_as_in_chess960(&it.to_setup()));
    start.position.is_some() && (start.arrangement().is_some() || castles_so())
}

impl Document {
    /// The Result tag.
    pub fn result(&self) -> String {
        let position = self.replay.position();
        let own = || result::write(position.board(), position.outcome());
        self.tag("Result").map_or_else(own, String::from)
    }

    /// Every tag that is exported, but for the title and the digest of the notes.
    /// Reading them back gives the same again.
    pub fn header(&self) -> Vec<(&str, String)> {
        let start = &self.replay.record().start;
        let mut tags: Vec<(&str, String)> =
            ROSTER.map(|(name, unknown)| (name, self.tag(name).unwrap_or(unknown).into())).into();
        for (tag, seat) in PLAYERS.into_iter().zip(&start.seats) {
            tags.push((tag, if seat.name.is_empty() { UNKNOWN } else { &seat.name }.into()));
        }
        tags.insert(ROSTER.len() + 2, ("Result", self.result()));
        let written = tags.len();
        for (name, value) in &self.tags {
            if tags[..written].iter().all(|(taken, _)| taken != name) {
                tags.push((name, value.clone()));
            }
        }
        tags.extend(self.start_tags());
        tags
    }

    fn start_tags(&self) -> Vec<(&'static str, String)> {
        let start = &self.replay.record().start;
        let multiplayer = start.board.is_multiplayer();
        let mut tags = Vec::new();
        if let Some(clock) = start.clock.filter(|_| self.tag("TimeControl").is_none()) {
            tags.push(("TimeControl", handicap::write_control(clock)));
        }
        if start.board != BoardId::Classic {
            tags.push(("Variant", format!("{VARIANT_PREFIX}{}", start.board)));
        } else if is_chess960(start) && self.tag("Variant").is_none() {
            tags.push(("Variant", "Chess960".into()));
        }
        let first =
            (start.position.is_some() || start.gives_odds()).then(|| start.first_position());
        if let Some(fen) = first.and_then(|position| write_fen(&position.ok()?)) {
            tags.extend([("SetUp", "1".into()), ("FEN", fen)]);
        } else if let Some(text) = &start.position {
            // Elsewhere the text itself is kept, for armies may fall as it is read.
            tags.push((POSITION, joined(text.split_whitespace(), " ")));
        }
        if !start.handicaps.is_empty() {
            tags.push((HANDICAPS, joined(start.handicaps.iter().map(handicap::write), " ")));
        }
        tags.extend(start.playing_minutes.map(|minutes| (PLAYING_MINUTES, minutes.to_string())));
        if multiplayer || start.options != Options::default() {
            tags.push((OPTIONS, write_options(start.options, multiplayer)));
        }
        if start.seats.iter().any(|seat| seat.level.is_some()) {
            tags.push((LEVELS, joined(start.seats.iter().map(write_level), " ")));
        }
        if start.seats.iter().any(|seat| seat.rating.is_some()) {
            tags.push((RATINGS, joined(start.seats.iter().map(write_rating), " ")));
        }
        if start.seats.iter().any(|seat| seat.id.is_some()) {
            tags.push((PLAYER_IDS, joined(start.seats.iter().map(write_id), " ")));
        }
        tags
    }
}
