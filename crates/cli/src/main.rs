//! The `sixfold` command: the headless face of the crates that the app uses.

mod collections;
mod engine;
mod library;
mod manual;
mod position;
mod rules;
mod serve;
mod web_address;

use std::{io, process::ExitCode};

use clap::{CommandFactory, Parser, Subcommand};

/// In an import, one thread frees what another took, and the system's allocator makes them wait.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Chess for two to six players on twelve boards, and on boards of your own.
#[derive(Parser)]
#[command(name = "sixfold", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Rules(rules::Command),
    #[command(flatten)]
    Engine(engine::Command),
    #[command(flatten)]
    Collections(collections::Command),
    #[command(flatten)]
    Lab(sixfold_lab::Command),
    #[command(flatten)]
    Library(library::Command),
    #[command(flatten)]
    Serve(serve::Command),
    #[command(flatten)]
    Manual(manual::Command),
}

/// A reader such as `head` may stop early, and that is no fault.
fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Rules(command) => command.run(),
        Command::Engine(command) => command.run(),
        Command::Collections(command) => command.run(),
        Command::Lab(command) => command.run(),
        Command::Library(command) => command.run(),
        Command::Serve(command) => command.run(),
        Command::Manual(command) => command.run(Cli::command()),
    };
    match result {
        Err(error) if !is_broken_pipe(&error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}
