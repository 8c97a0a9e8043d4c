//! What someone who starts the app from a terminal is told in place of a window.

use std::{env, process};

const HELP: &str = "\
Chess for two to six players on twelve boards and your own

Usage: sixfold-app [PGN FILE]...

The command for scripts and servers is `sixfold`.";

/// Answers `--help` or `--version`, and says whether it did. Ends the process if there is no display.
pub fn answer() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "GDK_BACKEND"].into_iter().any(is_set);
    match env::args_os().nth(1).as_ref().and_then(|word| word.to_str()) {
        Some("--help" | "-h") => println!("{HELP}"),
        Some("--version" | "-V") => println!("sixfold-app {}", env!("CARGO_PKG_VERSION")),
        _ if cfg!(target_os = "linux") && !has_display => {
            eprintln!("error: there is no display: neither DISPLAY nor WAYLAND_DISPLAY is set");
            process::exit(1);
        }
        _ => return false,
    }
    true
}
