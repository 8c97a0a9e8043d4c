//! The build that the tests run on, with Clippy as its compiler. `cargo clippy` lints the same way,
//! but first checks every dependency a second time, which for GTK and Tauri takes minutes.

use std::process::Command;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::process::{self, Run};

pub fn with_clippy(mut cargo: Command) -> Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver");
    cargo
}

/// It selects the whole workspace. Another selection would unify features differently, and build
/// the dependencies again.
pub fn cargo(verb: &str) -> Command {
    with_clippy(process::cargo(&format!("{verb} --locked --workspace")))
}

pub fn build() -> Command {
    let mut cargo = cargo("build");
    cargo.arg("--all-targets");
    cargo
}

#[derive(Deserialize)]
struct Line {
    message: Option<Diagnostic>,
}

#[derive(Deserialize)]
struct Diagnostic {
    rendered: String,
}

fn diagnostics(lines: &str) -> Result<Vec<String>> {
    let lines = serde_json::Deserializer::from_str(lines).into_iter::<Line>();
    let lines = lines.collect::<Result<Vec<_>, _>>()?;
    Ok(lines.into_iter().filter_map(|line| Some(line.message?.rendered)).collect())
}

/// Warnings are counted, not made errors, so that the tests can still be built and run. Cargo
/// repeats them for what is already built.
pub fn deny_warnings(mut build: Command) -> Result<()> {
    build.run()?;
    let warnings = diagnostics(&build.arg("--message-format=json").read()?)?;
    ensure!(warnings.is_empty(), "Clippy or the compiler warns:\n{}", warnings.concat());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_compilers_messages_count() {
        let lines = r#"{"reason":"compiler-artifact","fresh":true}
            {"reason":"compiler-message","message":{"rendered":"warning: unused","level":"warning"}}
            {"reason":"build-finished","success":true}"#;
        assert_eq!(diagnostics(lines).unwrap(), ["warning: unused"]);
    }
}
