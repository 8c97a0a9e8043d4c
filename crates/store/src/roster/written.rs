//! Reads a profile's JSON, of which a part that is damaged or out of range costs only itself.

use serde::Deserialize;
use serde_json::{Map, Value};

use super::Profile;

pub struct Reading {
    pub profile: Profile,
    /// The parts that were left out, such as `standings.classic`.
    pub left_out: Vec<String>,
}

fn sound(whole: &Value) -> Option<Profile> {
    Profile::deserialize(whole).ok().filter(Profile::is_in_range)
}

/// Sets a field of a sound profile, or an entry of a field, if it then stays sound.
fn try_part(kept: &mut Value, field: &str, entry: Option<&str>, value: &Value) -> bool {
    let set = |whole: &mut Value| match entry {
        Some(entry) if !whole[field].is_object() => whole[field] = object(entry, value),
        Some(entry) => whole[field][entry] = value.clone(),
        None => whole[field] = value.clone(),
    };
    let mut alone = blank();
    set(&mut alone);
    sound(&alone).inspect(|_| set(kept)).is_some()
}

fn object(key: &str, value: &Value) -> Value {
    Map::from_iter([(key.into(), value.clone())]).into()
}

fn blank() -> Value {
    serde_json::to_value(Profile::default()).expect("a profile can be written")
}

/// The fields whose entries do not depend on each other.
const DIVISIBLE: [&str; 4] = ["settings", "standings", "puzzles", "stars"];

pub fn read(fields: Map<String, Value>) -> Reading {
    let whole = Value::from(fields);
    if let Some(profile) = sound(&whole) {
        return Reading { profile, left_out: Vec::new() };
    }
    let (mut kept, mut left_out) = (blank(), Vec::new());
    for (field, value) in whole.as_object().into_iter().flatten() {
        match value.as_object().filter(|_| DIVISIBLE.contains(&field.as_str())) {
            Some(entries) => {
                for (entry, value) in entries {
                    if !try_part(&mut kept, field, Some(entry), value) {
                        left_out.push(format!("{field}.{entry}"));
                    }
                }
            }
            None if try_part(&mut kept, field, None, value) => {}
            None => left_out.push(field.clone()),
        }
    }
    Reading { profile: sound(&kept).unwrap_or_default(), left_out }
}

/// None for what is no JSON object.
pub fn read_text(text: &[u8]) -> Option<Reading> {
    serde_json::from_slice(text).ok().map(read)
}
