use std::io::{Write, stdout};

use anyhow::Result;
use serde_json::json;
use sixfold_ai::{CAST, Character};

pub fn run() -> Result<()> {
    for Character { id, name, rating, .. } in &CAST {
        writeln!(stdout(), "{}", json!({ "id": id, "name": name, "rating": rating }))?;
    }
    Ok(())
}
