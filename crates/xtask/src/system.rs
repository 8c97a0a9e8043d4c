//! What the machine must have, and installing it where apt is at hand.

use std::{path::Path, process::Command};

use anyhow::{Context, Result, bail, ensure};

use crate::process::{Run, command, is_on_path};

/// Something that a Linux machine needs, and the Debian package that holds it.
pub struct Need {
    probe: Probe,
    package: &'static str,
}

enum Probe {
    /// Any of these programs.
    Program(&'static [&'static str]),
    /// A library that pkg-config knows by this name.
    Library(&'static str),
    /// A font family.
    Font(&'static str),
    Path(&'static str),
    PythonModule(&'static str),
}

const fn program(names: &'static [&'static str], package: &'static str) -> Need {
    Need { probe: Probe::Program(names), package }
}

const fn library(name: &'static str, package: &'static str) -> Need {
    Need { probe: Probe::Library(name), package }
}

pub const BUILD: &[Need] = &[
    program(&["pkg-config"], "pkg-config"),
    library("webkit2gtk-4.1", "libwebkit2gtk-4.1-dev"),
    library("gtk+-3.0", "libgtk-3-dev"),
    library("dbus-1", "libdbus-1-dev"),
    library("alsa", "libasound2-dev"),
];

pub const END_TO_END: &[Need] = &[
    program(&["WebKitWebDriver"], "webkit2gtk-driver"),
    program(&["Xvfb"], "xvfb"),
    program(&["xdotool"], "xdotool"),
    program(&["dbus-daemon"], "dbus"),
    program(&["chromium", "chromium-browser", "google-chrome"], "chromium"),
    program(&["openssl"], "openssl"),
    program(&["fc-list"], "fontconfig"),
    Need { probe: Probe::Font("DejaVu Sans"), package: "fonts-dejavu-core" },
];

/// The programs that the engine is checked against.
pub const PEERS: &[Need] = &[
    Need { probe: Probe::Path("/usr/games/stockfish"), package: "stockfish" },
    Need { probe: Probe::PythonModule("ensurepip"), package: "python3-venv" },
];

pub const WEB: &[Need] = &[program(&["clang"], "clang"), program(&["llvm-ar"], "llvm")];

pub const CROSS: &[Need] = &[
    program(&["pkg-config"], "pkg-config"),
    library("sqlite3", "libsqlite3-dev"),
    program(&["clang"], "clang"),
    program(&["llvm-ar"], "llvm"),
    program(&["x86_64-w64-mingw32-gcc"], "gcc-mingw-w64-x86-64-win32"),
    program(&["zip"], "zip"),
    Need { probe: Probe::Path("/usr/aarch64-linux-gnu/include"), package: "libc6-dev-arm64-cross" },
];

impl Need {
    fn is_met(&self) -> bool {
        match self.probe {
            Probe::Program(names) => names.iter().copied().any(is_on_path),
            Probe::Library(name) => command("pkg-config --exists").arg(name).succeeds(),
            Probe::Font(family) => command("fc-list --quiet").arg(family).succeeds(),
            Probe::Path(path) => Path::new(path).exists(),
            Probe::PythonModule(name) => {
                command("python3 -c").arg(format!("import {name}")).succeeds()
            }
        }
    }

    fn describe(&self) -> String {
        let what = match self.probe {
            Probe::Program(names) => format!("the program {}", names.join(" or ")),
            Probe::Library(name) => format!("the development files of {name}"),
            Probe::Font(family) => format!("the font {family}"),
            Probe::Path(path) => path.into(),
            Probe::PythonModule(name) => format!("the Python module {name}"),
        };
        format!("\n  {what} (Debian package {})", self.package)
    }
}

/// Makes sure of Node and, on Linux, of every need: installs them, or names what is missing.
pub fn provide(groups: &[&[Need]]) -> Result<()> {
    check_node()?;
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let missing: Vec<_> = groups.iter().copied().flatten().filter(|need| !need.is_met()).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let list: String = missing.iter().map(|need| need.describe()).collect();
    if !is_on_path("apt-get") {
        bail!("install these with your system's package manager, then try again:{list}");
    }
    eprintln!("Installing what this machine lacks:{list}");
    // One unreachable source fails the update, though the others may hold all we need.
    if let Err(error) = apt("update")?.run() {
        eprintln!("warning: {error:#}");
    }
    let packages = missing.iter().map(|need| need.package);
    apt("install --yes --no-install-recommends")?.args(packages).run()
}

/// Adds rustfmt and Clippy to a toolchain that was installed without them.
pub fn provide_linters() -> Result<()> {
    if command("cargo fmt --version").succeeds() && command("cargo clippy --version").succeeds() {
        return Ok(());
    }
    command("rustup component add rustfmt clippy").run().context("rustfmt or Clippy is missing")
}

fn apt(arguments: &str) -> Result<Command> {
    let is_root = command("id -u").read()?.trim() == "0";
    ensure!(is_root || is_on_path("sudo"), "sudo is missing: install those packages as root");
    let sudo = if is_root { "" } else { "sudo" };
    let apt = "env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120";
    Ok(command(&format!("{sudo} {apt} {arguments}")))
}

fn check_node() -> Result<()> {
    const WANTED: &str = "the front end is built with Node.js 20.19, 22.12 or newer";
    let version = command("node --version").read().context(WANTED)?;
    ensure!(node_runs_vite(&version), "{WANTED}, and this is {}", version.trim());
    Ok(())
}

fn node_runs_vite(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map(|part| part.parse::<u32>());
    matches!(
        (numbers.next(), numbers.next()),
        (Some(Ok(20)), Some(Ok(19..))) | (Some(Ok(22)), Some(Ok(12..))) | (Some(Ok(23..)), _)
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_versions_of_node_that_vite_supports_pass() {
        for version in ["v20.19.0\n", "v22.12.1", "v24.0.0"] {
            assert!(node_runs_vite(version), "{version}");
        }
        for version in ["v18.20.4", "v20.18.3", "v21.7.0", "v22.11.0", ""] {
            assert!(!node_runs_vite(version), "{version}");
        }
    }

    #[test]
    fn an_absent_program_is_named_with_its_package() {
        let need = program(&["no-such-program"], "its-package");
        assert!(!need.is_met());
        assert_eq!(
            need.describe().trim(),
            "the program no-such-program (Debian package its-package)"
        );
    }
}
