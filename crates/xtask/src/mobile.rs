//! The Android and iOS packages. Tauri generates each system's project; our settings go on top.
//! That means editing files, so it all happens in a copy of the checkout.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use sixfold_ui_build::{install, npm, workspace_root};

use crate::{
    notices,
    process::{Run, command, empty_folder, target_dir, write},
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
    let copy = Checkout::copy_to(target_dir().join("mobile/checkout"))?;
    write(&copy.at("target/package/NOTICES.txt"), notices::text(notices::PROGRAMS, target)?)?;
    copy.declare_libraries()?;
    // The CLI insists on a built front end, though the app embeds the one from its build script.
    install(&copy.at("ui"))?;
    npm(&copy.at("ui")).args(["run", "build"]).run()?;
    if let System::Ios = system {
        // The Xcode project takes in what lies there when it is generated.
        let privacy = "PrivacyInfo.xcprivacy";
        copy.add(
            &format!("packaging/{privacy}"),
            &format!("src-tauri/gen/apple/Sources/{privacy}"),
        )?;
    }
    copy.tauri(&format!("{name} init --ci")).run()?;
    copy.tauri("icon packaging/icon.svg --ios-color #174a54").run()?;
    let mut build = copy.tauri(&format!("{name} build --ci --config packaging/mobile.json"));
    match system {
        System::Android => {
            copy.apply_android_settings()?;
            build.args(["--apk", "--aab"]);
        }
        System::Ios if env::var_os("APPLE_DEVELOPMENT_TEAM").is_some_and(|it| !it.is_empty()) => {
            build.args(["--export-method", "app-store-connect"]);
        }
        System::Ios => _ = build.arg("--no-sign"),
    }
    build.run()
}

struct Checkout(PathBuf);

impl Checkout {
    fn copy_to(root: PathBuf) -> Result<Self> {
        empty_folder(&root)?;
        let copy = Self(root);
        let files = command("git ls-files -z --cached --others --exclude-standard").read()?;
        for file in files.split('\0').filter(|file| workspace_root().join(file).is_file()) {
            copy.add(file, file)?;
        }
        // Gradle and Xcode call back with `npm run tauri`, for which npm looks in the folders above.
        for file in ["package.json", "package-lock.json"] {
            copy.add(&format!("packaging/{file}"), file)?;
        }
        install(&copy.0)?;
        Ok(copy)
    }

    fn at(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.join(path)
    }

    /// Puts one of the real checkout's files at a place in the copy.
    fn add(&self, file: &str, place: &str) -> Result<()> {
        let contents = fs::read(workspace_root().join(file));
        write(&self.at(place), contents.with_context(|| format!("cannot read {file}"))?)
    }

    /// The CLI writes the way that it was started into the projects, and only this way works there.
    fn tauri(&self, arguments: &str) -> Command {
        let mut tauri = npm(&self.0);
        tauri.args(["run", "--", "tauri"]).args(arguments.split_whitespace());
        tauri.env("CARGO_TARGET_DIR", target_dir().join("mobile/build"));
        tauri
    }

    /// Phones load the app as a C library. Cargo cannot ask for one by target, and to declare it
    /// for good would link the app three times in every desktop build.
    fn declare_libraries(&self) -> Result<()> {
        const USUAL: &str = r#"crate-type = ["rlib"]"#;
        let path = self.at("src-tauri/Cargo.toml");
        let manifest = fs::read_to_string(&path)?;
        ensure!(manifest.contains(USUAL), "src-tauri/Cargo.toml lacks `{USUAL}`");
        write(&path, manifest.replace(USUAL, r#"crate-type = ["staticlib", "cdylib", "rlib"]"#))
    }

    fn apply_android_settings(&self) -> Result<()> {
        const APP: &str = "src-tauri/gen/android/app";
        // Gradle merges a build type's manifest into the main one.
        for (file, folder) in
            [("AndroidManifest.xml", "release"), ("MainActivity.kt", "main/java/app/sixfold/chess")]
        {
            self.add(&format!("packaging/android/{file}"), &format!("{APP}/src/{folder}/{file}"))?;
        }
        let script = self.at(APP).join("build.gradle.kts");
        let signing = fs::read(self.at("packaging/android/signing.gradle.kts"))?;
        write(&script, [fs::read(&script)?, signing].concat())
    }
}
