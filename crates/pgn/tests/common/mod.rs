#![allow(dead_code, reason = "each test uses its own part")]

use sixfold_pgn::{Document, Reading};
use sixfold_table::Event;

pub fn read(bytes: impl AsRef<[u8]>) -> Vec<Reading> {
    sixfold_pgn::read(bytes.as_ref()).collect()
}

/// The only game of a text, which must be whole.
pub fn one(bytes: impl AsRef<[u8]>) -> Document {
    let mut games = read(bytes);
    assert_eq!(games.len(), 1, "{games:?}");
    assert_eq!(games[0].failure, None);
    games.remove(0).document.unwrap()
}

pub fn warnings(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read(bytes).iter().flat_map(|game| &game.warnings).map(ToString::to_string).collect()
}

pub fn names(document: &Document) -> Vec<&str> {
    document.replay.seats().iter().map(|seat| seat.name.as_str()).collect()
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

/// Each game's failure, or else its moves.
pub fn outline_of(games: impl IntoIterator<Item = Reading>) -> Vec<String> {
    let show = |game: Reading| {
        game.failure.map(|bad| bad.to_string()).or(game.document.as_ref().map(moves))
    };
    games.into_iter().filter_map(show).collect()
}

pub fn outline(bytes: impl AsRef<[u8]>) -> Vec<String> {
    outline_of(read(bytes))
}

/// The exported movetext, on one line.
pub fn movetext(document: &Document) -> String {
    let text = sixfold_pgn::write(document);
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}
