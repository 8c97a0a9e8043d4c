//! Profiles on their way between libraries, as the lines that a backup begins with.

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sixfold_pgn::FileProblem;
use sixfold_table::{NAME_CHARS, PlayerId};

use super::{claims, upgrade};
use crate::{
    Store, StoreError,
    error::Result,
    roster::{self, Player, Profile, written},
};

/// Other ids beyond this many are passed over.
const MOST_OTHER_IDS: usize = 100;

/// An export of format 2 has none.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Ids {
    id: Option<PlayerId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_ids: Vec<PlayerId>,
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    ids: Ids,
    #[serde(flatten)]
    profile: Profile,
}

/// What came of one line.
#[derive(Default)]
pub(crate) struct Admission {
    /// Whether it was new, or had something to add.
    pub changed: bool,
    pub doubts: Vec<FileProblem>,
}

fn passed_over(doubt: FileProblem) -> Admission {
    Admission { changed: false, doubts: vec![doubt] }
}

fn parse(text: &str) -> Result<(Ids, written::Reading), String> {
    let fields: Map<String, Value> = serde_json::from_str(text).map_err(|it| it.to_string())?;
    let ids = Ids::deserialize(&fields).map_err(|it| it.to_string())?;
    let mut all = ids.id.iter().chain(&ids.other_ids);
    all.try_for_each(PlayerId::check).map_err(|it| it.to_string())?;
    let reading = written::read(fields);
    let lacks_name = reading.left_out.iter().any(|it| it == "settings" || it == "settings.name");
    if lacks_name {
        return Err(format!("its name is not a text of at most {NAME_CHARS} characters"));
    }
    Ok((ids, reading))
}

/// The name itself or, where another player has it, the first such as `Ana 2` that is free.
/// The nameless become `#2`, which is in no language.
fn free_name(connection: &Connection, name: &str) -> Result<String> {
    const ROOM_FOR_NUMBER: usize = 4;
    let stem: String = name.chars().take(NAME_CHARS - ROOM_FOR_NUMBER).collect();
    let stem = if name.is_empty() { "#".into() } else { format!("{} ", stem.trim_end()) };
    let (mut tried, mut number) = (name.to_owned(), 1);
    while roster::named(connection, &tried)?.is_some() {
        number += 1;
        tried = format!("{stem}{number}");
    }
    Ok(tried)
}

/// The player here who is the same person. Only a line without an id is matched by its name.
fn same_person(
    connection: &Connection,
    ids: &[PlayerId],
    unidentified: Option<&Profile>,
) -> Result<Option<Player>> {
    for id in ids {
        if let Some(player) = roster::with_id(connection, id)? {
            return Ok(Some(player));
        }
    }
    let Some(theirs) = unidentified else { return Ok(None) };
    let namesake = roster::named(connection, &theirs.settings.name)?;
    // Every device has its own nameless player.
    Ok(namesake.filter(|ours| !ours.name().is_empty() || ours.profile == *theirs))
}

fn admit(connection: &Connection, text: &str) -> Result<Admission> {
    let (Ids { id, other_ids }, written::Reading { mut profile, left_out }) = match parse(text) {
        Ok(parsed) => parsed,
        Err(detail) => return Ok(passed_over(FileProblem::UnreadableProfile { detail })),
    };
    let (name, is_identified) = (profile.settings.name.trim().to_owned(), id.is_some());
    let first = id.unwrap_or_else(|| match name.as_str() {
        "" => upgrade::id_of_line(text),
        name => upgrade::id_of_name(name),
    });
    let ids: Vec<_> = [first].into_iter().chain(other_ids).take(MOST_OTHER_IDS).collect();
    let known = same_person(connection, &ids, (!is_identified).then_some(&profile))?;
    let mut doubts = Vec::new();
    let player = if let Some(mut player) = known.clone() {
        player.profile.merge(profile);
        player
    } else {
        profile.settings.name = free_name(connection, &name)?;
        if profile.settings.name != name {
            doubts.push(FileProblem::Namesake { name, added: profile.settings.name.clone() });
        }
        let id = if is_identified { ids[0].clone() } else { roster::new_id(connection)? };
        Player { id, profile, damaged: false }
    };
    match roster::write(connection, &player) {
        Err(StoreError::TooManyPlayers(most)) => {
            return Ok(passed_over(FileProblem::NoRoomForProfile { most }));
        }
        written => written?,
    }
    for id in &ids {
        if roster::add_other_id(connection, id, &player.id)? || known.is_none() {
            claims::relist(connection, id)?;
        }
    }
    if !left_out.is_empty() {
        const MOST_NAMED: usize = 12;
        let parts: Vec<_> =
            left_out.iter().take(MOST_NAMED).map(|it| format!("{it:.40}")).collect();
        doubts.push(FileProblem::ProfileInPart { detail: parts.join(", ") });
    }
    Ok(Admission { changed: known.is_none_or(|it| it.profile != player.profile), doubts })
}

impl Store {
    /// The profiles as the lines that a backup begins with.
    pub fn profile_lines(&self) -> Result<String> {
        self.reading(|connection| {
            let line = |Player { id, profile, .. }| {
                let mut other_ids = roster::other_ids(connection, &id)?;
                other_ids.retain(|id| !upgrade::is_of_a_name(id));
                let ids = Ids { id: Some(id), other_ids };
                Ok(sixfold_pgn::profile_line(&serde_json::to_string(&Line { ids, profile })?))
            };
            roster::all(connection)?.into_iter().map(line).collect()
        })
    }

    /// Takes in such lines, less their opening word.
    pub(crate) fn admit_profile_texts<'a>(
        &mut self,
        texts: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<Admission>> {
        self.writing(|connection| texts.map(|text| admit(connection, text)).collect())
    }
}
