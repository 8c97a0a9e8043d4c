//! The designer, and the designs in the library.

use sixfold_notation::{board_of, parse_setup};
use sixfold_store::MatchId;
use sixfold_table::Replay;

use super::{library::check_title, types::*};
use crate::{Fault, Later, Service, later::promise, show, study::Trialling};

/// More than anyone would look through.
const MOST_LISTED: usize = 200;

fn start_of(position: String, options: Options) -> Result<Replay, Fault> {
    let board = board_of(&position)?;
    let seats = vec![Seat::default(); board.armies().len()];
    Ok(Replay::new(Start { position: Some(position), options, ..Start::new(board, seats) })?)
}

impl Service {
    pub fn gallery(&self) -> Result<Vec<DesignCard>, Fault> {
        Ok(show::gallery())
    }

    pub fn saved_designs(&self) -> Result<Vec<DesignCard>, Fault> {
        let saved = self.saves.with(|store| store.designs(MOST_LISTED))?;
        let cards = saved.into_iter().filter_map(|(id, entry)| {
            let card = DesignCard::new(entry.title, entry.summary.position)?;
            Some(DesignCard { saved_id: Some(id.0), ..card })
        });
        Ok(cards.collect())
    }

    pub fn save_design(
        &self,
        title: String,
        position: String,
        replaces: Option<u32>,
    ) -> Result<u32, Fault> {
        check_title(&title)?;
        let replay = start_of(position, Options::default())?;
        Ok(self.saves.with(|store| store.save_design(&title, &replay, replaces.map(MatchId)))?.0)
    }

    pub fn open_drawing(&self, position: Option<String>) -> Result<DesignView, Fault> {
        let setup = position.as_deref().map(parse_setup).transpose()?;
        Ok(show::design_view(
            setup.as_ref().map_or_else(|| Drawing::usual(Shape::Grid, 2), Drawing::of),
        ))
    }

    pub fn draw(
        &self,
        drawing: Drawing,
        stroke: Option<Stroke>,
        for_all: bool,
    ) -> Result<DesignView, Fault> {
        Ok(show::design_view(match stroke {
            Some(stroke) => drawing.after(stroke, for_all),
            None => drawing,
        }))
    }

    pub fn try_design(&mut self, position: String, options: Options, seed: u32) -> Later<Trial> {
        let (promise, later) = promise();
        let begun = start_of(position, options).map(|replay| {
            self.study.trial = Some(Trialling::begin(&replay, seed, promise));
            later
        });
        begun.into()
    }
}
