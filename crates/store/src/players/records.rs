//! The players' wins, draws and losses, counted from the matches that are listed.

use std::{cmp::Reverse, collections::HashMap};

use serde::Serialize;
use sixfold_table::PlayerId;
use specta::Type;

use crate::{
    Query, ResultFilter, Store, Vocabulary,
    error::Result,
    index::NAME_SEPARATOR,
    roster::{
        self,
        seats::{AI_MARK, ID_SEPARATOR},
    },
    words::{fold, person, search_words},
};

/// The finished matches of one person or character.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct PlayerRecord {
    /// For one of this library's players.
    pub id: Option<PlayerId>,
    /// The id of a character, which each language has its own name for.
    pub character: Option<String>,
    pub name: String,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl PlayerRecord {
    fn played(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// Each has a bit for each seat. A person who took over a second seat gets the better result.
    fn count(&mut self, seats: u8, winners: u8, fallen: u8) {
        if seats & winners != 0 {
            self.wins += 1;
        } else if winners == 0 && seats & !fallen != 0 {
            self.draws += 1;
        } else {
            self.losses += 1;
        }
    }
}

/// Whom a seat counts for.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Holder {
    Player(PlayerId),
    Character(String),
    /// Someone who is no player here, by their name as it is compared.
    Stranger(String),
}

struct Tally {
    /// This library's players, by their names as they are compared and by their ids.
    by_name: HashMap<String, PlayerId>,
    by_id: HashMap<String, PlayerId>,
    /// For each spelling of a holder's name.
    records: HashMap<(Holder, String), PlayerRecord>,
}

impl Tally {
    fn new(players: Vec<(String, PlayerId)>) -> Self {
        let by_id = players.iter().map(|(_, id)| (id.to_string(), id.clone())).collect();
        Self { by_name: players.into_iter().collect(), by_id, records: HashMap::new() }
    }

    /// A seat without an id counts for the player of its name. A plain AI counts for nobody.
    fn holder(&self, id: &str, name: &str) -> Option<Holder> {
        if let Some(character) = id.strip_prefix(AI_MARK) {
            return (!character.is_empty()).then(|| Holder::Character(character.into()));
        }
        if let Some(player) = self.by_id.get(id) {
            return Some(Holder::Player(player.clone()));
        }
        let compared = Some(person(name)).filter(|name| !matches!(name.as_str(), "" | "-"))?;
        let player = self.by_name.get(&compared).filter(|_| id.is_empty());
        Some(player.cloned().map_or(Holder::Stranger(compared), Holder::Player))
    }

    fn count(&mut self, ids: &str, names: &str, winners: u8, fallen: u8) {
        let mut held: Vec<(Holder, &str, u8)> = Vec::new();
        let seats = ids.split(ID_SEPARATOR).zip(names.split(NAME_SEPARATOR).map(str::trim));
        for (seat, (id, name)) in (0..u8::BITS).zip(seats) {
            let Some(holder) = self.holder(id, name) else { continue };
            match held.iter_mut().find(|(known, ..)| *known == holder) {
                Some((.., seats)) => *seats |= 1 << seat,
                None => held.push((holder, name, 1 << seat)),
            }
        }
        for (holder, name, seats) in held {
            self.records.entry((holder, name.into())).or_default().count(seats, winners, fallen);
        }
    }

    /// Adds up each holder's records, under the commonest spelling.
    fn totals(self) -> impl Iterator<Item = PlayerRecord> {
        let has_both_cases =
            |name: &str| name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
        let mut spellings: Vec<_> = self.records.into_iter().collect();
        spellings.sort_by_cached_key(|((_, name), record)| {
            (Reverse(record.played()), !has_both_cases(name), name.clone())
        });
        let mut totals: HashMap<Holder, PlayerRecord> = HashMap::new();
        for ((holder, name), PlayerRecord { wins, draws, losses, .. }) in spellings {
            let id = if let Holder::Player(id) = &holder { Some(id.clone()) } else { None };
            let character =
                if let Holder::Character(id) = &holder { Some(id.clone()) } else { None };
            let first = PlayerRecord { id, character, name, ..Default::default() };
            let whole = totals.entry(holder).or_insert(first);
            whole.wins += wins;
            whole.draws += draws;
            whole.losses += losses;
        }
        totals.into_values()
    }
}

impl Store {
    /// Everyone's records, the most matches first. A match counts for those who sat there at its
    /// end, and a tryout or a version that is kept apart not at all.
    pub fn records(&self) -> Result<Vec<PlayerRecord>> {
        self.find_records("", Vocabulary::default())
    }

    /// The records of those whose names hold `search`.
    pub fn find_records(&self, search: &str, vocabulary: Vocabulary) -> Result<Vec<PlayerRecord>> {
        let result = Some(ResultFilter::Finished);
        let query = Query { search: search.into(), vocabulary, result, ..Query::default() };
        let tally = self.reading(|connection| {
            let mut tally = Tally::new(roster::ids_by_name(connection)?);
            query.scan(connection, "winners, fallen, ids, names, tryout", |row| {
                let text = |column| row.get_ref(column).map(|it| it.as_str().unwrap_or_default());
                if !row.get::<_, bool>(5)? {
                    tally.count(text(3)?, text(4)?, row.get(1)?, row.get(2)?);
                }
                Ok(())
            })?;
            Ok(tally)
        })?;
        let words = search_words(search);
        let fits = |it: &PlayerRecord| {
            let shown = it.character.as_ref().and_then(|id| query.vocabulary.character(id));
            words.iter().all(|word| fold(shown.unwrap_or(&it.name)).contains(word))
        };
        let mut records: Vec<_> = tally.totals().filter(fits).collect();
        records.sort_by_cached_key(|it| (Reverse(it.played()), it.name.clone(), it.id.is_none()));
        Ok(records)
    }
}
