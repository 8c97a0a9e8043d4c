//! `sixfold library`: the saved matches.

mod import;

use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use serde::Serialize;
use sixfold_board::BoardSpec;
use sixfold_pgn::{Encoding, link};
use sixfold_rules::Outcome;
use sixfold_store::{Entry, MatchId, PlayerRecord, Store, StoreError};

use crate::web_address::link_to;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Import, list, export, delete and restore saved matches
    Library {
        /// The database [default: the app's own]
        #[arg(long, value_name = "FILE", global = true)]
        db: Option<PathBuf>,
        #[command(subcommand)]
        action: Action,
    },
}

#[derive(clap::Subcommand)]
pub enum Action {
    /// Add the games of PGN files, or the matches of links in them, skipping those already there
    Import {
        /// The files' encoding, such as windows-1251 [default: their mark, or else a guess]
        #[arg(long, value_name = "NAME")]
        encoding: Option<Encoding>,
        /// PGN files, plain or as zip, gzip, bzip2 or zstd; `-` is standard input
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Print one JSON object for each match, oldest first
    List,
    /// Print one JSON object for each named player, with their wins, draws and losses
    Players,
    /// Print matches as PGN
    Export {
        /// Write PGN4, as other programs for Teams read it. Without ids, other matches are left out
        #[arg(long)]
        pgn4: bool,
        /// The matches [default: all]
        #[arg(value_name = "ID")]
        ids: Vec<MatchId>,
    },
    /// Print a match as a link, which the app opens and `import` reads
    Link {
        /// The match
        id: MatchId,
    },
    /// Move matches to the recently deleted, where they stay for 30 days
    Delete {
        /// The matches
        #[arg(required = true, value_name = "ID")]
        ids: Vec<MatchId>,
    },
    /// Print one JSON object for each recently deleted match, the latest first
    Deleted,
    /// Bring recently deleted matches back
    Restore {
        /// The matches
        #[arg(required = true, value_name = "ID")]
        ids: Vec<MatchId>,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Library { db, action } = self;
        let path = db.map_or_else(sixfold_store::default_path, Ok)?;
        let mut store =
            Store::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
        if let Some(notice) = store.take_recovery() {
            eprintln!("warning: {notice}");
        }
        match action {
            Action::Import { encoding, files } => import::run(&mut store, &files, encoding),
            Action::List => {
                print_each(store.ids()?, |id| Ok(line(id, &store.entry(id)?))).map(drop)
            }
            Action::Players => list_players(&store),
            Action::Export { pgn4: true, ids } => export_pgn4(&store, ids),
            Action::Export { ids, .. } => export(&store, ids),
            Action::Link { id } => {
                let fragment = link::write(&store.document(id)?)?;
                Ok(writeln!(io::stdout(), "{}", link_to(&fragment))?)
            }
            Action::Delete { ids } => change_each(ids, |id| store.delete(id)),
            Action::Deleted => list_deleted(&store),
            Action::Restore { ids } => change_each(ids, |id| store.restore(id)),
        }
    }
}

/// Prints every match that can be read, warns of the others, and counts them.
fn print_each(
    ids: Vec<MatchId>,
    text: impl Fn(MatchId) -> Result<String, StoreError>,
) -> Result<usize> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut unreadable = 0;
    for id in ids {
        match text(id) {
            Ok(text) => out.write_all(text.as_bytes())?,
            // It was deleted in the meantime.
            Err(StoreError::NotFound(_)) => {}
            Err(error) if error.concerns_one_match() => {
                eprintln!("warning: {error}");
                unreadable += 1;
            }
            Err(error) => return Err(error.into()),
        }
    }
    out.flush()?;
    Ok(unreadable)
}

/// An id that names no match holds up no other.
fn change_each(
    ids: Vec<MatchId>,
    mut change: impl FnMut(MatchId) -> Result<(), StoreError>,
) -> Result<()> {
    let mut missing = Vec::new();
    for id in ids {
        match change(id) {
            Err(StoreError::NotFound(_)) => missing.push(id.to_string()),
            changed => changed?,
        }
    }
    ensure!(missing.is_empty(), "the library holds no match {}", missing.join(" or "));
    Ok(())
}

fn list_deleted(store: &Store) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for (id, entry) in store.list_deleted(0, u32::MAX)?.entries {
        match entry {
            Ok(entry) => out.write_all(line(id, &entry).as_bytes())?,
            Err(error) => eprintln!("warning: {error}"),
        }
    }
    Ok(out.flush()?)
}

fn list_players(store: &Store) -> Result<()> {
    #[derive(Serialize)]
    struct Line {
        name: String,
        wins: u32,
        draws: u32,
        losses: u32,
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for PlayerRecord { name, wins, draws, losses, .. } in store.records()? {
        if !name.is_empty() {
            writeln!(out, "{}", serde_json::to_string(&Line { name, wins, draws, losses })?)?;
        }
    }
    Ok(out.flush()?)
}

fn line(id: MatchId, entry: &Entry) -> String {
    #[derive(Serialize)]
    struct Line<'a> {
        id: MatchId,
        board: BoardSpec,
        players: Vec<&'a str>,
        plies: u32,
        result: &'a Option<Outcome>,
        position: &'a str,
        date: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        fen: Option<&'a str>,
        #[serde(skip_serializing_if = "str::is_empty")]
        title: &'a str,
        /// In seconds since 1970.
        #[serde(skip_serializing_if = "Option::is_none")]
        deleted: Option<i64>,
    }
    let summary = &entry.summary;
    let names = summary.seats.iter().map(|seat| seat.name.as_str());
    let line = Line {
        id,
        board: summary.board,
        players: names.map(|name| if name.is_empty() { "?" } else { name }).collect(),
        plies: summary.plies,
        result: &summary.result,
        position: &summary.position,
        date: entry.date.map(|date| date.to_string()),
        fen: summary.fen.as_deref(),
        title: &entry.title,
        deleted: entry.deleted.map(|millis| millis / 1000),
    };
    serde_json::to_string(&line).expect("text and numbers can be written") + "\n"
}

fn export(store: &Store, named: Vec<MatchId>) -> Result<()> {
    for &id in &named {
        if let Err(missing @ StoreError::NotFound(_)) = store.entry(id) {
            return Err(missing.into());
        }
    }
    if named.is_empty() {
        io::stdout().write_all(store.profile_lines()?.as_bytes())?;
    }
    let ids = if named.is_empty() { store.ids()? } else { named };
    let unreadable = print_each(ids, |id| Ok(sixfold_pgn::write(&store.document(id)?)))?;
    ensure!(unreadable == 0, "matches that could not be exported: {unreadable}");
    Ok(())
}

fn export_pgn4(store: &Store, named: Vec<MatchId>) -> Result<()> {
    let write = |id| store.document(id).map(|document| sixfold_pgn::write_pgn4(&document));
    for &id in &named {
        ensure!(write(id)?.is_some(), "match {id} is no game of Teams, so PGN4 cannot hold it");
    }
    let ids = if named.is_empty() { store.ids()? } else { named };
    let unreadable = print_each(ids, |id| write(id).map(Option::unwrap_or_default))?;
    ensure!(unreadable == 0, "matches that could not be exported: {unreadable}");
    Ok(())
}
