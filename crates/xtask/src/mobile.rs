//! The Android and iOS packages. Tauri generates each system's project; our settings go on top.

use std::{env, fs};

use anyhow::{Context, Result};
use clap::ValueEnum;
use sixfold_ui_build::workspace_root;

use crate::{
    package::{stage_notices, tauri},
    process::{Run, npm},
    system,
};

#[derive(Clone, Copy, ValueEnum)]
pub enum System {
    /// An APK and an AAB. Needs the Android SDK and NDK.
    Android,
    /// An IPA. Needs Xcode.
    Ios,
}

pub fn package(system: System) -> Result<()> {
    system::provide(&[])?;
    let (name, target) = match system {
        System::Android => ("android", "aarch64-linux-android"),
        System::Ios => ("ios", "aarch64-apple-ios"),
    };
    stage_notices(target)?;
    // The CLI insists on a built front end, though the app embeds the one from its build script.
    npm("ui", "run build")?.run()?;
    tauri(&format!("{name} init --ci"))?.run()?;
    tauri("icon packaging/icon.svg --ios-color #174a54")?.run()?;
    let mut build = tauri(&format!("{name} build --ci --config packaging/mobile.json"))?;
    match system {
        System::Android => {
            apply_android_settings()?;
            build.args(["--apk", "--aab"]);
        }
        System::Ios if env::var_os("APPLE_DEVELOPMENT_TEAM").is_some_and(|it| !it.is_empty()) => {
            build.args(["--export-method", "app-store-connect"]);
        }
        System::Ios => _ = build.arg("--no-sign"),
    }
    with_mobile_libraries(|| build.run())
}

/// Phones load the app as a C library. Cargo cannot ask for one by target, and to declare it for
/// good would link the app three times in every desktop build.
fn with_mobile_libraries(build: impl FnOnce() -> Result<()>) -> Result<()> {
    let path = workspace_root().join("src-tauri/Cargo.toml");
    let manifest = fs::read_to_string(&path)?;
    let kinds = r#"crate-type = ["staticlib", "cdylib", "rlib"]"#;
    fs::write(&path, manifest.replace(r#"crate-type = ["rlib"]"#, kinds))?;
    let built = build();
    fs::write(&path, manifest)?;
    built
}

/// Gradle merges a build type's manifest into the main one, so no generated file is edited.
fn apply_android_settings() -> Result<()> {
    let release = workspace_root().join("src-tauri/gen/android/app/src/release");
    fs::create_dir_all(&release)?;
    let manifest = workspace_root().join("packaging/AndroidManifest.xml");
    fs::copy(manifest, release.join("AndroidManifest.xml")).context("cannot add our manifest")?;
    Ok(())
}
