//! Matches that travel as links.

use sixfold_pgn::link::{self, ByLink};
use sixfold_store::{MatchId, Reception, Slot, StoreError};
use sixfold_table::{History, Table};

use super::types::*;
use crate::{Fault, Service, estimate_percentages, show};

impl Service {
    pub fn start_by_link(&mut self, start: Start, friends: Vec<Army>) -> Result<TableView, Fault> {
        let mut start = start.untimed();
        // A start that is refused makes no player.
        Table::new(start.clone(), |_| Vec::new())?;
        let is_here =
            |army: &Army| start.seats[army.index()].is_person() && !friends.contains(army);
        let armies: Vec<_> = start.board.board().armies().filter(is_here).collect();
        let mut own: Vec<_> = armies.iter().map(|army| start.seats[army.index()].clone()).collect();
        self.saves.with(|store| store.seat_people(&mut own))?;
        start.seats.iter_mut().filter(|seat| seat.is_person()).for_each(|seat| seat.id = None);
        armies.iter().zip(own).for_each(|(army, seat)| start.seats[army.index()] = seat);
        let slot = Slot::for_links(&ByLink { armies, ..ByLink::default() });
        Ok(self.seat(Table::new(start, estimate_percentages)?, slot))
    }

    /// None once those here are out, and have said so.
    fn link_match(&self, id: MatchId) -> Result<Option<LinkMatch>, Fault> {
        let (record, slot) = self.saves.with(|store| store.load(id))?;
        let by_link = slot.by_link().unwrap_or_default();
        let unsent = by_link.is_unsent(record.events.len());
        let (replay, history) = History::of(record)?;
        let plays = by_link.armies.iter().any(|&army| replay.position().is_active(army));
        Ok((plays || unsent).then(|| LinkMatch {
            id: id.0,
            seats: replay.seats().to_vec(),
            yours: by_link.armies,
            unsent,
            scene: show::scene(replay.position(), history.entries()),
        }))
    }

    /// A match that cannot be read is left to the library, which says why.
    pub fn link_matches(&self) -> Result<Vec<LinkMatch>, Fault> {
        let ids = self.saves.with(|store| store.open_by_link())?;
        Ok(ids.into_iter().filter_map(|id| self.link_match(id).ok().flatten()).collect())
    }

    pub fn match_link(&self, id: u32) -> Result<String, Fault> {
        Ok(link::write(&self.saves.with(|store| store.document(MatchId(id)))?)?)
    }

    pub fn receive_link(&mut self, message: String, trusted: bool) -> Result<ReceivedLink, Fault> {
        let link = link::read(&message)?;
        let (id, reception) = self.saves.with(|store| store.receive_link(&link, trusted))?;
        if reception == Reception::Continued {
            self.close_table();
            self.study.studied.take_if(|studied| studied.id == id.0);
        }
        let by_link = self.saves.with(|store| store.load(id))?.1.by_link().is_some();
        Ok(ReceivedLink { id: id.0, reception, by_link })
    }

    pub fn take_link_seat(&mut self, army: Army, name: String) -> Result<TableView, Fault> {
        let running = self.open_table()?;
        let seat = running.table().replay().seats().get(army.index());
        let is_free = running.by_link.is_some() && seat.is_some_and(Seat::is_person);
        let id = running.match_id().filter(|_| is_free).ok_or(Fault::NotAllowed)?;
        Seat::person(name.trim()).check()?;
        self.saves.with(|store| store.take_link_seat(MatchId(id), army, name.trim()))?;
        self.open(id)
    }

    pub fn mark_link_sent(&mut self) -> Result<(), Fault> {
        let now = self.now;
        let running = self.open_table()?;
        let events = running.table().replay().record().events.len();
        running.by_link.as_mut().ok_or(Fault::NotAllowed)?.sent = Some(events);
        running.adjust(Table::touch, now);
        Ok(self.save_by_link()?)
    }

    pub(super) fn act_by_link(&mut self, command: Command) -> Result<(), Fault> {
        let now = self.now;
        let running = self.open_table()?;
        let before = running.by_link.clone();
        running.act_by_link(command, now)?;
        if running.by_link != before {
            self.save_by_link()?;
        }
        Ok(())
    }

    fn save_by_link(&self) -> Result<(), StoreError> {
        let saved = self.table.as_ref().and_then(|it| it.match_id().zip(it.by_link.as_ref()));
        saved.map_or(Ok(()), |(id, by_link)| {
            self.saves.with(|it| it.set_by_link(MatchId(id), by_link))
        })
    }
}
