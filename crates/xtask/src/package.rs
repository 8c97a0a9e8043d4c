//! Installers for the system that this runs on.

use std::{
    env::consts::{EXE_SUFFIX, OS},
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::Result;
use sixfold_ui_build::workspace_root;

use crate::{
    notices,
    process::{Run, cargo, command, empty_folder, is_on_path, target_dir, write},
    system,
};

/// Builds the app and the command, and bundles them with `packaging/<system>.json`.
/// `overrides` is more Tauri configuration, such as a signing certificate's thumbprint.
pub fn installers(overrides: Option<&str>) -> Result<()> {
    system::provide(&[system::BUILD])?;
    cargo("build --locked --release -p sixfold-app -p sixfold-cli").run()?;
    let host = command("rustc --print host-tuple").read()?;
    let stage = stage_notices(host.trim())?;
    let cli = target_dir().join(format!("release/sixfold{EXE_SUFFIX}"));
    // The bundler looks for a second program under this name, and installs it as `sixfold`.
    fs::copy(&cli, stage.join(format!("sixfold-{}{EXE_SUFFIX}", host.trim())))?;
    if OS == "linux" {
        stage_linux_files(&stage, &cli)?;
    }
    sixfold_ui_build::install(&workspace_root().join("packaging"))?;
    command("node packaging/node_modules/@tauri-apps/cli/tauri.js bundle --config")
        .arg(format!("packaging/{OS}.json"))
        .args(overrides.into_iter().flat_map(|json| ["--config", json]))
        .run()?;
    if OS == "linux" && is_on_path("dpkg-deb") {
        shrink_debs(&stage)?;
    }
    Ok(())
}

/// Tauri packs a .deb with gzip only. With xz it is a third smaller.
fn shrink_debs(stage: &Path) -> Result<()> {
    let unpacked = stage.join("deb");
    for entry in fs::read_dir(target_dir().join("release/bundle/deb"))? {
        let deb = entry?.path();
        if deb.extension().is_some_and(|extension| extension == "deb") {
            command("dpkg-deb --raw-extract").arg(&deb).arg(&unpacked).run()?;
            // Level 9 looks back far enough to find the code that the two programs share.
            command("dpkg-deb -Zxz -z9 --root-owner-group --build")
                .arg(&unpacked)
                .arg(&deb)
                .run()?;
            fs::remove_dir_all(&unpacked)?;
        }
    }
    Ok(())
}

/// Starts afresh the folder from which the files in `packaging/` take what is generated.
fn stage_notices(target: &str) -> Result<PathBuf> {
    let stage = workspace_root().join("target/package");
    empty_folder(&stage)?;
    write(&stage.join("NOTICES.txt"), notices::text(notices::PROGRAMS, target)?)?;
    Ok(stage)
}

/// Lays out what goes under /usr/share.
fn stage_linux_files(stage: &Path, cli: &Path) -> Result<()> {
    let share = stage.join("share");
    for (shell, path) in [
        ("bash", "bash-completion/completions/sixfold"),
        ("fish", "fish/vendor_completions.d/sixfold.fish"),
        // Debian's zsh reads the first of these, and Fedora's the second.
        ("zsh", "zsh/vendor-completions/_sixfold"),
        ("zsh", "zsh/site-functions/_sixfold"),
    ] {
        write(&share.join(path), Command::new(cli).args(["completions", shell]).read()?)?;
    }
    let pages = share.join("man/man1");
    Command::new(cli).arg("man").arg(&pages).run()?;
    command("gzip -9 --no-name --recursive").arg(&pages).run()?;
    let packaging = workspace_root().join("packaging");
    for (source, path) in [
        (
            packaging.join("app.sixfold.chess.metainfo.xml"),
            "metainfo/app.sixfold.chess.metainfo.xml",
        ),
        (packaging.join("icon.svg"), "icons/hicolor/scalable/apps/sixfold-app.svg"),
        (stage.join("NOTICES.txt"), "doc/sixfold-chess/copyright"),
    ] {
        write(&share.join(path), fs::read(source)?)?;
    }
    Ok(())
}
