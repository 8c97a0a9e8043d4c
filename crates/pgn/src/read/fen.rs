//! Mends the FENs that position editors write.

use sixfold_notation::{parse_position, write_fen};
use sixfold_rules::Options;

use crate::{FileProblem, Problem};

fn normal(fields: [&str; 6]) -> Result<String, Problem> {
    let position = parse_position(&fields.join(" "), Options::default());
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
/// cell that the pieces rule out are dropped.
pub fn repair(text: &str) -> Result<String, Problem> {
    let mut fields = ["", "w", "-", "-", "0", "1"];
    for (field, written) in fields.iter_mut().zip(text.split_whitespace()) {
        *field = if written == "-" && field.len() == 1 && *field != "w" { field } else { written };
    }
    let [placement, turn, castling, mark, quiet, round] = fields;
    let with = |castling, mark| normal([placement, turn, castling, mark, quiet, round]);
    if let Ok(fen) = with(castling, mark) {
        return Ok(fen);
    }
    with("-", "-")?;
    let mut rights = String::new();
    for (letter, by_file) in [("K", 'H'), ("Q", 'A'), ("k", 'h'), ("q", 'a')] {
        if (castling.contains(letter) || castling.contains(by_file)) && with(letter, "-").is_ok() {
            rights.push_str(letter);
        }
    }
    let names_inner_file = castling.contains(|file| matches!(file, 'B'..='G' | 'b'..='g'));
    if castling != "-"
        && rights.len() < castling.len()
        && (names_inner_file || is_shuffled(placement))
    {
        return Err(FileProblem::ShuffledPosition.into());
    }
    let rights = if rights.is_empty() { "-" } else { &rights };
    with(rights, mark).or_else(|_| with(rights, "-"))
}
