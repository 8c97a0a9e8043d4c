//! The players' records.

use std::{cmp::Reverse, collections::HashMap};

use serde::Serialize;
use sixfold_board::Army;
use specta::Type;

use crate::{
    Query, ResultFilter, Store,
    error::Result,
    index::NAME_SEPARATOR,
    words::{fold, person, search_words},
};

/// The finished matches of one named player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Type)]
pub struct PlayerRecord {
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

/// Adds up the records of each name's spellings, under the commonest.
fn by_person(mut spellings: Vec<PlayerRecord>) -> Vec<PlayerRecord> {
    let has_both_cases =
        |name: &str| name.contains(char::is_uppercase) && name.contains(char::is_lowercase);
    let rank = |record: &PlayerRecord| (Reverse(record.played()), !has_both_cases(&record.name));
    spellings.sort_unstable_by(|a, b| rank(a).cmp(&rank(b)).then_with(|| a.name.cmp(&b.name)));
    let mut people: HashMap<String, PlayerRecord> = HashMap::with_capacity(spellings.len());
    for PlayerRecord { name, wins, draws, losses } in spellings {
        let whole =
            people.entry(person(&name)).or_insert(PlayerRecord { name, ..Default::default() });
        whole.wins += wins;
        whole.draws += draws;
        whole.losses += losses;
    }
    people.into_values().collect()
}

impl Store {
    /// The record of the player of just that name.
    pub fn record_of(&self, name: &str) -> Result<PlayerRecord> {
        let own = self.players(name)?.into_iter().find(|it| person(&it.name) == person(name));
        Ok(own.unwrap_or_default())
    }

    /// The records of the players whose names hold `search`, the most matches first. A match
    /// counts for the names at its end, and a tryout not at all.
    pub fn players(&self, search: &str) -> Result<Vec<PlayerRecord>> {
        let result = Some(ResultFilter::Finished);
        let query = Query { search: search.into(), result, ..Query::default() };
        let mut spellings: HashMap<String, PlayerRecord> = HashMap::new();
        self.reading(|connection| {
            query.scan(connection, "winners, fallen, names, tryout", |row| {
                if row.get(4)? {
                    return Ok(());
                }
                let (winners, fallen) = (row.get(1)?, row.get(2)?);
                let names = row.get_ref(3)?.as_str().unwrap_or_default().split(NAME_SEPARATOR);
                let mut held = [("", 0); Army::MAX];
                for (seat, name) in names.map(str::trim).enumerate().take(Army::MAX) {
                    let place =
                        held[..seat].iter().position(|&(known, _)| known == name).unwrap_or(seat);
                    held[place] = (name, held[place].1 | 1 << seat);
                }
                for (name, seats) in held.into_iter().filter(|(name, _)| !matches!(*name, "" | "-"))
                {
                    match spellings.get_mut(name) {
                        Some(record) => record.count(seats, winners, fallen),
                        None => {
                            spellings.entry(name.into()).or_default().count(seats, winners, fallen)
                        }
                    }
                }
                Ok(())
            })
        })?;
        let words = search_words(search);
        let fits = |name: &str| words.iter().all(|word| fold(name).contains(word));
        let named = spellings.into_iter().filter(|(name, _)| fits(name));
        let mut records =
            by_person(named.map(|(name, record)| PlayerRecord { name, ..record }).collect());
        records
            .sort_unstable_by(|a, b| b.played().cmp(&a.played()).then_with(|| a.name.cmp(&b.name)));
        Ok(records)
    }
}
