//! Players, opponents and ladders.

use std::slice;

use sixfold_store::{MatchId, Player, Profile, StoreError, Unrated};
use sixfold_table::Actor;

use super::types::*;
use crate::{
    Fault, Service,
    players::{ladder, opponents, rating_effect},
    puzzles::choice,
};

fn show(player: Option<Player>) -> PlayerView {
    let (id, profile, damaged) =
        player.map(|it| (Some(it.id), it.profile, it.damaged)).unwrap_or_default();
    PlayerView {
        id,
        unknown: profile.first_rating.is_none() && profile.standings.is_empty(),
        damaged,
        ladders: ladder::LADDERS.map(|(family, _)| ladder::view(&profile, family)).into(),
        next: ladder::next(&profile, ladder::latest_family(&profile)),
        puzzle_rating: choice::rating_of(&profile).mean,
        puzzles_solved: profile.puzzles.values().filter(|&&solved| solved).count() as u32,
        stars: profile.stars,
        settings: profile.settings,
    }
}

impl Experience {
    /// The rating that someone starts from who says so.
    pub fn rating(self) -> i16 {
        match self {
            Self::New => 200,
            Self::KnowsMoves => 600,
            Self::PlaysOften => 1450,
        }
    }
}

impl Service {
    pub fn cast(&self) -> Result<Vec<Seat>, Fault> {
        Ok(opponents::cast())
    }

    /// Without a library, a person is a newcomer and can still play.
    fn saved_player(&self, id: Option<&PlayerId>) -> Option<Player> {
        self.saves.with(|store| store.player(id)).ok().flatten()
    }

    pub(super) fn profile(&self, id: Option<&PlayerId>) -> Profile {
        self.saved_player(id).map(|player| player.profile).unwrap_or_default()
    }

    pub fn player(&self, id: Option<PlayerId>) -> Result<PlayerView, Fault> {
        Ok(show(self.saved_player(id.as_ref())))
    }

    pub fn players(&self) -> Result<Vec<PlayerView>, Fault> {
        Ok(self.saves.with(|store| store.players())?.into_iter().map(Some).map(show).collect())
    }

    pub fn own_records(&self) -> Result<Vec<PlayerRecord>, Fault> {
        let mut records = self.saves.with(|store| store.records())?;
        records.retain(|record| record.id.is_some());
        Ok(records)
    }

    pub fn save_player(
        &mut self,
        id: Option<PlayerId>,
        settings: PlayerSettings,
    ) -> Result<PlayerId, Fault> {
        settings.check()?;
        let id = self.saves.with(|store| store.save_player(id.as_ref(), settings))?;
        self.relabel_table();
        Ok(id)
    }

    pub fn introduce_player(
        &mut self,
        id: Option<PlayerId>,
        experience: Experience,
    ) -> Result<PlayerId, Fault> {
        let introduce = |profile: &mut Profile| {
            profile.first_rating = Some(experience.rating());
            profile.settings.help |= experience == Experience::New;
        };
        Ok(self.saves.with(|store| store.change_profile(id.as_ref(), introduce))?.id)
    }

    pub fn join_players(&mut self, kept: PlayerId, other: PlayerId) -> Result<(), Fault> {
        self.saves.with(|store| store.join_players(&kept, &other))?;
        self.relabel_table();
        Ok(())
    }

    pub fn remove_player(&self, id: PlayerId) -> Result<(), Fault> {
        Ok(self.saves.with(|store| store.remove_player(&id))?)
    }

    /// Shows the open match under its players' present names. One that cannot be looked up stays.
    fn relabel_table(&mut self) {
        let Self { table: Some(table), saves, now, .. } = self else { return };
        let relabel = |seat: &mut Seat| _ = saves.with(|it| it.relabel(slice::from_mut(seat)));
        table.adjust(|table| table.relabel(relabel), *now);
    }

    /// A new name for the seat's own player is no change of seat, and so costs the match nothing.
    pub(super) fn set_seat(&mut self, army: Army, mut seat: Seat) -> Result<(), Fault> {
        seat.check()?;
        self.open_table()?;
        match self.saves.with(|store| store.name_seat(&mut seat)) {
            Err(error @ StoreError::PlayerExists(_)) => return Err(error.into()),
            Err(error) => tracing::warn!("a seat's player is not known: {error}"),
            Ok(()) => self.relabel_table(),
        }
        let now = self.now;
        Ok(self.open_table()?.act(&Actor::Owner, Command::SetSeat { army, seat }, now)?)
    }

    pub fn suggestions(&self, player: Option<PlayerId>) -> Result<Vec<Suggestion>, Fault> {
        let profile = self.profile(player.as_ref());
        let built_in = BoardId::ALL.iter().map(|&board| (board, board.spec().armies().len()));
        let designed = (2..=Army::MAX).map(|armies| (BoardId::Designed, armies));
        let suggest = |(board, armies): (BoardId, usize)| {
            let rating = profile.strength_in(ladder::family_of(board).name()).mean;
            Suggestion { board, seats: opponents::suggested(rating, armies - 1) }
        };
        Ok(built_in.chain(designed).map(suggest).collect())
    }

    pub fn whats_next(&self, player: Option<PlayerId>, day: u32) -> Result<WhatsNext, Fault> {
        let profile = self.profile(player.as_ref());
        Ok(WhatsNext {
            challenge: ladder::next(&profile, ladder::latest_family(&profile)),
            daily_board: choice::daily_board(&profile, day),
            daily_solved: choice::is_daily_solved(&profile, day),
        })
    }

    pub fn start_challenge(
        &mut self,
        player: Option<PlayerId>,
        challenge: Challenge,
    ) -> Result<TableView, Fault> {
        let PlayerView { id, settings, .. } = self.player(player)?;
        let person = Seat { id, ..Seat::person(&settings.name) };
        self.start(ladder::start(person, &settings, challenge).ok_or(Fault::NotAllowed)?)
    }

    pub fn afterword(&self) -> Result<Option<Afterword>, Fault> {
        let Some(table) = &self.table else { return Err(Fault::NoTable) };
        let Some(id) = table.match_id() else { return Ok(None) };
        let effect = self.saves.with(|store| store.rating_effect(MatchId(id)))?;
        let Some(mut effect) = effect.filter(|effect| effect.settled) else { return Ok(None) };
        for change in effect.changes.iter_mut().filter(|change| change.player.is_some()) {
            if let Some(player) = self.saved_player(change.player.as_ref()) {
                change.name = player.profile.settings.name;
            }
        }
        let Start { seats, board, .. } = table.table().rematch();
        let alone = match seats.iter().filter(|seat| seat.is_person()).collect::<Vec<_>>()[..] {
            [Seat { id: Some(id), .. }] => self.saved_player(Some(id)),
            _ => None,
        };
        let next =
            alone.map(|it| (it.id, ladder::next(&it.profile, ladder::family_of(board.id()))));
        let (unrated, climbed) = (effect.unrated, effect.climbed);
        Ok(Some(Afterword { unrated, changes: effect.changes, climbed, next }))
    }

    /// Play goes on whether or not this can be saved.
    pub(super) fn note_aid(&self, id: Option<u32>, aid: Unrated) {
        let note = |id| self.saves.with(|store| rating_effect::note_aid(store, MatchId(id), aid));
        if let Some(Err(error)) = id.map(note) {
            tracing::warn!("a match may be rated although it was aided: {error}");
        }
    }
}
