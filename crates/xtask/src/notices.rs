//! The licence notices that must travel with the binaries.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    path::{Path, PathBuf},
};

use anyhow::Result;
use serde::Deserialize;
use sixfold_ui_build::workspace_root;

use crate::process::{Run, cargo, npm};

/// The packages that an installer holds.
pub const PROGRAMS: &[&str] = &["sixfold-app", "sixfold-cli"];

/// A crate, as `cargo metadata` tells of it, or an npm package, as `npm query` does.
#[derive(Deserialize)]
struct Package {
    name: String,
    version: String,
    license: Option<String>,
    #[serde(default)]
    authors: Vec<String>,
    #[serde(alias = "path")]
    manifest_path: PathBuf,
}

#[derive(Deserialize)]
struct Metadata {
    packages: Vec<Package>,
}

impl Package {
    fn heading(&self) -> String {
        let licence = self.license.as_deref().unwrap_or("see below");
        format!("{} {} ({licence}) {}", self.name, self.version, self.authors.join(", "))
    }

    fn licence_texts(&self) -> Result<Vec<String>> {
        let path = &self.manifest_path;
        let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
        let mut texts = Vec::new();
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if is_notice(&path) {
                texts.push(String::from_utf8_lossy(&fs::read(path)?).trim().replace('\r', ""));
            }
        }
        if texts.is_empty() {
            texts.push("These come with no licence file. The licence named applies.".into());
        }
        Ok(texts)
    }
}

fn is_notice(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let starts = ["license", "licence", "unlicense", "copying", "copyright", "notice"];
    path.is_file() && starts.iter().any(|start| name.starts_with(start))
}

fn linked_crates(packages: &[&str], target: &str) -> Result<Vec<Package>> {
    let tree = cargo("tree --locked -e normal,no-proc-macro --prefix none --target")
        .arg(target)
        .args(packages.iter().flat_map(|package| ["--package", package]))
        .read()?;
    // Our own crates are printed with their path, so they match nothing.
    let linked: HashSet<_> = tree.lines().collect();
    let metadata = cargo("metadata --locked --format-version 1").read()?;
    let mut crates = serde_json::from_str::<Metadata>(&metadata)?.packages;
    crates.retain(|it| linked.contains(format!("{} v{}", it.name, it.version).as_str()));
    Ok(crates)
}

/// Our licence, then each distinct licence text under the packages that carry it.
pub fn text(packages: &[&str], target: &str) -> Result<String> {
    // Our own package is the only one without a version.
    let bundled: Vec<Package> = serde_json::from_str(&npm("ui", "query .prod[version]")?.read()?)?;
    let mut carriers: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in linked_crates(packages, target)?.iter().chain(&bundled) {
        for text in package.licence_texts()? {
            carriers.entry(text).or_default().push(package.heading());
        }
    }
    let mut notices = fs::read_to_string(workspace_root().join("LICENSE"))?;
    notices += "\nSixfold Chess contains the following, unmodified. The source of each is \
                published\nunder its name and version in the Rust or the npm package registry.\n";
    for (text, packages) in carriers {
        notices += &format!("\n{:=<80}\n{}\n\n{text}\n", "", packages.join("\n"));
    }
    Ok(notices)
}
