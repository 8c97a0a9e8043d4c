//! What can be done for the other systems from Linux, without their SDKs.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use clap::ValueEnum;

use crate::{
    notices,
    process::{Run, cargo, command, empty_folder, target_dir, write},
    system,
};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Job {
    /// Type-check for Android.
    Android,
    /// Type-check for iOS.
    Ios,
    /// Type-check for macOS.
    Macos,
    /// Type-check for Windows with Microsoft's toolchain.
    Windows,
    /// Link a portable Windows zip with MinGW.
    WindowsZip,
}

/// Without the system's C headers SQLite cannot be compiled, and a type check does not need it.
const SKIP_SQLITE: (&str, &str) = ("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1");
/// BLAKE3 then leaves out its C and its assembly.
const SKIP_BLAKE3: (&str, &str) = ("CARGO_FEATURE_PURE", "1");
/// Tauri then leaves out its Swift half.
const SKIP_SWIFT: (&str, &str) = ("DOCS_RS", "1");
const ANDROID_HEADERS: (&str, &str) =
    ("CFLAGS_aarch64-linux-android", "-nostdlibinc -isystem /usr/aarch64-linux-gnu/include");

/// `toolchain` is a Rust installation to type-check with, in place of the usual one.
pub fn run(chosen: &[Job], toolchain: Option<&Path>) -> Result<()> {
    system::provide(&[system::CROSS])?;
    let jobs = if chosen.is_empty() { Job::value_variants() } else { chosen };
    jobs.iter().try_for_each(|job| match job {
        Job::Android => check("aarch64-linux-android", &[ANDROID_HEADERS], toolchain),
        Job::Ios => check("aarch64-apple-ios", &[SKIP_SQLITE, SKIP_SWIFT], toolchain),
        Job::Macos => check("aarch64-apple-darwin", &[SKIP_SQLITE], toolchain),
        Job::Windows => check("x86_64-pc-windows-msvc", &[SKIP_SQLITE], toolchain),
        Job::WindowsZip => windows_zip(),
    })
}

fn check(target: &str, settings: &[(&str, &str)], toolchain: Option<&Path>) -> Result<()> {
    let mut check = cargo("check --locked -p sixfold-app --target");
    check.arg(target).arg("--target-dir").arg(target_dir().join("cross"));
    check.arg("--config").arg(skip_ring(target)?);
    check.env(format!("CC_{target}"), "clang").env(format!("AR_{target}"), "llvm-ar");
    match toolchain {
        Some(folder) => {
            _ = check.arg("--ignore-rust-version").env("RUSTC", folder.join("bin/rustc"))
        }
        None => add_target(target)?,
    }
    check.envs([SKIP_BLAKE3]).envs(settings.iter().copied()).run()
}

/// Ring's C needs those headers too. Cargo skips the build script of a library that its settings
/// describe, and this one is named after its version.
fn skip_ring(target: &str) -> Result<String> {
    let id = cargo("pkgid --locked ring").read()?;
    let version = id.trim().rsplit_once('@').context("ring has no version")?.1.replace('.', "_");
    Ok(format!("target.{target}.ring_core_{version}_.rustc-link-lib=[]"))
}

fn add_target(target: &str) -> Result<()> {
    let library = command("rustc --print target-libdir --target").arg(target).read()?;
    if Path::new(library.trim()).is_dir() {
        return Ok(());
    }
    command("rustup target add").arg(target).run()
}

fn windows_zip() -> Result<()> {
    const TARGET: &str = "x86_64-pc-windows-gnu";
    let mut build = cargo("build --locked --release -p sixfold-app -p sixfold-cli --bins --target");
    if let Err(error) = add_target(TARGET) {
        eprintln!("{error:#}\nBuilding the standard library from rust-src instead.");
        build.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_STD", "std,panic_abort");
    }
    build.arg(TARGET).run()?;

    let built = target_dir().join(TARGET).join("release");
    let stage = built.join("portable");
    empty_folder(&stage)?;
    let folder = stage.join("Sixfold Chess");
    write(&folder.join("NOTICES.txt"), notices::text(notices::PROGRAMS, TARGET)?)?;
    for name in ["sixfold-app.exe", "sixfold.exe", "WebView2Loader.dll"] {
        fs::copy(built.join(name), folder.join(name)).with_context(|| format!("no {name}"))?;
    }
    let zip = stage.join(format!("sixfold-chess-{}-windows.zip", env!("CARGO_PKG_VERSION")));
    command("zip -9 -r").arg(zip).arg("Sixfold Chess").current_dir(&stage).run()
}
