//! A design is kept as a game without moves, with a title and a tag that marks it. So it is backed
//! up, imported, deleted and rescued as every match is.

use sixfold_pgn::DESIGN;
use sixfold_table::Replay;

use crate::{Entry, MatchId, Store, deleting::erase, error::Result, index, keys, row::Row};

impl Store {
    /// `replay` has no event. The design that it `replaces` is erased.
    pub fn save_design(
        &mut self,
        title: &str,
        replay: &Replay,
        replaces: Option<MatchId>,
    ) -> Result<MatchId> {
        let title = crate::words::title(title);
        self.writing(|connection| {
            let tags = vec![(DESIGN.into(), "1".into())];
            let mut row = Row { imported: true, title: title.clone(), ..Row::new(replay, tags) };
            row.set_uuid(keys::random_id(connection)?);
            let id = row.write(connection, None)?;
            index::write(connection, id, &row, false)?;
            let is_design =
                |old| Row::read(connection, old).is_ok_and(|it| it.tag(DESIGN).is_some());
            if let Some(old) = replaces.filter(|&old| old != id && is_design(old)) {
                erase(connection, "id = ?1", &[old.0.into()])?;
            }
            Ok(id)
        })
    }

    /// The latest first. One that cannot be read is left to the list of matches to report.
    pub fn designs(&self, most: usize) -> Result<Vec<(MatchId, Entry)>> {
        self.reading(|connection| {
            let query = "SELECT id FROM listing WHERE board = 'designed' AND plies = 0 AND imported
                         ORDER BY touched DESC, id DESC";
            let entry =
                |id| Some((id, Entry::of(connection, Row::read(connection, id).ok()?).ok()?));
            let entries = index::ids(connection, query)?.into_iter().filter_map(entry);
            Ok(entries.filter(|(_, entry)| entry.design).take(most).collect())
        })
    }
}
