//! Takes the list of openings from the npm package that the front end has it from.

use std::{env, fs, path::Path};

use anyhow::{Result, ensure};
use sixfold_ui_build::{install, npm, workspace_root};

fn main() -> Result<()> {
    let ui = workspace_root().join("ui");
    for source in ["package-lock.json", "openings.js"] {
        println!("cargo::rerun-if-changed={}", ui.join(source).display());
    }
    install(&ui)?;
    let listed = npm(&ui).args(["run", "--silent", "openings"]).output()?;
    ensure!(listed.status.success(), "{}", String::from_utf8_lossy(&listed.stderr));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("openings.json"), listed.stdout)?)
}
