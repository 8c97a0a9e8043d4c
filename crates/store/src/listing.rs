//! Searching, filtering and sorting the library.

use std::cmp::Reverse;

use memchr::{memchr, memmem::Finder};
use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use sixfold_board::{Army, BoardId};
use specta::Type;

use crate::{
    Entry, MatchId, Store, Vocabulary,
    deleting::deleted_ids,
    error::Result,
    index::{NAME_END, NAME_SEPARATOR, seat_mark},
    row::Row,
    store::set_cache,
    vocabulary::Listed,
    words::{person, search_words},
};

/// Holds the listing of some 200,000 matches. A scan of more reads every page again each time.
const CACHE_MEGABYTES: i32 = 48;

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
    /// Each word must occur among the names, event, year and opening, or in what the vocabulary
    /// calls the match's board, seats and result, whatever its case and accents.
    pub search: String,
    #[serde(default)]
    pub vocabulary: Vocabulary,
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
        let entry = |id| Entry::of(connection, Row::read(connection, id)?);
        let entries = ids.map(|id| (id, entry(id)));
        Self { total, entries: entries.collect() }
    }
}

impl Query {
    /// Selects each fitting match's id and `key`. What the user typed never reaches the SQL.
    pub(crate) fn scan(
        &self,
        connection: &Connection,
        key: &str,
        mut visit: impl FnMut(&rusqlite::Row) -> Result<()>,
    ) -> Result<()> {
        set_cache(connection, CACHE_MEGABYTES)?;
        let mut conditions = vec![match self.result {
            None => "TRUE",
            Some(ResultFilter::Unfinished) => "winners IS NULL",
            Some(ResultFilter::Finished) => "winners IS NOT NULL",
            Some(ResultFilter::Drawn) => "winners = 0",
            Some(ResultFilter::Won) => "winners > 0",
            Some(ResultFilter::GoldWon) => "winners & 1",
            Some(ResultFilter::CrimsonWon) => "winners & 2",
        }];
        conditions.extend(self.board.map(|_| "board = ?"));
        // SQLite's own `instr` is several times slower than this.
        let player = self.player.as_deref();
        let [words, of_player] =
            [self.search.as_str(), player.unwrap_or_default()].map(search_words);
        let sought: Vec<_> =
            words.iter().map(|it| (Finder::new(it), self.vocabulary.holding(it))).collect();
        let (of_player, player): (Vec<_>, _) =
            (of_player.iter().map(Finder::new).collect(), player.map(person));
        // Each further column slows the scan.
        let tested = match (&player, &sought[..]) {
            _ if sought.iter().any(|(_, names)| names.is_some()) => {
                ", board, winners, ids, names, words"
            }
            (Some(_), _) => ", names, words",
            (None, [_, ..]) => ", words",
            (None, []) => "",
        };
        let sql =
            format!("SELECT id, {key}{tested} FROM listing WHERE {}", conditions.join(" AND "));
        let mut select = connection.prepare(&sql)?;
        let columns = select.column_count();
        let fits = |row: &rusqlite::Row| -> Result<bool> {
            let from_end = |place: usize| row.get_ref(columns - place);
            let text = |place| from_end(place).map(|it| it.as_str().unwrap_or_default());
            let words = from_end(1)?.as_bytes().unwrap_or_default();
            for (_, names) in sought.iter().filter(|(finder, _)| finder.find(words).is_none()) {
                let Some(names) = names else { return Ok(false) };
                let winners = from_end(4)?.as_i64().ok();
                if !names.describes(&Listed { words, board: text(5)?, winners, ids: text(3)? }) {
                    return Ok(false);
                }
            }
            let Some(player) = &player else { return Ok(true) };
            // A character's name is not among the words.
            let may_fit = of_player.iter().all(|finder| finder.find(words).is_some())
                || words.iter().any(|&byte| byte < seat_mark(Army::MAX));
            Ok(may_fit && text(2)?.split(NAME_SEPARATOR).any(|name| person(name) == *player))
        };
        let mut rows = select.query(params_from_iter(self.board.map(|board| board.as_str())))?;
        while let Some(row) = rows.next()? {
            if tested.is_empty() || fits(row)? {
                visit(row)?;
            }
        }
        Ok(())
    }

    /// Counts the matches and picks the page's ids, at one cost for any offset.
    fn page<K: Ord>(&self, mut found: Vec<(K, u32)>) -> (u32, Vec<MatchId>) {
        let total = found.len();
        let end = total.min(self.offset.saturating_add(self.limit) as usize);
        let start = end.min(self.offset as usize);
        for (within, boundary) in [(total, end), (end, start)] {
            if boundary < within {
                found[..within].select_nth_unstable(boundary);
            }
        }
        found[start..end].sort_unstable();
        (total as u32, found[start..end].iter().map(|&(_, id)| MatchId(id)).collect())
    }

    fn by_number<K: Ord>(
        &self,
        connection: &Connection,
        column: &str,
        key: impl Fn(i64, u32) -> K,
    ) -> Result<(u32, Vec<MatchId>)> {
        let mut found = Vec::new();
        self.scan(connection, column, |row| {
            let id = row.get(0)?;
            found.push((key(row.get(1)?, id), id));
            Ok(())
        })?;
        Ok(self.page(found))
    }

    fn by_name(&self, connection: &Connection) -> Result<(u32, Vec<MatchId>)> {
        // An unreadable match has no name, and comes last.
        const NO_NAME: &[u8] = &[u8::MAX];
        let (mut names, mut found) = (Vec::new(), Vec::new());
        let vocabulary = self.vocabulary.folded();
        self.scan(connection, "words, ids", |row| {
            let (words, start) = (row.get_ref(1)?.as_bytes().unwrap_or_default(), names.len());
            let name = memchr(NAME_END, words).map_or(NO_NAME, |end| &words[..end]);
            vocabulary.spell_out(name, row.get_ref(2)?.as_str().unwrap_or_default(), &mut names);
            found.push((start..names.len(), row.get(0)?));
            Ok(())
        })?;
        Ok(self.page(found.into_iter().map(|(name, id)| (&names[name], id)).collect()))
    }

    fn ids(&self, connection: &Connection) -> Result<(u32, Vec<MatchId>)> {
        let rising = |number, _| number;
        let falling = |number, id| Reverse((number, id));
        match self.sort {
            Sort::Recent => self.by_number(connection, "touched", falling),
            Sort::Newest => self.by_number(connection, "date", falling),
            Sort::Oldest => self.by_number(connection, "iif(date, date, 99999999)", rising),
            Sort::Longest => self.by_number(connection, "plies", falling),
            Sort::Shortest => self.by_number(connection, "plies", rising),
            Sort::Name => self.by_name(connection),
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
