//! The command's own documentation, in the forms that shells and `man` read.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

use crate::Cli;

#[derive(Subcommand)]
pub enum Command {
    /// Print a completion script for a shell.
    Completions { shell: Shell },
    /// Write the manual pages into a folder.
    Man { folder: PathBuf },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Command::Completions { shell } => {
                // The generator panics if a write fails, so it is not given the pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "sixfold", &mut script);
                Ok(io::stdout().write_all(&script)?)
            }
            Command::Man { folder } => fs::create_dir_all(&folder)
                .and_then(|()| clap_mangen::generate_to(Cli::command(), &folder))
                .with_context(|| format!("cannot write to {}", folder.display())),
        }
    }
}
