//! The ordinary checks of every run, and the long ones.

use std::{path::Path, time::Instant};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::{
    linted,
    process::{Run, cargo, npm, target_dir},
    system, web,
};

/// In the order they run: what fails soonest comes first.
#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Stage {
    /// rustfmt, Biome and tsc.
    Style,
    /// The unit tests of the front end.
    Ui,
    /// Clippy, with warnings denied.
    Clippy,
    /// The Rust tests, among them that the bindings are current.
    Rust,
    /// Clippy on the web app's Rust, as it is built for WebAssembly. Linux only.
    Web,
    /// The real app and the web app as it is published, driven through WebDriver and in Chromium. Linux only.
    E2e,
}

impl Stage {
    fn run(self) -> Result<()> {
        match self {
            Stage::Style => {
                cargo("fmt --all --check").run()?;
                npm("ui", "exec --no -- biome ci --error-on-warnings . ../tests/e2e")?.run()?;
                npm("ui", "run typecheck")?.run()?;
                npm("tests/e2e", "run typecheck")?.run()
            }
            Stage::Ui => npm("ui", "test")?.run(),
            Stage::Clippy => linted::deny_warnings(linted::build()),
            Stage::Rust => linted::cargo("test").arg("--no-fail-fast").run(),
            Stage::Web | Stage::E2e if !cfg!(target_os = "linux") => {
                eprintln!("The stage {self:?} runs on Linux only.");
                Ok(())
            }
            Stage::Web => web::lint(),
            Stage::E2e => end_to_end(),
        }
    }
}

fn end_to_end() -> Result<()> {
    linted::build().run()?;
    web::build(web::RELEASE)?;
    let built = target_dir().join("debug");
    npm("tests/e2e", "test")?
        .env("SIXFOLD_APP", built.join("sixfold-app"))
        .env("SIXFOLD_WEB", web::folder(web::RELEASE))
        .env("SIXFOLD_CLI", built.join("sixfold"))
        .env("SIXFOLD_RELAY", built.join("examples/loopback_relay"))
        .run()
}

/// Runs the chosen stages, or all. A failure does not hide those after it.
pub fn test(chosen: &[Stage]) -> Result<()> {
    let stages = if chosen.is_empty() { Stage::value_variants() } else { chosen };
    let drivers = if stages.contains(&Stage::E2e) { system::END_TO_END } else { &[] };
    system::provide(&[system::BUILD, drivers])?;
    system::provide_linters()?;
    let outcomes: Vec<_> = stages
        .iter()
        .map(|stage| {
            let start = Instant::now();
            (stage, stage.run(), start.elapsed().as_secs())
        })
        .collect();
    eprintln!();
    for (stage, outcome, seconds) in &outcomes {
        match outcome {
            Ok(()) => eprintln!("passed  {stage:?} ({seconds} s)"),
            Err(error) => eprintln!("FAILED  {stage:?} ({seconds} s): {error:#}"),
        }
    }
    ensure!(outcomes.iter().all(|(_, outcome, _)| outcome.is_ok()), "not every stage passed");
    Ok(())
}

/// Runs the `#[ignore]` tests. Those that read the public data have `public` in their names.
pub fn verify(public: Option<&Path>, filter: Option<&str>) -> Result<()> {
    system::provide(&[system::PEERS])?;
    let mut tests = cargo("test --locked --release --tests --no-fail-fast");
    tests.args(["--", "--ignored", "--nocapture", "--test-threads=1"]).args(filter);
    if let Some(folder) = public {
        let context = || format!("cannot open {}", folder.display());
        tests.env("SIXFOLD_PUBLIC", folder.canonicalize().with_context(context)?);
    } else {
        eprintln!("Leaving out the checks on public data: name its folder with --public.");
        tests.args(["--skip", "public"]);
    }
    tests.run()
}

pub fn write_bindings() -> Result<()> {
    system::provide(&[system::BUILD])?;
    linted::cargo("test").args(["--test", "bindings"]).env("SIXFOLD_WRITE_BINDINGS", "1").run()
}
