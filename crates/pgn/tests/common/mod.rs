#![allow(dead_code, reason = "each test uses its own part")]

use sixfold_pgn::{Document, Failure, Reader};
use sixfold_table::Event;

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Document, Failure>> {
    let mut reader = Reader::new(bytes.as_ref()).unwrap();
    std::iter::from_fn(|| reader.next_game().unwrap()).collect()
}

pub fn one(bytes: impl AsRef<[u8]>) -> Document {
    let mut games = read(bytes);
    assert_eq!(games.len(), 1, "{games:?}");
    games.remove(0).unwrap()
}

pub fn moves(document: &Document) -> String {
    let events = document.replay.record().events.iter();
    let texts = events.filter_map(|event| match event {
        Event::Move { text, .. } => Some(text.as_str()),
        Event::Pass => Some("--"),
        _ => None,
    });
    texts.collect::<Vec<_>>().join(" ")
}

/// Each game's moves, or its failure.
pub fn outline(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let show =
        |game: Result<_, Failure>| game.map_or_else(|bad| bad.to_string(), |good| moves(&good));
    read(bytes).into_iter().map(show).collect()
}

/// The exported movetext, on one line.
pub fn movetext(document: &Document) -> String {
    let text = sixfold_pgn::write(document);
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
