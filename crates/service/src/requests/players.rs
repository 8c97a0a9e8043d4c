//! Profiles, opponents and ladders.

use sixfold_ai::{CAST, Character, Family};
use sixfold_store::{MatchId, Profile, Unrated};
use sixfold_table::Table;

use super::types::*;
use crate::{
    Fault, Service,
    players::{ladder, profile_name, stake},
    puzzles,
};

fn show(profile: Profile) -> PlayerView {
    PlayerView {
        ladders: Family::ALL.map(|family| ladder::view(&profile, family)).into(),
        next: ladder::next(&profile, ladder::latest_family(&profile)),
        puzzle_rating: profile.puzzle_rating.mean,
        puzzles_solved: profile.puzzles.values().filter(|&&solved| solved).count() as u32,
        settings: profile.settings,
    }
}

/// Refuses what no seat could take on.
fn check(settings: &PlayerSettings) -> Result<(), Fault> {
    let PlayerSettings { name, handicap, .. } = settings.clone();
    let mut start = Start::new(BoardId::Classic, vec![Seat::person(name); 2]);
    start.handicaps = vec![handicap; 2];
    Ok(Table::new(start, |_| Vec::new()).map(drop)?)
}

impl Service {
    pub fn cast(&self) -> Result<Vec<CharacterView>, Fault> {
        let view = |it: &Character| CharacterView {
            name: it.name.into(),
            id: it.id.into(),
            rating: it.rating,
        };
        Ok(CAST.iter().map(view).collect())
    }

    /// Without a library, or without a profile in it, a person is a newcomer and can still play.
    pub(super) fn profile(&self, name: &str) -> Profile {
        let profiles = self.saves.with(|store| store.profiles()).unwrap_or_default();
        profiles.into_iter().find(|it| it.is_called(name)).unwrap_or_else(|| Profile::named(name))
    }

    pub fn player(&self, name: String) -> Result<PlayerView, Fault> {
        Ok(show(self.profile(&name)))
    }

    pub fn players(&self) -> Result<Vec<PlayerView>, Fault> {
        Ok(self.saves.with(|store| store.profiles())?.into_iter().map(show).collect())
    }

    pub fn record_of(&self, name: String) -> Result<PlayerRecord, Fault> {
        Ok(self.saves.with(|store| store.record_of(&name))?)
    }

    pub fn save_player(&self, was: Option<String>, settings: PlayerSettings) -> Result<(), Fault> {
        check(&settings)?;
        let name = settings.name.trim().to_owned();
        let save = |profiles: &mut Vec<Profile>| {
            let is_own = |it: &Profile| was.as_ref().is_some_and(|was| it.is_called(was));
            if profiles.iter().any(|it| it.is_called(&name) && !is_own(it)) {
                return Err(Fault::PlayerExists { name });
            }
            let own = Profile::among(profiles, was.as_ref().unwrap_or(&name));
            own.ok_or(Fault::TooManyPlayers { most: Profile::MOST as u32 })?.settings =
                PlayerSettings { name, ..settings };
            Ok(())
        };
        self.saves.with(|store| store.change_profiles(save))?
    }

    pub fn remove_player(&self, name: String) -> Result<(), Fault> {
        let remove = |profiles: &mut Vec<Profile>| profiles.retain(|it| !it.is_called(&name));
        Ok(self.saves.with(|store| store.change_profiles(remove))?)
    }

    pub fn whats_next(&self, player: String, day: u32) -> Result<WhatsNext, Fault> {
        let (profile, daily) = (self.profile(&player), sixfold_puzzles::daily(day));
        Ok(WhatsNext {
            challenge: ladder::next(&profile, ladder::latest_family(&profile)),
            daily: puzzles::aim_of(&daily),
            daily_solved: profile.puzzles.get(&daily.id) == Some(&true),
        })
    }

    pub fn start_challenge(
        &mut self,
        player: String,
        challenge: Challenge,
    ) -> Result<TableView, Fault> {
        self.start(ladder::start(&player, challenge).ok_or(Fault::NotAllowed)?)
    }

    pub fn afterword(&self) -> Result<Option<Afterword>, Fault> {
        let Some(table) = &self.table else { return Err(Fault::NoTable) };
        let Some(id) = table.match_id() else { return Ok(None) };
        let stake = self.saves.with(|store| store.stake(MatchId(id)))?;
        let (seats, board) = (table.table().replay().seats(), table.table().position().board());
        let is_person = |army: &Army| seats[army.index()].level.is_none();
        let next = match board.armies().filter(is_person).collect::<Vec<_>>()[..] {
            [alone] => profile_name(seats, alone),
            _ => None,
        };
        let family = Family::of(board.id());
        let next = next.map(|name| (name.into(), ladder::next(&self.profile(name), family)));
        let stake = stake.filter(|stake| stake.settled);
        Ok(stake.map(|it| Afterword { unrated: it.unrated, changes: it.changes, next }))
    }

    /// Play goes on whether or not this can be saved.
    pub(super) fn note_aid(&self, id: Option<u32>, aid: Unrated) {
        let note = |id| self.saves.with(|store| stake::note_aid(store, MatchId(id), aid));
        if let Some(Err(error)) = id.map(note) {
            tracing::warn!("a match may be rated although it was aided: {error}");
        }
    }
}
