//! The command's own documentation, in the forms that shells and `man` read.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::Subcommand;
use clap_complete::Shell;

#[derive(Subcommand)]
pub enum Command {
    /// Print a completion script for a shell.
    Completions { shell: Shell },
    /// Write the manual pages into a folder.
    Man { folder: PathBuf },
}

impl Command {
    /// `whole` describes the command line that is to be documented.
    pub fn run(self, mut whole: clap::Command) -> Result<()> {
        match self {
            Command::Completions { shell } => {
                // The generator panics if a write fails, so it is not given the pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut whole, "sixfold", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
            Command::Man { folder } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(whole, &folder))
                .with_context(|| format!("cannot write to {}", folder.display())),
        }
    }
}
