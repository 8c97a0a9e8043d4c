//! Searching, filtering and sorting the library.

use std::cmp::Reverse;

use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use sixfold_board::BoardId;
use specta::Type;

use crate::{
    Entry, MatchId, Store,
    deleting::deleted_ids,
    error::Result,
    index::{NAME_END, NAME_SEPARATOR},
    row::Row,
    words::{person, search_words},
};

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
    /// By the name that a list shows: the title or, without one, the players.
    Name,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Type)]
#[serde(rename_all = "camelCase")]
pub struct Query {
    /// Each word must occur among the names, event, board, year and opening, whatever its case and
    /// accents.
    pub search: String,
    /// The whole name of one of the players, in any case.
    pub player: Option<String>,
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

impl Page {
    fn of(connection: &Connection, total: u32, ids: impl Iterator<Item = MatchId>) -> Self {
        let entries = ids.map(|id| (id, Row::read(connection, id).map(Entry::from)));
        Self { total, entries: entries.collect() }
    }
}

impl Query {
    /// Selects each fitting match's id and `key`. What the user typed is only ever a parameter.
    pub(crate) fn scan(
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
        let player = self.player.as_deref().unwrap_or_default();
        let words = [search_words(&self.search), search_words(player)].concat();
        let board = self.board.map(|board| ("board = ?", board.as_str()));
        let words = words.iter().map(|word| ("instr(words, ?)", word.as_str()));
        let (tests, values): (Vec<_>, Vec<_>) = board.into_iter().chain(words).unzip();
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
        let player = self.player.as_deref().map(person);
        let columns = if player.is_some() { &format!("{key}, names") } else { key };
        self.scan(connection, columns, |row| {
            if let Some(player) = &player {
                let mut names = row.get_ref(2)?.as_str().unwrap_or_default().split(NAME_SEPARATOR);
                if !names.any(|name| person(name) == *player) {
                    return Ok(());
                }
            }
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
        // An unreadable match has no name, and comes last.
        let by_name = |row: &rusqlite::Row, _| {
            let words = row.get_ref(1)?.as_bytes().unwrap_or_default();
            let name = words.split(|&byte| byte == NAME_END).next().unwrap_or_default();
            Ok((words.is_empty(), Box::<[u8]>::from(name)))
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
            Ok(Page::of(connection, total, ids.into_iter()))
        })
    }

    /// The ids alone of the matches that [`Store::list`] would give.
    pub fn find(&self, query: &Query) -> Result<Vec<MatchId>> {
        self.reading(|connection| Ok(query.ids(connection)?.1))
    }

    /// The deleted matches that can still be restored, the latest deletion first.
    pub fn list_deleted(&self, offset: u32, limit: u32) -> Result<Page> {
        self.reading(|connection| {
            let ids = deleted_ids(connection)?;
            let shown = ids.iter().copied().skip(offset as usize).take(limit as usize);
            Ok(Page::of(connection, ids.len() as u32, shown))
        })
    }
}
