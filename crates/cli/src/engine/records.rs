//! The arena's matches on file, one JSON object a line.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sixfold_ai::{Family, fitting::Record};
use sixfold_notation::{Token, parse_position, write_position};
use sixfold_rules::{Options, Outcome};

use super::{arena::Match, epd::read_lines};
use crate::position::as_flags;

#[derive(Serialize, Deserialize)]
struct Line {
    start: String,
    rules: Options,
    moves: String,
    result: Option<Outcome>,
}

pub fn write(played: &Match) -> Result<String> {
    let (start, rules) = (write_position(&played.start), played.start.options());
    let line = Line {
        start,
        rules,
        moves: played.move_texts().join(" "),
        result: played.game.outcome().cloned(),
    };
    let mut line = serde_json::to_value(line)?;
    line["rules"] = as_flags(rules)?;
    Ok(format!("{line}\n"))
}

fn parse(text: &str) -> Result<Record> {
    let line: Line = serde_json::from_str(text)?;
    let start = parse_position(&line.start, line.rules)?;
    let tokens = line.moves.split_whitespace().map(|text| Token::parse(start.board(), text));
    let tokens = tokens.collect::<Result<Vec<_>, _>>()?;
    let played = |token| if let Token::Move(played) = token { Some(played) } else { None };
    let moves = tokens.into_iter().map_while(played).collect();
    Ok(Record { start, moves, winners: line.result.context("the match has no result")?.winners })
}

/// The matches of each family that has any.
pub fn read(files: &[PathBuf]) -> Result<Vec<(Family, Vec<Record>)>> {
    let mut families = Vec::from(Family::ALL.map(|family| (family, Vec::new())));
    for file in files {
        for (line, text) in read_lines(file)? {
            let record =
                parse(&text).with_context(|| format!("{}, line {line}", file.display()))?;
            families[Family::of(record.start.board().id()) as usize].1.push(record);
        }
    }
    families.retain(|(_, records)| !records.is_empty());
    ensure!(!families.is_empty(), "the files hold no match");
    Ok(families)
}
