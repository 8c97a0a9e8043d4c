//! The web app, as static files in `target/web`.

use std::{path::PathBuf, process::Command};

use anyhow::Result;

use crate::{
    linted, notices,
    process::{Run, cargo, npm, target_dir, write},
    system,
    wasm::{TARGET, Toolchain},
};

/// A browser keeps matches by address, so the port is always the same.
const PORT: &str = "6465";

/// The Cargo profiles. Each also names the folder under `target` that its files go to.
pub const RELEASE: &str = "web";
pub const QUICK: &str = "web-test";

pub fn folder(profile: &str) -> PathBuf {
    target_dir().join(profile)
}

fn compiler(verb: &str, profile: &str) -> Result<Command> {
    system::provide(&[system::WEB])?;
    Toolchain::provide()?.cargo(verb, profile)
}

/// Puts the module that was compiled together with the front end.
fn bundle(profile: &str) -> Result<()> {
    let built = Toolchain::target_dir().join(TARGET).join(profile);
    let (module, bound) = (built.join("sixfold_web.wasm"), built.join("bound"));
    cargo("run --locked --manifest-path crates/web/bind/Cargo.toml --target-dir")
        .arg(target_dir())
        .arg("--")
        .args([&module, &bound])
        .run()?;
    let files = folder(profile);
    npm("ui", "run build:web -- --outDir")?.arg(&files).env("SIXFOLD_CORE", bound).run()?;
    write(&files.join("NOTICES.txt"), notices::text(&["sixfold-web"], TARGET)?)
}

pub fn build(profile: &str) -> Result<()> {
    compiler("build", profile)?.run()?;
    bundle(profile)
}

/// It only checks: what Clippy compiles is not optimised as a release is.
pub fn lint() -> Result<()> {
    linted::deny_warnings(linted::with_clippy(compiler("check", RELEASE)?))
}

pub fn serve(profile: &str) -> Result<()> {
    npm("ui", "exec --no -- vite preview --host 127.0.0.1 --strictPort --port")?
        .args([PORT, "--outDir"])
        .arg(folder(profile))
        .run()
}
