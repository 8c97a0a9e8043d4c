//! Matches on file, one JSON object a line.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sixfold_ai::Family;
use sixfold_notation::{Token, parse_move, parse_position, write_move, write_position};
use sixfold_rules::{Options, Outcome};

use super::{
    contest::Match,
    epd::read_lines,
    fitting::{Label, Record},
};
use crate::flags::as_flags;

#[derive(Serialize, Deserialize)]
struct Line {
    start: String,
    rules: Options,
    moves: String,
    result: Option<Outcome>,
    /// Each a ply, a line from there and a score.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    labels: Vec<(usize, String, i32)>,
}

pub fn write(played: &Match, labels: &[Label]) -> Result<String> {
    let (start, rules) = (write_position(&played.start), played.start.options());
    let label = |label: &Label| {
        let line = label.line.iter().map(|&step| write_move(played.start.board(), step));
        (label.ply, line.collect::<Vec<_>>().join(" "), label.score)
    };
    let line = Line {
        start,
        rules,
        moves: played.move_texts().join(" "),
        result: played.game.outcome().cloned(),
        labels: labels.iter().map(label).collect(),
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
    let label = |(ply, line, score): (usize, String, i32)| {
        let line = line.split_whitespace().map(|text| parse_move(start.board(), text));
        Ok(Label { ply, line: line.collect::<Result<_, _>>()?, score })
    };
    let labels = line.labels.into_iter().map(label).collect::<Result<_>>()?;
    let winners = line.result.context("the match has no result")?.winners;
    Ok(Record { start, moves, winners, labels })
}

pub fn visit(files: &[PathBuf], mut visit: impl FnMut(Record) -> Result<()>) -> Result<()> {
    for file in files {
        for (line, text) in read_lines(file)? {
            let place = || format!("{}, line {line}", file.display());
            parse(&text).and_then(&mut visit).with_context(place)?;
        }
    }
    Ok(())
}

/// The matches of each family that has any.
pub fn read(files: &[PathBuf]) -> Result<Vec<(Family, Vec<Record>)>> {
    let mut families = Vec::from(Family::ALL.map(|family| (family, Vec::new())));
    visit(files, |record| {
        families[Family::of(record.start.board().id()) as usize].1.push(record);
        Ok(())
    })?;
    families.retain(|(_, records)| !records.is_empty());
    ensure!(!families.is_empty(), "the files hold no match");
    Ok(families)
}
