use std::{
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use sixfold_notation::{parse_san, write_san};
use sixfold_rules::{Move, Position};

use super::{
    arena::Spec,
    contest::Match,
    epd::{self, Case},
};

#[derive(clap::Args)]
pub struct Args {
    /// Positions with `bm`, the right moves, or `am`, the moves to avoid
    file: PathBuf,
    /// The engine, written as for `arena`
    #[arg(long, value_name = "SPEC", default_value = "movetime=100")]
    player: Spec,
}

struct Problem {
    contest: Match,
    right: Vec<Move>,
    wrong: Vec<Move>,
}

impl Problem {
    fn parse(text: &str) -> Result<Self> {
        let case = Case::parse(text)?;
        let moves = |opcode| -> Result<Vec<Move>> {
            let read =
                |text| parse_san(&case.position, text).with_context(|| format!("`{opcode}`"));
            case.operands(opcode).into_iter().map(read).collect()
        };
        let (right, wrong) = (moves("bm")?, moves("am")?);
        ensure!(!right.is_empty() || !wrong.is_empty(), "there is no `bm` or `am`");
        let contest = Match::new(case.position);
        ensure!(contest.game.outcome().is_none(), "the position is drawn already");
        Ok(Self { contest, right, wrong })
    }

    /// What is wrong with an answer, if anything is.
    fn objection(&self, position: &Position, played: Move) -> Option<String> {
        let san = |&legal: &Move| write_san(position, legal);
        if self.wrong.contains(&played) {
            return Some(format!("{}, which is to be avoided", san(&played)));
        }
        let right: Vec<_> = self.right.iter().map(san).collect();
        (!right.is_empty() && !self.right.contains(&played))
            .then(|| format!("{}, not {}", san(&played), right.join(" or ")))
    }
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut problems = Vec::new();
        for (line, text) in epd::read_lines(&self.file)? {
            match Problem::parse(&text) {
                Ok(problem) => problems.push((line, problem)),
                Err(error) => eprintln!("line {line} is left out: {error:#}"),
            }
        }
        ensure!(!problems.is_empty(), "{} holds no position to solve", self.file.display());
        let mut solved = 0;
        for (line, problem) in problems.iter().progress() {
            let place = || format!("{}, line {line}", self.file.display());
            match self.attempt(problem).with_context(place)? {
                Some(objection) => eprintln!("line {line}: {objection}"),
                None => solved += 1,
            }
        }
        Ok(writeln!(stdout(), "solved {solved} of {}", problems.len())?)
    }

    /// Gives the objection to the engine's answer, if there is one.
    fn attempt(&self, problem: &Problem) -> Result<Option<String>> {
        let contest = &problem.contest;
        Ok(match self.player.seat(contest, 0)?.choose(contest, self.player.clock)? {
            Some(choice) => problem.objection(contest.game.position(), choice.best),
            None => Some("no legal move was given".into()),
        })
    }
}
