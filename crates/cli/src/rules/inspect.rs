use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;
use sixfold_ai::estimate;
use sixfold_notation::{write_fen, write_fen4, write_move, write_position};
use sixfold_rules::{Fall, Outcome, Reason};

use crate::position::PositionArgs;

#[derive(Serialize)]
struct Report<'a> {
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fen4: Option<String>,
    legal: Vec<String>,
    falls: &'a [Fall],
    result: Option<&'a Outcome>,
    estimates: Option<Vec<u8>>,
    claims: Vec<Reason>,
    points: Vec<u32>,
}

pub fn run(args: &PositionArgs) -> Result<()> {
    let game = args.game()?;
    let position = game.position();
    let moves = position.legal_moves().into_iter();
    let mut legal: Vec<String> = moves.map(|legal| write_move(position.board(), legal)).collect();
    legal.sort_unstable();
    let report = Report {
        position: write_position(position),
        fen: write_fen(position),
        fen4: write_fen4(position),
        legal,
        falls: position.falls(),
        result: game.outcome(),
        estimates: estimate(position).map(|all| all.iter().map(|each| each.percent).collect()),
        claims: game.claims(),
        points: position.board().armies().map(|army| position.points(army)).collect(),
    };
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?)
}
