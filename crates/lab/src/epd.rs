//! Files of positions, one a line: four FEN fields or all six, then operations that end with
//! semicolons.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use sixfold_board::BoardId;
use sixfold_notation::{board_of, parse_position, parse_setup};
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
        let fen = repair_fen(&format!("{} {quiet} {ROUND}", fields.join(" ")), false)
            .map_err(Error::msg)?;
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

fn past_the_opening(fen4: &str) -> Result<Position> {
    let mut setup = parse_setup(fen4)?;
    setup.round = ROUND;
    Ok(Position::new(&setup, Options::default())?)
}

/// The numbered lines of a text file that are not blank.
pub fn read_lines(file: &Path) -> Result<Vec<(usize, String)>> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let text = String::from_utf8_lossy(&bytes);
    let lines =
        (1..).zip(text.trim_start_matches('\u{feff}').lines().map(|line| line.trim().to_owned()));
    Ok(lines.filter(|(_, line)| !line.is_empty()).collect())
}

/// Every line's position, which may also be a FEN4. One that cannot be read is an error.
pub fn read(file: &Path) -> Result<Vec<Position>> {
    let case = |(line, text): (usize, String)| {
        let read = match board_of(&text) {
            Ok(board) if board == BoardId::FourPlayer => past_the_opening(&text),
            _ => Case::parse(&text).map(|case| case.position),
        };
        read.with_context(|| format!("{}, line {line}", file.display()))
    };
    let cases: Vec<_> = read_lines(file)?.into_iter().map(case).collect::<Result<_>>()?;
    ensure!(!cases.is_empty(), "{} holds no position", file.display());
    Ok(cases)
}
