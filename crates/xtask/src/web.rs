//! The web app, as static files in `target/web`.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;

use crate::{
    linted, notices,
    process::{Run, cargo, npm, target_dir, write},
    system,
    wasm::{TARGET, Toolchain},
};

/// A browser keeps matches by address, so the port is always the same.
const PORT: &str = "6465";

const GAME: &str = "sixfold-web";
const THINKER: &str = "sixfold-thinker-web";
/// Built by one command, so that they share their dependencies and link side by side.
const MODULES: [&str; 3] = [GAME, THINKER, "sixfold-relay-web"];
/// What the front end calls each of them.
const SCRIPTS: [&str; 3] = ["core", "ai", "relay"];

/// The Cargo profiles. Each also names the folder under `target` that its files go to.
pub const RELEASE: &str = "web";
pub const QUICK: &str = "web-test";

pub fn folder(profile: &str) -> PathBuf {
    target_dir().join(profile)
}

fn compiler(verb: &str, packages: &[&str], profile: &str) -> Result<Command> {
    system::provide(&[system::WEB])?;
    Toolchain::provide()?.cargo(verb, packages, profile)
}

/// Writes `NAME.js` and `NAME_bg.wasm` into the folder.
fn bind(module: &Path, name: &str, folder: &Path) -> Result<()> {
    cargo("run --locked --manifest-path crates/web/bind/Cargo.toml --target-dir")
        .arg(target_dir())
        .arg("--")
        .args([module, name.as_ref(), folder])
        .run()
}

/// Puts the modules that were compiled together with the front end.
fn bundle(profile: &str) -> Result<()> {
    let built = Toolchain::target_dir().join(TARGET).join(profile);
    let bound = built.join("bound");
    for (package, name) in MODULES.iter().zip(SCRIPTS) {
        bind(&built.join(package.replace('-', "_")).with_extension("wasm"), name, &bound)?;
    }
    let files = folder(profile);
    npm("ui", "run build:web -- --outDir")?.arg(&files).env("SIXFOLD_CORE", bound).run()?;
    write(&files.join("NOTICES.txt"), notices::text(&MODULES, TARGET)?)
}

pub fn build(profile: &str) -> Result<()> {
    compiler("build", &MODULES, profile)?.run()?;
    bundle(profile)
}

/// It only checks: what Clippy compiles is not optimised as a release is. The relay's module is
/// linted with the native build.
pub fn lint() -> Result<()> {
    linted::deny_warnings(linted::with_clippy(compiler("check", &[GAME, THINKER], RELEASE)?))
}

pub fn serve(profile: &str) -> Result<()> {
    npm("ui", "exec --no -- vite preview --host 127.0.0.1 --strictPort --port")?
        .args([PORT, "--outDir"])
        .arg(folder(profile))
        .run()
}
