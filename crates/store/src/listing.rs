//! Searching, filtering and sorting the library, and the players' records.

use std::{cmp::Reverse, collections::HashMap};

use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use sixfold_board::BoardId;
use specta::Type;

use crate::{
    Entry, MatchId, Store,
    error::Result,
    library,
    row::{NAME_SEPARATOR, fold},
};

/// Further words of a search are ignored.
const SEARCH_WORDS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum ResultFilter {
    Unfinished,
    Finished,
    Drawn,
    Won,
    /// Army 1 is among the winners.
    GoldWon,
    CrimsonWon,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "kebab-case")]
pub enum Sort {
    /// Last played or imported first.
    #[default]
    Recent,
    /// By the day of play, the latest first.
    Newest,
    /// By the day of play. Undated games come last.
    Oldest,
    Longest,
    Shortest,
    /// By title or, without one, by the players.
    Name,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Query {
    /// Each word must occur in the title, a player's name or the event, whatever its case and
    /// accents.
    pub search: String,
    pub board: Option<BoardId>,
    pub result: Option<ResultFilter>,
    pub sort: Sort,
    pub offset: u32,
    pub limit: u32,
}

pub struct Page {
    /// How many matches fit the query.
    pub total: u32,
    /// A match that cannot be read keeps its place, with the reason.
    pub entries: Vec<(MatchId, Result<Entry>)>,
}

/// The finished matches of one named player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct PlayerRecord {
    pub name: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Query {
    /// Selects each fitting match's id and `key`. What the user typed is only ever a parameter.
    fn scan(
        &self,
        connection: &Connection,
        key: &str,
        mut visit: impl FnMut(&rusqlite::Row) -> Result<()>,
    ) -> Result<()> {
        let mut conditions = vec![match self.result {
            None => "TRUE",
            Some(ResultFilter::Unfinished) => "winners IS NULL",
            Some(ResultFilter::Finished) => "winners IS NOT NULL",
            Some(ResultFilter::Drawn) => "winners = 0",
            Some(ResultFilter::Won) => "winners > 0",
            Some(ResultFilter::GoldWon) => "winners & 1",
            Some(ResultFilter::CrimsonWon) => "winners & 2",
        }];
        let search = fold(&self.search);
        let words = search.split([' ', ',']).filter(|word| !word.is_empty()).take(SEARCH_WORDS);
        let board = self.board.map(|board| ("board = ?", board.as_str()));
        let (tests, values): (Vec<_>, Vec<_>) =
            board.into_iter().chain(words.map(|word| ("instr(words, ?)", word))).unzip();
        conditions.extend(tests);
        let sql = format!("SELECT id, {key} FROM listing WHERE {}", conditions.join(" AND "));
        let mut select = connection.prepare(&sql)?;
        let mut rows = select.query(params_from_iter(values))?;
        while let Some(row) = rows.next()? {
            visit(row)?;
        }
        Ok(())
    }

    /// Counts the matches and picks the page's ids in one scan, at one cost for any offset.
    fn pick<K: Ord>(
        &self,
        connection: &Connection,
        key: &str,
        read: impl Fn(&rusqlite::Row, u32) -> rusqlite::Result<K>,
    ) -> Result<(u32, Vec<MatchId>)> {
        let mut found = Vec::new();
        self.scan(connection, key, |row| {
            let id = row.get(0)?;
            found.push((read(row, id)?, id));
            Ok(())
        })?;
        let total = found.len();
        let end = total.min(self.offset.saturating_add(self.limit) as usize);
        let start = end.min(self.offset as usize);
        for (within, boundary) in [(total, end), (end, start)] {
            if boundary < within {
                found[..within].select_nth_unstable(boundary);
            }
        }
        found[start..end].sort_unstable();
        Ok((total as u32, found[start..end].iter().map(|&(_, id)| MatchId(id)).collect()))
    }

    fn ids(&self, connection: &Connection) -> Result<(u32, Vec<MatchId>)> {
        let rising = |row: &rusqlite::Row, _| row.get::<_, i64>(1);
        let falling = |row: &rusqlite::Row, id| Ok(Reverse((row.get::<_, i64>(1)?, id)));
        let by_name = |row: &rusqlite::Row, _| {
            let words = row.get_ref(1)?.as_bytes().unwrap_or_default();
            let mut key = [if words.is_empty() { u8::MAX } else { 0 }; 40];
            key.iter_mut().zip(words).for_each(|(slot, &byte)| *slot = byte);
            Ok(key)
        };
        match self.sort {
            Sort::Recent => self.pick(connection, "touched", falling),
            Sort::Newest => self.pick(connection, "date", falling),
            Sort::Oldest => self.pick(connection, "iif(date, date, 99999999)", rising),
            Sort::Longest => self.pick(connection, "plies", falling),
            Sort::Shortest => self.pick(connection, "plies", rising),
            Sort::Name => self.pick(connection, "words", by_name),
        }
    }
}

impl Store {
    pub fn list(&self, query: &Query) -> Result<Page> {
        self.reading(|connection| {
            let (total, ids) = query.ids(connection)?;
            let entries = ids.into_iter().map(|id| (id, library::entry(connection, id)));
            Ok(Page { total, entries: entries.collect() })
        })
    }

    /// The ids alone of the matches that [`Store::list`] would give.
    pub fn find(&self, query: &Query) -> Result<Vec<MatchId>> {
        self.reading(|connection| Ok(query.ids(connection)?.1))
    }

    /// The records of the players whose names hold `search`, the most matches first. A match
    /// counts once for each seat that a name held at its end.
    pub fn players(&self, search: &str) -> Result<Vec<PlayerRecord>> {
        let query = Query {
            search: search.into(),
            result: Some(ResultFilter::Finished),
            ..Query::default()
        };
        let mut tallies: HashMap<String, [u32; 3]> = HashMap::new();
        self.reading(|connection| {
            query.scan(connection, "winners, names", |row| {
                let (winners, names) =
                    (row.get::<_, i64>(1)?, row.get_ref(2)?.as_str().unwrap_or(""));
                for (seat, name) in (0..8).zip(names.split(NAME_SEPARATOR).map(str::trim)) {
                    let column =
                        if winners == 0 { 1 } else { 2 - 2 * (winners >> seat & 1) as usize };
                    match tallies.get_mut(name) {
                        Some(tally) => tally[column] += 1,
                        None => tallies.entry(name.into()).or_default()[column] += 1,
                    }
                }
                Ok(())
            })
        })?;
        let search = fold(search);
        let fits = |name: &str| {
            search.split([' ', ',']).all(|word| word.is_empty() || fold(name).contains(word))
        };
        let named = tallies
            .into_iter()
            .filter(|(name, _)| !matches!(name.as_str(), "" | "-") && fits(name));
        let mut records: Vec<_> = named
            .map(|(name, [wins, draws, losses])| PlayerRecord { name, wins, draws, losses })
            .collect();
        let played = |record: &PlayerRecord| record.wins + record.draws + record.losses;
        records
            .sort_unstable_by(|a, b| played(b).cmp(&played(a)).then_with(|| a.name.cmp(&b.name)));
        Ok(records)
    }
}
