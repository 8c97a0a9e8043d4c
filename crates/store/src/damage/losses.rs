//! Finds out what a salvage has lost, from the traces that it left elsewhere in the file.

use std::collections::{BTreeMap, BTreeSet};

use rusqlite::{Connection, OptionalExtension, types::Value};

use super::wreck::Wreck;
use crate::{
    Loss, LossKind, MatchId,
    error::Result,
    index::{self, NAME_SEPARATOR},
    row::Row,
};

/// Each lists the names in `profiles`. Format 2 has only the second, which holds them in lower case.
const PLAYER_INDEXES: [&str; 2] = ["player_names", "sqlite_autoindex_profiles_1"];

#[derive(Default)]
pub struct Losses {
    of_matches: BTreeMap<LossKind, BTreeSet<u32>>,
    /// The labels of the matches that are known only from the damaged file's listing.
    labels: BTreeMap<u32, String>,
    players: Vec<String>,
    untraced: BTreeSet<LossKind>,
}

fn label(connection: &Connection, id: u32) -> Result<String> {
    let query = "SELECT names, date FROM listing WHERE id = ?1";
    let listed = connection.prepare_cached(query)?.query_row([id], |row| row.try_into());
    let (names, date): (String, i64) = listed.optional()?.unwrap_or_default();
    let names: Vec<_> = names.split(NAME_SEPARATOR).filter(|name| !name.is_empty()).collect();
    let known = [date / 10_000, date / 100 % 100, date % 100].into_iter().take_while(|&it| it > 0);
    let date: Vec<_> = known.map(|part| format!("{part:02}")).collect();
    let parts = [names.join(" – "), date.join("-")].into_iter().filter(|part| !part.is_empty());
    Ok(format!("{} (#{id})", parts.collect::<Vec<_>>().join(", ")).trim_start().into())
}

/// The rows that an index lists and `rows` does not give, each with its first value. Tells whether
/// the index is whole.
fn missing(
    wreck: &mut Wreck,
    index: &str,
    connection: &Connection,
    rows: &str,
) -> Result<(Vec<(u32, Value)>, bool)> {
    let kept: BTreeSet<_> = index::ids(connection, rows)?.into_iter().map(|id| id.0).collect();
    let mut lost = Vec::new();
    let is_whole = wreck.visit_index(index, |entry| {
        if let [first, .., Value::Integer(rowid)] = &entry.values[..] {
            let rowid = u32::try_from(*rowid).ok().filter(|rowid| !kept.contains(rowid));
            lost.extend(rowid.map(|rowid| (rowid, first.clone())));
        }
    })?;
    Ok((lost, is_whole))
}

impl Losses {
    /// `connection` holds the rows that were copied, in the damaged file's format.
    pub fn of_rows(wreck: &mut Wreck, connection: &Connection) -> Result<Self> {
        let mut losses = Self::default();
        losses.find_matches(wreck, connection)?;
        let has = |table| connection.table_exists(None::<&str>, table);
        if has("studies")? {
            losses.find_studies(wreck, connection)?;
            losses.find_players(wreck, connection)?;
        }
        for table in ["stakes", "other_ids"] {
            losses.doubt(LossKind::Credits, has(table)? && !wreck.has_all_of(table));
        }
        Ok(losses)
    }

    pub fn doubt(&mut self, kind: LossKind, is_in_doubt: bool) {
        self.untraced.extend(is_in_doubt.then_some(kind));
    }

    pub fn add(&mut self, kind: LossKind, id: MatchId) {
        self.of_matches.entry(kind).or_default().insert(id.0);
    }

    fn find_matches(&mut self, wreck: &mut Wreck, connection: &Connection) -> Result<()> {
        let traces = format!(
            "SELECT id FROM listing UNION SELECT match_id FROM pages
             WHERE match_id BETWEEN 1 AND {} EXCEPT SELECT id FROM matches",
            i32::MAX
        );
        for id in index::ids(connection, &traces)? {
            self.add(LossKind::Matches, id);
        }
        // A match that cannot be read will not be listed by its names again.
        for id in index::ids(connection, "SELECT id FROM listing")? {
            if Row::read(connection, id).is_err() {
                self.labels.insert(id.0, label(connection, id.0)?);
            }
        }
        self.doubt(LossKind::Matches, !wreck.has_all_of("matches") && !wreck.has_all_of("listing"));
        Ok(())
    }

    fn find_studies(&mut self, wreck: &mut Wreck, connection: &Connection) -> Result<()> {
        for (kind, index) in [(LossKind::Notes, "noted"), (LossKind::Reviews, "reviewed")] {
            let (lost, is_whole) = missing(wreck, index, connection, "SELECT rowid FROM studies")?;
            lost.into_iter().for_each(|(id, _)| self.add(kind, MatchId(id)));
            self.doubt(kind, !is_whole && !wreck.has_all_of("studies"));
        }
        Ok(())
    }

    fn find_players(&mut self, wreck: &mut Wreck, connection: &Connection) -> Result<()> {
        let (mut names, mut is_known) = (BTreeMap::new(), wreck.has_all_of("profiles"));
        for index in PLAYER_INDEXES {
            let readable = "SELECT rowid FROM profiles WHERE json_valid(profile)";
            let (lost, is_whole) = missing(wreck, index, connection, readable)?;
            is_known |= is_whole;
            for (rowid, name) in lost {
                if let Value::Text(name) = name {
                    names.entry(rowid).or_insert(name);
                }
            }
        }
        self.players = names.into_values().collect();
        self.doubt(LossKind::Players, !is_known);
        Ok(())
    }

    /// `connection` holds the finished library.
    pub fn named(self, connection: &Connection) -> Result<Vec<Loss>> {
        use LossKind::*;
        let ids = |kind| self.of_matches.get(&kind).into_iter().flatten().copied();
        let is_lost = |id: &u32| self.of_matches.get(&Matches).is_some_and(|it| it.contains(id));
        let name = |id| self.labels.get(&id).cloned().map_or_else(|| label(connection, id), Ok);
        let mut losses = Vec::new();
        for kind in [Matches, LastMoves, Notes, Reviews, Players, Credits] {
            let names = match kind {
                Players => self.players.clone(),
                Matches => ids(kind).map(name).collect::<Result<_>>()?,
                _ => ids(kind).filter(|id| !is_lost(id)).map(name).collect::<Result<_>>()?,
            };
            losses.push(Loss { kind, names, may_be_more: self.untraced.contains(&kind) });
        }
        losses.retain(|loss| loss.may_be_more || !loss.names.is_empty());
        Ok(losses)
    }
}
