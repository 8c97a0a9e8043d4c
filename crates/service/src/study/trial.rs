//! One quick match between AIs, of the many that tell whether a design is fair.

use serde::{Deserialize, Serialize};
use sixfold_ai::{Level, Request};
use sixfold_board::Army;
use sixfold_table::Replay;
use specta::Type;

use crate::{
    Fault, Finding, Job,
    job::{Asked, Means, Task},
    later::Promise,
    view::wire,
};

/// It errs enough for the matches to differ, and plays one in about a second on a phone.
const LEVEL: u8 = 2;
/// A match that lasts longer counts as drawn.
const MOST_ROUNDS: u32 = 200;

wire! {
    pub struct Trial {
        /// Empty for a draw.
        pub winners: Vec<Army>,
        pub rounds: u32,
    }
}

#[derive(Serialize, Deserialize)]
pub struct PlayOut {
    seed: u32,
}

impl Task for PlayOut {
    type Answer = Trial;

    const KIND: &str = "play-out";

    fn is_brief(&self) -> bool {
        false
    }

    fn think(self, Means { engine, game, usual, stop }: Means) -> Option<Trial> {
        let request = Request { level: Level::new(LEVEL)?, seed: self.seed.into(), ..usual };
        let mut game = sixfold_rules::Game::new(game.position().clone());
        while game.position().round() < MOST_ROUNDS
            && !stop.is_set()
            && let Some(report) = engine.search(&game, &request, stop)
        {
            game.play(report.best).ok()?;
        }
        let winners = game.outcome().map(|outcome| outcome.winners.clone()).unwrap_or_default();
        Some(Trial { winners, rounds: game.position().round() })
    }
}

pub struct Trialling {
    asked: Asked<PlayOut>,
    promise: Promise<Trial>,
}

impl Trialling {
    pub fn begin(start: &Replay, seed: u32, promise: Promise<Trial>) -> Self {
        Self { asked: Asked::new(start, PlayOut { seed }), promise }
    }

    pub fn wanted(&self) -> &Job {
        &self.asked.job
    }

    pub fn answer(self, finding: Finding) {
        self.promise.keep(self.asked.answer(finding).ok_or(Fault::SearchFailed));
    }
}
