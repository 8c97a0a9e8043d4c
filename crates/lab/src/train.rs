//! Trains a board's network.

use std::{
    fs,
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::value_parser;
use sixfold_board::{Board, BoardId};

use super::{
    fitting::teach,
    records,
    training::{Examples, Trainer},
    weights::{network_file, read_network},
};

/// One match in this many is not learned from, so that its error shows what has been understood.
const HELD_OUT: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// Files written by `selfplay`, on this board or one with the same cells
    #[arg(required = true)]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", default_value = "classic")]
    board: BoardId,
    /// The folder for the network, which is written after each epoch
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Go on from this network
    #[arg(long, value_name = "FILE")]
    start: Option<PathBuf>,
    /// The passes through the positions
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = value_parser!(u16).range(1..))]
    epochs: u16,
    /// The first learning rate, in millionths. It falls evenly to nothing
    #[arg(long, value_name = "N", default_value_t = 2000)]
    rate: u16,
    /// The percentage of a target that is the match's result. The rest is the score
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u8).range(..=100))]
    result_share: u8,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut trainer = match &self.start {
            Some(file) => Trainer::starting_from(&read_network(file, self.board)?),
            None => Trainer::new(self.board.board()),
        };
        fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot make {}", self.out.display()))?;
        let [mut learned, held_out] = self.examples()?;
        let (file, mut out) = (network_file(&self.out, self.board), stdout());
        writeln!(out, "{} positions, and {} held out", learned.count(), held_out.count())?;
        writeln!(out, "epoch     error  held out\n{:5} {:19.6}", 0, trainer.error(&held_out))?;
        let rate =
            |done| f32::from(self.rate) / 1e6 * (1.0 - f32::from(done) / f32::from(self.epochs));
        for epoch in 1..=self.epochs {
            let error = trainer.learn(&mut learned, [epoch - 1, epoch].map(rate));
            fs::write(&file, trainer.network().to_bytes())
                .with_context(|| format!("cannot write {}", file.display()))?;
            writeln!(out, "{epoch:5} {error:9.6} {:9.6}", trainer.error(&held_out))?;
        }
        Ok(())
    }

    /// Those to learn from, and those held out.
    fn examples(&self) -> Result<[Examples; 2]> {
        let (board, share) = (self.board.board(), f32::from(self.result_share) / 100.0);
        let (mut examples, mut matches) = ([(); 2].map(|()| Examples::new(board, share)), 0);
        let shape = |board: &Board| (board.armies().len(), board.cells().len());
        records::visit(&self.files, |record| {
            let other = record.start.board();
            ensure!(
                shape(other) == shape(board),
                "`{}` cannot teach `{}`",
                other.spec(),
                board.spec()
            );
            matches += 1;
            teach(&record, &mut examples[usize::from(matches % HELD_OUT == 0)]);
            Ok(())
        })?;
        ensure!(
            examples.iter().all(|some| some.count() > 0),
            "the files need at least {HELD_OUT} matches from `selfplay`"
        );
        Ok(examples)
    }
}
