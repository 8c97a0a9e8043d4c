//! What the rows of each table look like, as the migrations define it.

use std::ops::RangeInclusive;

use rusqlite::{
    Connection, params_from_iter,
    types::{Type, Value},
};

use super::btree::Row;
use crate::{error::Result, schema::model};

/// Half of the ids are left free, in case a salvaged one is garbled.
const ROWIDS: RangeInclusive<i64> = 1..=i32::MAX as i64;

struct Column {
    name: String,
    declared: String,
    is_required: bool,
    /// Such a column is stored as null.
    is_rowid: bool,
}

impl Column {
    fn takes(&self, value: Type) -> bool {
        match value {
            Type::Null => self.is_rowid || !self.is_required,
            _ => !self.is_rowid && self.declared.eq_ignore_ascii_case(&value.to_string()),
        }
    }
}

pub struct Table {
    pub name: String,
    has_rowids: bool,
    /// In the order in which they are stored.
    columns: Vec<Column>,
    /// A row that was written before a column was added lacks it.
    widths: Vec<usize>,
}

fn tables_of(connection: &Connection) -> Result<Vec<Table>> {
    let mut columns = connection.prepare(
        "SELECT name, type, \"notnull\" OR pk, 
                ?2 AND type = 'INTEGER' AND pk AND max(pk) OVER () = 1
         FROM pragma_table_info(?1) ORDER BY NOT ?2 AND pk = 0, iif(?2, 0, pk), cid",
    )?;
    let column =
        |(name, declared, is_required, is_rowid)| Column { name, declared, is_required, is_rowid };
    let table = |found: rusqlite::Result<(String, bool)>| {
        let (name, has_rowids) = found?;
        let columns = columns.query_map((&name, has_rowids), |row| row.try_into().map(column))?;
        let columns: Vec<_> = columns.collect::<Result<_, _>>()?;
        Ok(Table { name, has_rowids, widths: vec![columns.len()], columns })
    };
    let ours = "SELECT name, NOT wr FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'";
    connection.prepare(ours)?.query_map([], |row| row.try_into())?.map(table).collect()
}

impl Table {
    pub fn all_of(format: usize) -> Result<Vec<Self>> {
        let mut tables = tables_of(&model(format)?)?;
        for earlier in 1..format {
            for old in tables_of(&model(earlier)?)? {
                tables.iter_mut().filter(|it| it.has_grown_from(&old)).for_each(|table| {
                    table.widths.push(old.columns.len());
                });
            }
        }
        Ok(tables)
    }

    fn has_grown_from(&self, old: &Self) -> bool {
        let is_kept = |(old, new): (&Column, &Column)| old.name == new.name;
        self.name == old.name
            && old.columns.len() < self.columns.len()
            && old.columns.iter().zip(&self.columns).all(is_kept)
    }

    pub fn fits(&self, row: &Row) -> bool {
        let mut pairs = self.columns.iter().zip(&row.values);
        row.rowid.map_or(!self.has_rowids, |rowid| self.has_rowids && ROWIDS.contains(&rowid))
            && self.widths.contains(&row.values.len())
            && pairs.all(|(column, value)| column.takes(value.data_type()))
    }

    /// How many of a page's rows fit, and how many of those have every column.
    pub fn likeness(&self, rows: &[Option<Row>]) -> (usize, usize) {
        let fitting = || rows.iter().flatten().filter(|row| self.fits(row));
        (fitting().count(), fitting().filter(|row| row.values.len() == self.columns.len()).count())
    }

    pub fn has_column(&self, name: &str) -> bool {
        self.columns.iter().any(|column| column.name == name)
    }

    /// Stores a row that fits, unless one of its keys is taken.
    pub fn insert(&self, connection: &Connection, row: &Row) -> Result<()> {
        let stored = self.columns.iter().zip(&row.values).filter(|(column, _)| !column.is_rowid);
        let rowid = row.rowid.map(Value::Integer);
        let stored = stored.map(|(column, value)| (&*column.name, value));
        let (names, values): (Vec<_>, Vec<_>) =
            stored.chain(rowid.iter().map(|rowid| ("rowid", rowid))).unzip();
        let (table, places) = (&self.name, vec!["?"; names.len()].join(", "));
        let insert =
            format!("INSERT OR IGNORE INTO {table} ({}) VALUES ({places})", names.join(", "));
        Ok(connection.prepare_cached(&insert)?.execute(params_from_iter(values)).map(drop)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schema::LIBRARY;

    #[test]
    fn a_row_of_any_format_tells_its_table_without_the_files_schema() {
        let sample = |column: &Column| match &*column.declared {
            _ if column.is_rowid => Value::Null,
            "INTEGER" => Value::Integer(7),
            "BLOB" => Value::Blob(vec![7]),
            _ => Value::Text("7".into()),
        };
        for format in 1..=LIBRARY.newest() {
            let tables = Table::all_of(format).unwrap();
            for table in &tables {
                let values = table.columns.iter().map(sample).collect();
                let rows = [Some(Row {
                    rowid: table.has_rowids.then_some(1),
                    values,
                    overflow: Vec::new(),
                })];
                let alike = tables.iter().filter(|other| other.likeness(&rows) == (1, 1));
                assert_eq!(alike.map(|it| &it.name).collect::<Vec<_>>(), [&table.name]);
            }
        }
    }
}
