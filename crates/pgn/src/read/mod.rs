//! Turns the games of a file into checked matches.

mod fen;
mod main_line;
mod tags;
mod variation;

use std::io::{self, Read};

use sixfold_table::Event;

use crate::{
    Document, Failure,
    error::Fault,
    result,
    syntax::{RawGame, Splitter, word::Score},
};

/// Reads a file one game at a time, in memory that does not depend on the file's size.
pub struct Reader<'a> {
    splitter: Splitter<'a>,
    games: u64,
}

impl<'a> Reader<'a> {
    /// Fails if the source cannot be read, or is plainly some other kind of file.
    pub fn new(source: impl Read + Send + 'a) -> io::Result<Self> {
        Ok(Self { splitter: Splitter::new(source)?, games: 0 })
    }

    /// The next game, or why it cannot be read.
    pub fn next_game(&mut self) -> io::Result<Option<Result<Document, Failure>>> {
        Ok(self.next_unchecked()?.map(Unchecked::check))
    }

    /// The next game as it was written. Text that holds no game at all counts as one bad game.
    pub fn next_unchecked(&mut self) -> io::Result<Option<Unchecked>> {
        let raw = match (self.splitter.next_game()?, self.splitter.first_prose()) {
            (Some(raw), _) => raw,
            (None, Some(line)) if self.games == 0 => {
                let mut raw = RawGame::default();
                raw.fail(line, "this is not PGN: it has neither tags nor moves");
                raw
            }
            (None, _) => return Ok(None),
        };
        self.games += 1;
        Ok(Some(Unchecked { raw, game: self.games }))
    }
}

/// A game whose moves have yet to be played. That is most of the work, and any thread can do it.
pub struct Unchecked {
    raw: RawGame,
    game: u64,
}

impl Unchecked {
    /// Roughly the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.raw.bytes()
    }

    pub fn check(self) -> Result<Document, Failure> {
        let Self { raw, game } = self;
        document(raw).map_err(|Fault { line, message }| Failure { game, line, message })
    }
}

fn document(mut raw: RawGame) -> Result<Document, Fault> {
    // Another variant is named as such, whatever else is wrong with the game.
    let (mut document, written) = tags::read(std::mem::take(&mut raw.tags))?;
    if let Some(fault) = raw.fault.take() {
        return Err(fault);
    }
    main_line::play(&raw, &mut document.replay)?;
    conclude(&mut document, written, raw.score).map_err(|cause| Fault::new(raw.line, cause))?;
    Ok(document)
}

/// Gives the match the result of its tag or, where that is open or missing, of its movetext.
fn conclude(
    document: &mut Document,
    tag: Option<String>,
    score: Option<Score>,
) -> Result<(), String> {
    let board = document.replay.position().board();
    let stated = [tag.as_deref(), score.map(Score::as_str)];
    let winners = stated.into_iter().flatten().find_map(|text| result::winners(board, text));
    match winners {
        Some(winners) => match result::ending(document.replay.game(), winners) {
            Some(end) => document.replay.apply(Event::End(end)).map_err(|error| error.to_string()),
            None => Ok(()),
        },
        None => {
            // A tag that says nothing gives way to a result on the board.
            let kept = tag.filter(|tag| !matches!(tag.as_str(), "" | "?" | "*"));
            document.tags.extend(kept.map(|tag| ("Result".into(), tag)));
            Ok(())
        }
    }
}
