//! Files of positions, one a line: four FEN fields or all six, then operations that end with
//! semicolons.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use sixfold_notation::parse_position;
use sixfold_pgn::repair_fen;
use sixfold_rules::{Options, Position};

/// Late enough that the AI's whim for varied openings is over.
const ROUND: u32 = 9;

pub struct Case {
    pub position: Position,
    operations: String,
}

impl Case {
    pub fn parse(text: &str) -> Result<Self> {
        // What is quoted is only ever a name or a comment, and may hold semicolons.
        let unquoted = text.split('"').step_by(2).collect::<Vec<_>>().join(" ").replace(';', " ; ");
        let words: Vec<_> = unquoted.split_whitespace().collect();
        let (fields, rest) = words.split_at(words.len().min(4));
        let counters = rest.iter().take(2).take_while(|word| word.parse::<u32>().is_ok()).count();
        let quiet = if counters > 0 { rest[0] } else { "0" };
        ensure!(fields.len() == 4, "it does not begin with the four fields of a FEN");
        let fen =
            repair_fen(&format!("{} {quiet} {ROUND}", fields.join(" "))).map_err(Error::msg)?;
        let position = parse_position(&fen, Options::default())?;
        Ok(Self { position, operations: rest[counters..].join(" ") })
    }

    /// The words that follow an opcode.
    pub fn operands(&self, opcode: &str) -> Vec<&str> {
        let words = |operation| str::split(operation, [' ', ',']).filter(|word| !word.is_empty());
        let mut operations = self.operations.split(';').map(words);
        operations
            .find_map(|mut words| (words.next() == Some(opcode)).then(|| words.collect()))
            .unwrap_or_default()
    }
}

/// The numbered lines of a text file that are not blank.
pub fn read_lines(file: &Path) -> Result<Vec<(usize, String)>> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    let lines =
        (1..).zip(text.trim_start_matches('\u{feff}').lines().map(|line| line.trim().to_owned()));
    Ok(lines.filter(|(_, line)| !line.is_empty()).collect())
}

/// Every line's case. One that cannot be read is an error.
pub fn read(file: &Path) -> Result<Vec<Case>> {
    let case = |(line, text): (usize, String)| {
        Case::parse(&text).with_context(|| format!("{}, line {line}", file.display()))
    };
    let cases: Vec<_> = read_lines(file)?.into_iter().map(case).collect::<Result<_>>()?;
    ensure!(!cases.is_empty(), "{} holds no position", file.display());
    Ok(cases)
}
