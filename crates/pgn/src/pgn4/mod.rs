//! PGN4, in which chess.com and the open engines keep games of Teams. Its tags are turned into ours,
//! and its movetext is read as PGN is.

mod control;
mod read;
mod write;

pub use read::{ending, readings, take_clock};
use sixfold_board::BoardId;
use sixfold_rules::{Options, Piece, Role, Setup, Victory};
pub use write::write;

const COLOURS: [&str; 4] = ["Red", "Blue", "Yellow", "Green"];
const START: &str = "StartFen4";
/// Teams, in our Result tag and in PGN4's.
const RESULTS: [(&str, &str); 2] = [("1-0-1-0", "1-0"), ("0-1-0-1", "0-1")];
/// The set-ups by name, with the armies whose king and queen stand the other way round than in ours.
const SET_UPS: [(&str, &[usize]); 5] =
    [("4PC", &[]), ("4PCo", &[1, 3]), ("4PCb", &[2, 3]), ("4PCn", &[2]), ("4PCrg", &[0, 1])];

fn teams() -> Options {
    let mut options = Options::default();
    (options.teams, options.victory) = (2, Victory::FirstFall);
    options
}

fn set_up(exchanged: &[usize]) -> Setup {
    let mut setup = Setup::start(BoardId::FourPlayer.board());
    for (_, Piece { role, army }) in &mut setup.pieces {
        match role {
            _ if army.is_none_or(|army| !exchanged.contains(&army.index())) => {}
            Role::King => *role = Role::Queen,
            Role::Queen => *role = Role::King,
            _ => {}
        }
    }
    setup.pieces.sort_by_key(|&(cell, _)| cell);
    setup.castling.sort_unstable();
    setup
}
