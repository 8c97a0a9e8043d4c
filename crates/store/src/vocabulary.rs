//! The library holds no word of any language. A search brings the player's words with it, and is
//! held against what they stand for.

use memchr::memchr;
use serde::{Deserialize, Serialize};
use sixfold_board::BoardId;
use sixfold_table::PlayerId;
use specta::Type;

use crate::{
    index::seat_mark,
    roster::seats::{AI_MARK, ID_SEPARATOR},
    words::fold,
};

/// What a match's card calls things, in the player's language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Vocabulary {
    pub boards: Vec<(BoardId, String)>,
    /// In seat order.
    pub armies: Vec<String>,
    pub characters: Vec<(PlayerId, String)>,
    pub ai: String,
    /// What stands between two players' names.
    pub versus: String,
    pub draw: String,
    pub unfinished: String,
}

/// A match's columns in `listing`.
pub struct Listed<'a> {
    pub words: &'a [u8],
    pub board: &'a str,
    pub winners: Option<i64>,
    pub ids: &'a str,
}

/// The character in each seat.
fn characters(ids: &str) -> impl Iterator<Item = Option<&str>> {
    ids.split(ID_SEPARATOR).map(|id| id.strip_prefix(AI_MARK).filter(|id| !id.is_empty()))
}

impl Vocabulary {
    fn map(&self, change: impl Fn(&str) -> String) -> Self {
        Self {
            boards: self.boards.iter().map(|(id, name)| (*id, change(name))).collect(),
            armies: self.armies.iter().map(|name| change(name)).collect(),
            characters: self.characters.iter().map(|it| (it.0.clone(), change(&it.1))).collect(),
            ai: change(&self.ai),
            versus: change(&self.versus),
            draw: change(&self.draw),
            unfinished: change(&self.unfinished),
        }
    }

    /// As it is searched and sorted.
    pub(crate) fn folded(&self) -> Self {
        self.map(fold)
    }

    /// Only the names that hold a word of a search. None if no name does.
    pub(crate) fn holding(&self, word: &str) -> Option<Self> {
        let mut kept =
            self.map(|name| Some(fold(name)).filter(|it| it.contains(word)).unwrap_or_default());
        let is_blank = kept == self.map(|_| String::new());
        kept.boards.retain(|(_, name)| !name.is_empty());
        kept.characters.retain(|(_, name)| !name.is_empty());
        (!is_blank).then_some(kept)
    }

    pub(crate) fn character(&self, id: &str) -> Option<&str> {
        self.characters.iter().find(|it| it.0.as_str() == id).map(|it| it.1.as_str())
    }

    fn seat_name(&self, seat: usize, character: Option<&str>) -> &str {
        let army = || self.armies.get(seat).map(String::as_str);
        character.map_or_else(army, |id| self.character(id)).unwrap_or_default()
    }

    /// Whether the match's card shows any of these names.
    pub(crate) fn describes(&self, Listed { words, board, winners, ids }: &Listed) -> bool {
        let is_shown = |(seat, character)| {
            !self.seat_name(seat, character).is_empty() && memchr(seat_mark(seat), words).is_some()
        };
        self.boards.iter().any(|(id, _)| id.as_str() == *board)
            || (!self.draw.is_empty() && *winners == Some(0))
            || (!self.unfinished.is_empty() && winners.is_none())
            || (!self.ai.is_empty() && ids.contains(AI_MARK))
            || (!self.versus.is_empty() && characters(ids).count() == 2)
            || characters(ids).enumerate().any(is_shown)
    }

    /// Adds a match's name to `out`, with each seat's mark as the name that is shown for it.
    pub(crate) fn spell_out(&self, mut name: &[u8], ids: &str, out: &mut Vec<u8>) {
        for (seat, character) in characters(ids).enumerate() {
            if let Some(at) = memchr(seat_mark(seat), name) {
                out.extend_from_slice(&name[..at]);
                out.extend_from_slice(self.seat_name(seat, character).as_bytes());
                name = &name[at + 1..];
            }
        }
        out.extend_from_slice(name);
    }
}
