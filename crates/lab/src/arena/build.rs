//! Another build of `sixfold` as a player, asked for each move through its `bestmove`.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use sixfold_ai::Request;
use sixfold_notation::write_position;
use sixfold_rules::Options;

use crate::{contest::Match, flags::named_options};

pub struct Build {
    program: PathBuf,
    /// The flags that give it the match's options.
    options: Vec<String>,
}

#[derive(Deserialize)]
pub struct Answer {
    #[serde(rename = "move")]
    pub best: String,
    #[serde(default)]
    pub hopeless: bool,
}

fn bestmove(program: &Path, arguments: &[String]) -> Result<Vec<u8>> {
    let output = Command::new(program).arg("bestmove").args(arguments).output();
    let output = output.with_context(|| format!("cannot start {}", program.display()))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{} refused: {}", program.display(), complaint.trim());
    Ok(output.stdout)
}

impl Build {
    pub fn seat(program: &Path, options: Options) -> Self {
        let usual = named_options(Options::default());
        let unusual = named_options(options).into_iter().filter(|option| !usual.contains(option));
        let options = unusual.map(|(name, value)| format!("--{name}={value}")).collect();
        Self { program: program.into(), options }
    }

    pub fn ask(&self, contest: &Match, request: &Request) -> Result<Answer> {
        let given = [
            Some(format!("--position={}", write_position(&contest.start))),
            Some(format!("--moves={}", contest.move_texts().join(" "))),
            Some(match request.level.rating() {
                Some(rating) => format!("--rating={rating}"),
                None => format!("--level={}", request.level.number()),
            }),
            Some(format!("--seed={}", request.seed)),
            Some(format!("--threads={}", request.threads.max(1))),
            request.nodes.map(|nodes| format!("--nodes={nodes}")),
            request.movetime.map(|time| format!("--movetime={}", time.as_millis())),
        ];
        let arguments: Vec<_> = given.into_iter().flatten().chain(self.options.clone()).collect();
        serde_json::from_slice(&bestmove(&self.program, &arguments)?)
            .with_context(|| format!("{} gave no move", self.program.display()))
    }
}
