use std::{
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use sixfold_notation::{parse_san, write_san};

use super::{
    arena::{Match, Spec},
    epd::{self, Case},
};

#[derive(clap::Args)]
pub struct Args {
    /// Positions with `bm`, the right moves
    file: PathBuf,
    /// The engine, written as for `arena`
    #[arg(long, value_name = "SPEC", default_value = "movetime=100")]
    player: Spec,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let cases = epd::read(&self.file)?;
        let mut solved = 0;
        for case in cases.iter().progress() {
            let place = || format!("{}, line {}", self.file.display(), case.line);
            solved += usize::from(self.solves(case).with_context(place)?);
        }
        Ok(writeln!(stdout(), "solved {solved} of {}", cases.len())?)
    }

    fn solves(&self, case: &Case) -> Result<bool> {
        let named = case.operands("bm");
        ensure!(!named.is_empty(), "there is no `bm`");
        let right: Vec<_> =
            named.iter().map(|text| parse_san(&case.position, text)).collect::<Result<_, _>>()?;
        let contest = Match::new(case.position.clone());
        let mut player = self.player.seat(&contest, 0)?;
        let played = player
            .choose(&contest, self.player.clock)?
            .context("the engine has no legal move")?
            .best;
        if !right.contains(&played) {
            eprintln!(
                "line {}: {}, not {}",
                case.line,
                write_san(&case.position, played),
                named.join(" or ")
            );
        }
        Ok(right.contains(&played))
    }
}
