//! Builds the guests' page, and lists its files for `include!`.

use std::{fs, path::Path};

use anyhow::Result;

fn entries(folder: &Path, prefix: &str) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().display()));
        if path.is_dir() {
            found.extend(entries(&path, &format!("{name}/"))?);
        } else {
            found.push(format!("({name:?}, include_bytes!({path:?}))"));
        }
    }
    found.sort();
    Ok(found)
}

fn main() -> Result<()> {
    let page = sixfold_ui_build::bundle("build:guest")?;
    let list = format!("&[{}]", entries(&page, "")?.join(",\n"));
    Ok(fs::write(page.with_file_name("files.rs"), list)?)
}
