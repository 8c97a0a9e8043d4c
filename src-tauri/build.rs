//! Builds the front end into `OUT_DIR` and tells Tauri to embed it from there.

use std::env;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

fn main() -> Result<()> {
    // Android takes its version from that file only.
    let settings: Value = serde_json::from_str(include_str!("tauri.conf.json"))?;
    let version = env!("CARGO_PKG_VERSION");
    ensure!(settings["version"] == version, "tauri.conf.json must name version {version}");
    // On Windows the canonical form begins `\\?\`, so Tauri cannot take `C:` for a URL scheme.
    let pages = sixfold_ui_build::bundle("build")?.canonicalize()?;
    // The Tauri CLI passes its own overrides in the same variable.
    let mut overrides: Value = match env::var("TAURI_CONFIG") {
        Ok(text) => serde_json::from_str(&text)?,
        Err(_) => json!({}),
    };
    overrides["build"]["frontendDist"] = json!(pages);
    println!("cargo::rustc-env=TAURI_CONFIG={overrides}");
    tauri_build::try_build(tauri_build::Attributes::new())
}
