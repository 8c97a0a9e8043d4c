//! Finds or fetches a Rust that can build for WebAssembly.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use anyhow::{Context, Result};

use crate::process::{Run, cargo, command, is_on_path, target_dir};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The oldest that conda-forge has with this target, among those that can build the workspace.
const CONDA_RUST: &str = "1.96.0";
/// Where rustup cannot reach its server, it may wait for ever.
const RUSTUP_TIME: Duration = Duration::from_secs(120);
/// SQLite's modules that the library does not use. Each would add to the download.
const UNUSED_SQLITE_MODULES: [&str; 7] =
    ["FTS5", "RTREE", "SESSION", "BYTECODE_VTAB", "DBPAGE_VTAB", "DBSTAT_VTAB", "STMTVTAB"];

/// The folder of the toolchain's programs, unless it is the usual one.
pub struct Toolchain(Option<PathBuf>);

fn has_target(rustc: &Path) -> bool {
    let folder = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).read();
    folder.is_ok_and(|folder| Path::new(folder.trim()).is_dir())
}

fn fetch_from_conda(folder: &Path) -> Result<()> {
    let host = command("rustc --print host-tuple").read()?;
    let packages =
        ["rust".into(), format!("rust-std-{}", host.trim()), format!("rust-std-{TARGET}")];
    command("micromamba create --yes --quiet --no-deps --channel conda-forge --prefix")
        .arg(folder)
        .args(packages.map(|package| format!("{package}={CONDA_RUST}")))
        .run()
}

impl Toolchain {
    pub fn provide() -> Result<Self> {
        if has_target(Path::new("rustc")) {
            return Ok(Self(None));
        }
        let folder = target_dir().join("wasm-toolchain");
        let programs = folder.join("bin");
        if has_target(&programs.join("rustc")) {
            return Ok(Self(Some(programs)));
        }
        if is_on_path("micromamba") {
            match fetch_from_conda(&folder) {
                Ok(()) => return Ok(Self(Some(programs))),
                Err(error) => eprintln!("warning: {error:#}"),
            }
        }
        command("rustup target add").arg(TARGET).run_within(RUSTUP_TIME).with_context(|| {
            format!(
                "the web app needs Rust's standard library for {TARGET}: add it with rustup or \
                 your system's packages, or install micromamba"
            )
        })?;
        Ok(Self(None))
    }

    /// Where its builds go. Another compiler's would only spoil those in the usual folder.
    pub fn target_dir() -> PathBuf {
        target_dir().join("wasm")
    }

    /// The command that builds or checks those packages.
    pub fn cargo(&self, verb: &str, packages: &[&str], profile: &str) -> Result<Command> {
        let mut cargo =
            cargo(&format!("{verb} --locked --profile {profile} --target {TARGET} --target-dir"));
        cargo.arg(Self::target_dir());
        cargo.args(packages.iter().flat_map(|package| ["--package", package]));
        // SQLite is C.
        cargo.env(format!("CC_{TARGET}"), "clang").env(format!("AR_{TARGET}"), "llvm-ar");
        let left_out = UNUSED_SQLITE_MODULES.map(|module| format!("-USQLITE_ENABLE_{module}"));
        cargo.env("SQLITE_WASM_RS_FLAGS", left_out.join(" "));
        if let Some(programs) = &self.0 {
            let usual = env::var_os("PATH").unwrap_or_default();
            let path = [programs.clone()].into_iter().chain(env::split_paths(&usual));
            cargo.env("PATH", env::join_paths(path)?);
        }
        Ok(cargo)
    }
}
