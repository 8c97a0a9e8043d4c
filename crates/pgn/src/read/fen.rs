//! Mends the FENs that position editors write.

use sixfold_notation::{parse_chess960_setup, parse_setup, write_fen};
use sixfold_rules::{Options, Position};

use crate::{FileProblem, Problem};

fn normal(fields: [&str; 6], is_chess960: bool) -> Result<String, Problem> {
    let parse = if is_chess960 { parse_chess960_setup } else { parse_setup };
    let position =
        parse(&fields.join(" ")).and_then(|it| Ok(Position::new(&it, Options::default())?));
    write_fen(&position.map_err(Problem::rules)?).ok_or(FileProblem::NotAFen.into())
}

/// Whether both home ranks are full and alike, though not in the usual order.
fn is_shuffled(placement: &str) -> bool {
    let (black, white) = (placement.split('/').next(), placement.rsplit('/').next());
    black.zip(white).is_some_and(|(black, white)| {
        black.len() == 8 && black != "rnbqkbnr" && black.to_ascii_uppercase() == white
    })
}

/// The standard form of a FEN. Missing fields are filled in, and castling rights and an en passant
/// cell that the pieces rule out are dropped. In Chess960, `KQkq` are the outermost rooks.
pub fn repair(text: &str, is_chess960: bool) -> Result<String, Problem> {
    let mut fields = ["", "w", "-", "-", "0", "1"];
    for (field, written) in fields.iter_mut().zip(text.split_whitespace()) {
        *field = if written == "-" && field.len() == 1 && *field != "w" { field } else { written };
    }
    let [placement, turn, castling, mark, quiet, round] = fields;
    let with =
        |castling: &str, mark| normal([placement, turn, castling, mark, quiet, round], is_chess960);
    if let Ok(fen) = with(castling, mark) {
        return Ok(fen);
    }
    with("-", "-")?;
    let mut rights = String::new();
    for letter in castling.chars().filter(|_| castling != "-") {
        rights.push(letter);
        if with(&rights, "-").is_err() {
            rights.pop();
        }
    }
    if !is_chess960 && castling != "-" && rights.len() < castling.len() && is_shuffled(placement) {
        return Err(FileProblem::ShuffledPosition.into());
    }
    let rights = if rights.is_empty() { "-" } else { &rights };
    with(rights, mark).or_else(|_| with(rights, "-"))
}
