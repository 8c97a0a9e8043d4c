//! Long checks against other people's programs, for `cargo xtask verify`.

mod puzzles;
mod review;
mod stockfish;

use std::{path::Path, process::Command};

use super::SIXFOLD;

const PYTHON_CHESS: &str = "chess==2.0.0";

#[test]
#[ignore = "installs python-chess"]
fn python_chess_drives_the_engine() {
    let run = |command: &mut Command| assert!(command.status().unwrap().success(), "{command:?}");
    let environment = Path::new(env!("CARGO_TARGET_TMPDIR")).join("python-chess");
    let python = environment.join("bin/python");
    run(Command::new("python3").args(["-m", "venv"]).arg(&environment));
    run(Command::new(&python).args(["-m", "pip", "install", "--quiet", PYTHON_CHESS]));
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/peers/drive.py");
    run(Command::new(&python).arg(script).env("SIXFOLD_CLI", SIXFOLD));
}
