//! Running other programs, and the files that pass between them.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result, bail, ensure};
use sixfold_ui_build::workspace_root;

/// A command that runs at the root of the checkout. `line` is split at spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or_default());
    command.args(words).current_dir(workspace_root());
    // `cargo run` describes this crate in these. Passed on, they make a build script that watches
    // them run again whenever plain `cargo` and `cargo xtask` take turns.
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            command.env_remove(&name);
        }
    }
    command
}

pub fn cargo(arguments: &str) -> Command {
    command(&format!("cargo {arguments}"))
}

/// An npm command in the package at `folder`, whose dependencies are installed first.
pub fn npm(folder: &str, arguments: &str) -> Result<Command> {
    let package = workspace_root().join(folder);
    sixfold_ui_build::install(&package)?;
    let mut command = sixfold_ui_build::npm(&package);
    command.args(arguments.split_whitespace());
    Ok(command)
}

/// Where Cargo puts what it builds.
pub fn target_dir() -> PathBuf {
    workspace_root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// Writes a file, making the folders above it.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn empty_folder(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_dir_all(path)?;
    }
    Ok(fs::create_dir_all(path)?)
}

pub fn is_on_path(program: &str) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).any(|folder| folder.join(program).is_file())
}

pub trait Run {
    /// Shows the command, runs it, and fails if it does.
    fn run(&mut self) -> Result<()>;
    /// As [`Run::run`], but it ends a command that takes longer than this.
    fn run_within(&mut self, limit: Duration) -> Result<()>;
    /// Runs the command and returns what it printed.
    fn read(&mut self) -> Result<String>;
    /// Whether the command exists and succeeds. It prints nothing.
    fn succeeds(&mut self) -> bool;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let line = spell(self);
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("cannot start `{line}`"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn run_within(&mut self, limit: Duration) -> Result<()> {
        let (line, began) = (spell(self), Instant::now());
        eprintln!("$ {line}");
        let mut child = self.spawn().with_context(|| format!("cannot start `{line}`"))?;
        while began.elapsed() < limit {
            if let Some(status) = child.try_wait()? {
                ensure!(status.success(), "`{line}` failed ({status})");
                return Ok(());
            }
            thread::sleep(Duration::from_millis(100));
        }
        child.kill().and_then(|()| child.wait())?;
        bail!("`{line}` did not finish within {} s", limit.as_secs())
    }

    fn read(&mut self) -> Result<String> {
        let line = spell(self);
        let output = self.stderr(Stdio::inherit()).output();
        let output = output.with_context(|| format!("cannot start `{line}`"))?;
        ensure!(output.status.success(), "`{line}` failed ({})", output.status);
        Ok(String::from_utf8(output.stdout)?)
    }

    fn succeeds(&mut self) -> bool {
        self.output().is_ok_and(|output| output.status.success())
    }
}

fn spell(command: &Command) -> String {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_hangs_is_ended_and_named() {
        let error = command("sleep 600").run_within(Duration::from_secs(1)).unwrap_err();
        assert_eq!(error.to_string(), "`sleep 600` did not finish within 1 s");
    }
}
