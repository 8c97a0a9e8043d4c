//! The analysis board: replay, edit, engine and review.

use std::sync::Arc;

use sixfold_store::{MatchId, Slot, Unrated};
use sixfold_table::{Actor, Replay, Table};

use super::types::*;
use crate::{
    Fault, Later, Service, estimate_percentages,
    later::promise,
    library::card,
    study::{Deepening, Reviewing, StudiedMatch, Trying, saved_review},
};

impl Service {
    pub fn begin_analysis(&mut self, start: Start) -> Result<u32, Fault> {
        let nobody = Seat::default();
        let seats = vec![nobody; start.board.board().armies().len()];
        let replay = Replay::new(Start { seats, ..start.untimed() })?;
        Ok(self.saves.with(|store| store.begin_analysis(&replay))?.0)
    }

    pub(super) fn studied(&mut self, id: u32) -> Result<&mut StudiedMatch, Fault> {
        let studied = match self.study.studied.take().filter(|studied| studied.id == id) {
            Some(studied) => studied,
            None => StudiedMatch::of(id, self.saves.with(|store| store.document(MatchId(id)))?)?,
        };
        Ok(self.study.studied.insert(studied))
    }

    /// Reads the match again. Its edits can still be undone unless something else has changed it.
    fn studied_afresh(&mut self, id: u32) -> Result<&mut StudiedMatch, Fault> {
        let document = self.saves.with(|store| store.document(MatchId(id)))?;
        let known = self
            .study
            .studied
            .take()
            .filter(|studied| studied.id == id && studied.holds(&document));
        Ok(self.study.studied.insert(known.map_or_else(|| StudiedMatch::of(id, document), Ok)?))
    }

    fn replay_view(&mut self, id: u32) -> Result<ReplayView, Fault> {
        let entry = self.saves.with(|store| store.entry(MatchId(id)))?;
        self.studied(id)?.view(card(entry))
    }

    pub fn open_replay(&mut self, id: u32) -> Result<ReplayView, Fault> {
        self.studied_afresh(id)?;
        self.replay_view(id)
    }

    pub fn replay_frame(
        &mut self,
        id: u32,
        path: Vec<u32>,
        beyond: Vec<String>,
    ) -> Result<ReplayFrame, Fault> {
        self.studied(id)?.frame(path, &beyond)
    }

    pub fn edit_replay(&mut self, id: u32, path: Vec<u32>, edit: Edit) -> Result<Edited, Fault> {
        let (saves, shown) = (self.saves.clone(), self.studied(id)?.timeline.clone());
        let studied = self.studied_afresh(id)?;
        let (path, edited) = studied.edit(path, edit, &saves)?;
        let (frame, has_new_timeline) =
            (studied.frame(path, &[])?, !Arc::ptr_eq(&shown, &studied.timeline));
        if has_new_timeline {
            self.cancel_review()?;
        }
        let view = (edited || has_new_timeline).then(|| self.replay_view(id)).transpose()?;
        Ok(Edited { view, frame })
    }

    pub fn play_from_here(
        &mut self,
        id: u32,
        path: Vec<u32>,
        seats: Vec<Seat>,
    ) -> Result<TableView, Fault> {
        let mut table = Table::open(self.studied(id)?.tryout(&path)?, estimate_percentages)?;
        for (army, seat) in table.position().board().armies().zip(seats) {
            if table.replay().seats()[army.index()] != seat {
                table.act(&Actor::Owner, Command::SetSeat { army, seat }, self.now)?;
            }
        }
        table.act(&Actor::Owner, Command::PauseAi { paused: false }, self.now)?;
        // Taking a seat is not yet worth a copy. The first save stores all of the record.
        table.mark_saved();
        Ok(self.seat(table, Slot::tryout()))
    }

    pub fn start_engine(
        &mut self,
        id: u32,
        path: Vec<u32>,
        lines: u8,
        search: u32,
    ) -> Result<(), Fault> {
        self.stop_engine()?;
        self.note_aid(Some(id), Unrated::Hint);
        let (_, replay) = self.studied(id)?.playable(&path)?;
        self.study.engine = Some(Deepening::begin(replay, lines, search));
        Ok(())
    }

    pub fn stop_engine(&mut self) -> Result<(), Fault> {
        self.study.engine = None;
        Ok(())
    }

    pub fn saved_review(&mut self, id: u32) -> Result<Review, Fault> {
        let saves = self.saves.clone();
        saved_review(self.studied(id)?, &saves)
    }

    pub fn review_match(&mut self, id: u32) -> Later<Review> {
        self.note_aid(Some(id), Unrated::Hint);
        let begun = self.cancel_review().and_then(|()| {
            let ((promise, later), saves) = (promise(), self.saves.clone());
            self.study.review = Reviewing::begin(self.studied(id)?, promise, &saves)?;
            Ok(later)
        });
        begun.into()
    }

    pub fn cancel_review(&mut self) -> Result<(), Fault> {
        if let Some(review) = self.study.review.take() {
            review.cancel(&self.saves);
        }
        Ok(())
    }

    pub fn try_move(&mut self, id: u32, step: u32, text: String) -> Later<Attempt> {
        let (promise, later) = promise();
        let begun =
            self.studied(id).and_then(|studied| Trying::begin(studied, step, &text, promise));
        let later = begun.map(|attempt| {
            self.study.attempt = Some(attempt);
            later
        });
        later.into()
    }
}
