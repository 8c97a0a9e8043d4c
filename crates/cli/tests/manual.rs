//! The completions and manual pages that the Linux packages install.

use std::{fs, process::Command};

fn sixfold() -> Command {
    Command::new(env!("CARGO_BIN_EXE_sixfold"))
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let output = sixfold().args(["completions", shell]).output().unwrap();
        let script = String::from_utf8(output.stdout).unwrap();
        assert!(script.contains("perft") && script.contains("divide"), "{shell}");
    }
}

#[test]
fn each_command_gets_a_manual_page() {
    let folder = tempfile::tempdir().unwrap();
    let pages = folder.path().join("man1");
    assert!(sixfold().arg("man").arg(&pages).status().unwrap().success());
    assert!(fs::read_to_string(pages.join("sixfold.1")).unwrap().contains("perft"));
    assert!(fs::read_to_string(pages.join("sixfold-perft.1")).unwrap().contains("depth"));
}
