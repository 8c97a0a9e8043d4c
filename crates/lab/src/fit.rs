use std::{
    fs,
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result};

use super::{
    fitting::{Tenth, calibrate, fit_odds, tune},
    records,
    weights::weights_file,
};

#[derive(clap::Args)]
pub struct TuneArgs {
    /// Files written by `arena --record`
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The folder for the weights, one file for each family of boards
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Keep the evaluation, and fit only the win estimates
    #[arg(long)]
    estimates_only: bool,
}

impl TuneArgs {
    pub fn run(self) -> Result<()> {
        let families = records::read(&self.files)?;
        fs::create_dir_all(&self.out)
            .with_context(|| format!("cannot make {}", self.out.display()))?;
        for (family, records) in families {
            let built_in = family.weights();
            let tuned =
                if self.estimates_only { built_in.clone() } else { tune(&records, built_in) };
            let file = weights_file(&self.out, family);
            let text = fit_odds(&records, &tuned).to_string();
            fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
            writeln!(stdout(), "{}: {} matches", file.display(), records.len())?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct CalibrateArgs {
    /// Files written by `arena --record`, and not used for tuning
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

impl CalibrateArgs {
    pub fn run(self) -> Result<()> {
        let (families, mut out) = (records::read(&self.files)?, stdout());
        let mut pooled = [Tenth::default(); 10];
        writeln!(out, "family      won matches  log loss  material only")?;
        for (family, records) in families {
            let found = calibrate(&records, family.weights());
            let won = records.iter().filter(|record| !record.winners.is_empty()).count();
            writeln!(
                out,
                "{:11} {won:11} {:9.4} {:14.4}",
                family.name(),
                found.log_loss,
                found.material_log_loss
            )?;
            for (all, more) in pooled.iter_mut().zip(found.tenths) {
                all.matches += more.matches;
                all.estimates += more.estimates;
                all.foretold += more.foretold;
                all.won += more.won;
            }
        }
        writeln!(out, "\ntenth    matches  foretold    won")?;
        for (from, tenth) in (0..).step_by(10).zip(pooled).filter(|(_, tenth)| tenth.matches > 0) {
            let [foretold, won] =
                [tenth.foretold, tenth.won as f64].map(|sum| 100.0 * sum / tenth.estimates as f64);
            writeln!(
                out,
                "{from:2}-{:<3}% {:8} {foretold:8.1}% {won:5.1}%",
                from + 10,
                tenth.matches
            )?;
        }
        Ok(())
    }
}
