//! The web app, as static files in `target/web`.

use std::path::PathBuf;

use anyhow::Result;

use crate::{
    notices,
    process::{Run, cargo, npm, target_dir, write},
    system,
    wasm::{TARGET, Toolchain},
};

/// A browser keeps matches by address, so the port is always the same.
const PORT: &str = "6465";

pub fn folder() -> PathBuf {
    target_dir().join("web")
}

pub fn build() -> Result<()> {
    system::provide(&[system::WEB])?;
    Toolchain::provide()?.cargo("build")?.run()?;
    let module = Toolchain::target_dir().join(TARGET).join("web/sixfold_web.wasm");
    let bound = Toolchain::target_dir().join("bound");
    cargo("run --locked --manifest-path crates/web/bind/Cargo.toml --target-dir")
        .arg(target_dir())
        .arg("--")
        .args([&module, &bound])
        .run()?;
    npm("ui", "run build:web -- --outDir")?.arg(folder()).env("SIXFOLD_CORE", bound).run()?;
    write(&folder().join("NOTICES.txt"), notices::text(&["sixfold-web"], TARGET)?)
}

pub fn serve() -> Result<()> {
    npm("ui", "exec --no -- vite preview --host 127.0.0.1 --strictPort --port")?
        .args([PORT, "--outDir"])
        .arg(folder())
        .run()
}
