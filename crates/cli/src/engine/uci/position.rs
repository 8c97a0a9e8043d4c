//! The `position` command.

use anyhow::{Context, Error, Result, bail, ensure};
use sixfold_board::BoardId;
use sixfold_notation::{board_of, parse_move, parse_position, write_position};
use sixfold_pgn::repair_fen;
use sixfold_rules::{Game, Options, Position};

use super::options::Settings;

pub const TWO_ARMIES_ONLY: &str = "UCI serves only two-army boards";
pub const NULL_MOVE: &str = "0000";

pub fn read(words: &[&str], settings: &Settings) -> Result<Game> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let head = parts.next().unwrap_or_default();
    let known = head.iter().position(|word| ["startpos", "fen"].contains(word));
    let start = match &head[known.unwrap_or(0)..] {
        ["startpos", ..] => Position::start(settings.board.board(), Options::default())?,
        ["fen", fields @ ..] => read_fields(fields, settings)?,
        _ => bail!("expected `position startpos` or `position fen TEXT`"),
    };
    // The interface judges the draws, so play may go on past one.
    let mut game = Game::record(start);
    for &text in parts.next().unwrap_or_default() {
        let played = match text {
            NULL_MOVE => game.pass(),
            _ => game.play(parse_move(game.position().board(), text)?),
        };
        played.with_context(|| format!("move `{text}`"))?;
    }
    Ok(game)
}

/// A position text or a FEN. A FEN also serves the Donut, whose cells have the same names.
fn read_fields(fields: &[&str], settings: &Settings) -> Result<Position> {
    let mut text = fields.join(" ");
    ensure!(!board_of(&text)?.is_multiplayer(), TWO_ARMIES_ONLY);
    if fields.first().is_some_and(|placement| placement.contains('/')) {
        text = repair_fen(&text, settings.is_chess960).map_err(Error::msg)?;
    }
    let mut position = parse_position(&text, Options::default())?;
    if (position.board().id(), settings.board) == (BoardId::Classic, BoardId::Donut) {
        let text = write_position(&position).replacen("classic", "donut", 1);
        position = parse_position(&text, Options::default())?;
    }
    Ok(position)
}
