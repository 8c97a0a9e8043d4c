//! The thinking that a table in play asks for.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sixfold_ai::{Character, Level, Merit, Report, Request, Sequel, Style, accepts_draw};
use sixfold_board::Army;
use sixfold_notation::write_move;
use sixfold_rules::{Game, Move};
use sixfold_table::{Command, Seat};

use crate::{
    job::{Means, Task},
    show,
    view::Hint,
};

const HINT_TIME: Duration = Duration::from_millis(600);
const LAST_BRIEF_LEVEL: u8 = 6;

/// A move for the AI whose turn it is, or its claim of a draw.
#[derive(Serialize, Deserialize)]
pub struct FindMove {
    pub turn: u32,
    pub seat: Seat,
    pub nodes: Option<u64>,
    /// Its remaining time and its increment.
    pub clock: Option<(Duration, Duration)>,
    pub seed: u64,
}

/// What an AI does on its turn.
#[derive(Serialize, Deserialize)]
pub struct Decision {
    pub command: Command,
    /// Whether it would rather resign.
    pub hopeless: bool,
}

impl Task for FindMove {
    type Answer = Decision;

    const KIND: &str = "move";

    fn is_brief(&self) -> bool {
        self.seat.level <= Some(LAST_BRIEF_LEVEL) || self.nodes.is_some()
    }

    fn think(self, Means { engine, game, usual, stop }: Means) -> Option<Decision> {
        let Self { turn, seat, nodes, clock, seed } = self;
        let character = seat.character_id().and_then(|id| Character::with_id(id.as_str()));
        let level = character.map_or_else(|| level_of(&seat), Character::level);
        let mut request = Request { level, nodes, clock, seed, ..usual };
        if let Some(character) = character {
            request = character.colour(request, game.position());
        }
        let Report { best, hopeless, .. } = engine.search(game, &request, stop)?;
        Some(Decision { command: move_or_claim(game, best, turn), hopeless })
    }
}

fn level_of(seat: &Seat) -> Level {
    seat.rating.and_then(Level::rated).or_else(|| Level::new(seat.level?)).unwrap_or_default()
}

fn move_or_claim(game: &Game, best: Move, turn: u32) -> Command {
    let text = write_move(game.position().board(), best);
    let claimable_now = !game.claims().is_empty();
    let claimable = claimable_now || !game.claims_after(best).is_empty();
    if claimable && accepts_draw(game, game.position().turn()) {
        Command::Claim { with: (!claimable_now).then_some(text), turn }
    } else {
        Command::Move { text, turn }
    }
}

/// Whether an AI accepts the draw on offer.
#[derive(Serialize, Deserialize)]
pub struct WeighDraw {
    pub army: Army,
}

impl Task for WeighDraw {
    type Answer = bool;

    const KIND: &str = "draw";

    fn is_brief(&self) -> bool {
        true
    }

    fn think(self, means: Means) -> Option<bool> {
        Some(accepts_draw(means.game, self.army))
    }
}

/// A good move for the army to move.
#[derive(Serialize, Deserialize)]
pub struct FindHint {
    pub turn: u32,
}

impl Task for FindHint {
    type Answer = Hint;

    const KIND: &str = "hint";

    fn is_brief(&self) -> bool {
        true
    }

    fn think(self, Means { engine, game, usual, stop }: Means) -> Option<Hint> {
        // A person who follows the hints should get as lively a match as the usual AI gives.
        let style = Some(Style::usual(game.position(), Level::default()));
        let request =
            Request { level: Level::FULL, movetime: Some(HINT_TIME), lines: 1, style, ..usual };
        let Report { best, lines, .. } = engine.search(game, &request, stop)?;
        let merit = Merit::of(&Sequel::of(game, lines.first()?));
        Some(Hint { merit, ..show::hint(game.position(), best, self.turn) })
    }
}
