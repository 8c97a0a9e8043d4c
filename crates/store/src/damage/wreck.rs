//! Copies the rows of a damaged file. A page belongs to the table whose tree leads to it or, where
//! the way is broken, to the table whose columns its rows fit.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
};

use rusqlite::{Connection, types::Value};

use super::{
    btree::{Node, Pages, Row},
    paged_file::PagedFile,
    shapes::Table,
};
use crate::{
    error::Result,
    schema::{LIBRARY, model},
};

pub struct Wreck<'a> {
    file: PagedFile<'a>,
    /// The root page of each table and index whose definition can be read.
    roots: HashMap<String, u32>,
    definitions: HashSet<String>,
    /// The pages whose purpose is known.
    explained: HashSet<u32>,
    /// The tables whose trees were read without a fault.
    intact: HashSet<String>,
    /// Whether rows that no tree leads to, or that cannot be read, may have gone missing.
    has_holes: bool,
}

/// A row of `sqlite_sequence`, or of `sqlite_schema`.
fn is_sqlites_own(row: &Row) -> bool {
    use Value::{Integer, Text};
    matches!(&row.values[..], [Text(_), Integer(_)] | [Text(_), _, _, Integer(_), _])
}

impl<'a> Wreck<'a> {
    pub fn new(file: PagedFile<'a>) -> Result<Self> {
        let (mut roots, mut definitions) = (HashMap::new(), HashSet::new());
        let mut wreck = Self {
            has_holes: file.is_cut_short(),
            file,
            roots: HashMap::new(),
            definitions: HashSet::new(),
            explained: HashSet::new(),
            intact: HashSet::new(),
        };
        wreck.walk(1, |row| {
            let [_, Value::Text(name), _, Value::Integer(root), sql] = &row.values[..] else {
                return Ok(false);
            };
            roots.insert(name.clone(), *root as u32);
            if let Value::Text(sql) = sql {
                definitions.insert(sql.clone());
            }
            Ok(true)
        })?;
        // The schema's pages hold no row of the library's, whatever has become of them.
        let first = wreck.file.page(1);
        let schema = first.as_ref().and_then(|page| Node::of(page, true));
        wreck.explained.extend(schema.iter().flat_map(Node::children));
        Ok(Self { roots, definitions, ..wreck })
    }

    /// Offers each row of a tree, and tells whether the tree is whole and all were taken.
    fn walk(&mut self, root: u32, mut take: impl FnMut(&Row) -> Result<bool>) -> Result<bool> {
        let (mut waiting, mut met, mut is_whole) = (vec![root], HashSet::new(), true);
        while let Some(number) = waiting.pop() {
            let page = self.file.page(number).filter(|_| met.insert(number));
            let Some(node) = page.as_ref().and_then(|page| Node::of(page, number == 1)) else {
                is_whole = false;
                continue;
            };
            waiting.extend(node.children().into_iter().rev());
            is_whole &= self.offer(number, &node.rows(&self.file), &mut take)?;
        }
        Ok(is_whole)
    }

    /// Tells whether all of a page's rows were taken.
    fn offer(
        &mut self,
        page: u32,
        rows: &[Option<Row>],
        take: &mut impl FnMut(&Row) -> Result<bool>,
    ) -> Result<bool> {
        let mut taken = 0;
        for row in rows.iter().flatten() {
            taken += usize::from(take(row)?);
            self.explained.extend(&row.overflow);
        }
        let is_all = taken == rows.len();
        if is_all {
            self.explained.insert(page);
        }
        Ok(is_all)
    }

    fn table_rows(&self, number: u32) -> Vec<Option<Row>> {
        let page = self.file.page(number);
        let leaf = page.as_ref().and_then(|page| Node::of(page, false)).filter(Node::is_table_leaf);
        leaf.map(|leaf| leaf.rows(&self.file)).unwrap_or_default()
    }

    /// The format whose definitions are found in the file, or else the oldest that most rows fit.
    pub fn format(&self) -> Result<usize> {
        let mut formats = Vec::new();
        for format in 1..=LIBRARY.newest() {
            let model = model(format)?;
            let mut select = model.prepare("SELECT sql FROM sqlite_schema WHERE sql NOTNULL")?;
            let wanted: HashSet<String> =
                select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
            let defined = wanted.intersection(&self.definitions).count();
            formats.push(((defined, 0, Reverse(format)), Table::all_of(format)?));
        }
        for rows in (2..=self.file.pages).map(|number| self.table_rows(number)) {
            for ((_, fitting, _), tables) in &mut formats {
                *fitting += tables.iter().map(|table| table.likeness(&rows).0).max().unwrap_or(0);
            }
        }
        let best = formats.into_iter().map(|(evidence, _)| evidence).max();
        Ok(best.map_or(LIBRARY.newest(), |(_, _, Reverse(format))| format))
    }

    /// `connection` has the tables of that format.
    pub fn copy_rows(&mut self, format: usize, connection: &Connection) -> Result<()> {
        let tables = Table::all_of(format)?;
        let copy = |table: &Table, row: &Row| {
            if table.fits(row) { table.insert(connection, row).map(|()| true) } else { Ok(false) }
        };
        for table in &tables {
            let Some(&root) = self.roots.get(&table.name) else { continue };
            if self.walk(root, |row| copy(table, row))? {
                self.intact.insert(table.name.clone());
            }
        }
        let free = self.file.free_pages();
        self.explained.extend(free.iter().flatten());
        for number in 2..=self.file.pages {
            let rows =
                if self.explained.contains(&number) { continue } else { self.table_rows(number) };
            if !rows.is_empty() && rows.iter().flatten().all(is_sqlites_own) {
                self.offer(number, &rows, &mut |_| Ok(true))?;
            }
            let likest = tables.iter().max_by_key(|table| table.likeness(&rows));
            // Without the list of free pages, what an intact table has no place for was erased.
            let lacks_rows = |table: &&Table| free.is_some() || !self.intact.contains(&table.name);
            if let Some(table) = likest.filter(|it| it.likeness(&rows).0 > 0).filter(lacks_rows) {
                self.offer(number, &rows, &mut |row| copy(table, row))?;
            }
        }
        self.has_holes |= (2..=self.file.pages).any(|number| self.may_have_held_rows(number));
        Ok(())
    }

    fn may_have_held_rows(&self, number: u32) -> bool {
        let is_harmless = || {
            let page = self.file.page(number)?;
            let node = Node::of(&page, false)?;
            Some(!node.is_table_leaf() || node.rows(&self.file).is_empty())
        };
        !self.explained.contains(&number) && is_harmless() != Some(true)
    }

    /// Whether it is certain that no row of this table is lost.
    pub fn has_all_of(&self, table: &str) -> bool {
        !self.has_holes || self.intact.contains(table)
    }

    /// An index outlives the rows that it lists. Tells whether all of its entries could be read.
    pub fn visit_index(&mut self, name: &str, mut visit: impl FnMut(&Row)) -> Result<bool> {
        let Some(&root) = self.roots.get(name) else { return Ok(false) };
        self.walk(root, |entry| {
            visit(entry);
            Ok(true)
        })
    }
}
