//! Builds the front end from a build script, so that plain `cargo build` and `cargo install` give
//! binaries with their pages inside.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};

/// What npm and Vite write into `ui/`. Everything else there is a source.
const GENERATED: [&str; 3] = ["node_modules", "dist", LOCK_FILE];
const LOCK_FILE: &str = ".install-lock";

/// The root of the checkout.
pub fn workspace_root() -> &'static Path {
    let this_crate = Path::new(env!("CARGO_MANIFEST_DIR"));
    this_crate.ancestors().nth(2).expect("this crate lies in crates/")
}

/// Runs an npm script of `ui/` that ends in `vite build`, and returns the folder under `OUT_DIR`
/// that holds the result. Cargo is told to run the build script again when a source changes.
pub fn bundle(script: &str) -> Result<PathBuf> {
    let ui = workspace_root().join("ui");
    let out = PathBuf::from(env::var_os("OUT_DIR").context("not in a build script")?).join("ui");
    for entry in fs::read_dir(&ui).with_context(|| format!("cannot read {}", ui.display()))? {
        let entry = entry?;
        if !GENERATED.iter().any(|name| entry.file_name() == *name) {
            println!("cargo::rerun-if-changed={}", entry.path().display());
        }
    }
    println!("cargo::rerun-if-env-changed=SIXFOLD_WEB_ADDRESS");
    install(&ui)?;
    run(npm(&ui).args(["run", script, "--", "--emptyOutDir", "--outDir"]).arg(&out))?;
    Ok(out)
}

/// Installs the locked npm packages of `package`, unless they are in place already.
pub fn install(package: &Path) -> Result<()> {
    // Cargo runs build scripts side by side, and `npm ci` begins by deleting node_modules.
    let turn = fs::File::create(package.join(LOCK_FILE))?;
    turn.lock()?;
    let wanted = fs::read(package.join("package-lock.json"))
        .with_context(|| format!("cannot read the npm lock file in {}", package.display()))?;
    let stamp = package.join("node_modules/.installed-from");
    if fs::read(&stamp).is_ok_and(|installed| installed == wanted) {
        return Ok(());
    }
    eprintln!("Installing the npm packages of {}", package.display());
    run(npm(package).args(["ci", "--include=dev", "--no-audit", "--no-fund"]))?;
    Ok(fs::write(stamp, wanted)?)
}

/// An `npm` command that runs in `package`.
pub fn npm(package: &Path) -> Command {
    let mut command = Command::new(if cfg!(windows) { "npm.cmd" } else { "npm" });
    command.current_dir(package);
    command
}

/// Output is held back, because Cargo reads a build script's standard output as instructions.
fn run(command: &mut Command) -> Result<()> {
    let output = match command.output() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("npm was not found: the front end is built with Node.js 20.19 or newer")
        }
        other => other.context("cannot start npm")?,
    };
    ensure!(
        output.status.success(),
        "{command:?} failed:\n{}{}",
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}
