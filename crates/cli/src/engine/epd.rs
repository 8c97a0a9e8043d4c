//! Files of positions, one a line: four FEN fields, then operations that end with semicolons.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sixfold_notation::parse_position;
use sixfold_rules::{Options, Position};

pub struct Case {
    pub line: usize,
    pub position: Position,
    operations: String,
}

impl Case {
    /// The words that follow an opcode.
    pub fn operands(&self, opcode: &str) -> Vec<&str> {
        let mut operations = self.operations.split(';').map(str::split_whitespace);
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

pub fn read(file: &Path) -> Result<Vec<Case>> {
    let case = |(line, text): (usize, String)| {
        let words: Vec<_> = text.split_whitespace().collect();
        let (fields, operations) = words.split_at(words.len().min(4));
        let position = parse_position(&format!("{} 0 9", fields.join(" ")), Options::default());
        let position = position.with_context(|| format!("{}, line {line}", file.display()))?;
        Ok(Case { line, position, operations: operations.join(" ") })
    };
    let cases: Vec<_> = read_lines(file)?.into_iter().map(case).collect::<Result<_>>()?;
    ensure!(!cases.is_empty(), "{} holds no position", file.display());
    Ok(cases)
}
