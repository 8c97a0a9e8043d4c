//! `cargo xtask`: sets up a machine that has only Rust and Node, then plays, tests or packages.

mod checks;
mod cross;
mod linted;
mod mobile;
mod notices;
mod package;
mod process;
mod system;
mod wasm;
mod web;

use std::{ffi::OsString, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

use process::{Run, cargo};

/// Builds, tests and packages Sixfold Chess, installing what is missing.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the app and open it.
    Play {
        /// Build in about half the time. The AI thinks more slowly.
        #[arg(long)]
        debug: bool,
        /// PGN files to open.
        files: Vec<OsString>,
    },
    /// Build the web app into target/web, and serve it to this computer.
    Web {
        /// Only build it.
        #[arg(long)]
        no_serve: bool,
        /// Build in a third of the time, into target/web-test. It is large, and its AI slow.
        #[arg(long)]
        debug: bool,
    },
    /// Run the formatters, the linters and every ordinary test.
    Test {
        /// Run only these stages.
        stages: Vec<checks::Stage>,
    },
    /// Run the long checks in an optimised build.
    Verify {
        /// The folder of public test data. Without it, the checks that read it are left out.
        #[arg(long, value_name = "DIR")]
        public: Option<PathBuf>,
        /// Run only the checks whose names contain this.
        filter: Option<String>,
    },
    /// Write ui/src/bindings from the Rust commands and events.
    Bindings,
    /// Build this system's installers into target/release/bundle.
    Package {
        /// More Tauri configuration, as JSON.
        #[arg(long)]
        config: Option<String>,
    },
    /// Build the packages for phones and tablets, under target/mobile.
    Mobile { system: mobile::System },
    /// From Linux, type-check the app for the other four systems and link a Windows zip.
    Cross {
        /// Run only these jobs.
        jobs: Vec<cross::Job>,
        /// Type-check with the Rust installation in this folder, if rustup cannot add the targets.
        #[arg(long, value_name = "DIR")]
        toolchain: Option<PathBuf>,
    },
}

fn play(debug: bool, files: &[OsString]) -> Result<()> {
    system::provide(&[system::BUILD])?;
    let profile = if debug { "dev" } else { "release" };
    eprintln!("Building Sixfold Chess. The first build takes some minutes.");
    cargo("run --locked --package sixfold-app --profile")
        .args([profile, "--"])
        .args(files)
        .current_dir(std::env::current_dir()?)
        .run()
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Play { debug, files } => play(debug, &files),
        Task::Web { no_serve, debug } => {
            let profile = if debug { web::QUICK } else { web::RELEASE };
            web::build(profile).and_then(|()| if no_serve { Ok(()) } else { web::serve(profile) })
        }
        Task::Test { stages } => checks::test(&stages),
        Task::Verify { public, filter } => checks::verify(public.as_deref(), filter.as_deref()),
        Task::Bindings => checks::write_bindings(),
        Task::Package { config } => package::installers(config.as_deref()),
        Task::Mobile { system } => mobile::package(system),
        Task::Cross { jobs, toolchain } => cross::run(&jobs, toolchain.as_deref()),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
