//! A verdict on a move, as it crosses from a thinker and as it is saved. The serde forms here are
//! part of the library's format.

use serde::{Deserialize, Serialize};
use sixfold_ai::{
    Flaw, Line, Merit, Sequel,
    review::{self, Verdict},
};
use sixfold_board::{Army, Board};
use sixfold_notation::{parse_move, write_move, write_position};
use sixfold_rules::{Game, Position, Victory};
use sixfold_store::Mistake;

use super::view::{MoveVerdict, Reproach, Slip};
use crate::line::{PASS, line_view};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedLine {
    moves: Vec<String>,
    score: i32,
    mate: Option<i32>,
}

impl SavedLine {
    fn of(board: &Board, line: &Line) -> Self {
        let text = |played: &Option<_>| played.map_or(PASS.into(), |it| write_move(board, it));
        Self { moves: line.moves.iter().map(text).collect(), score: line.score, mate: line.mate }
    }

    fn sequel(&self, game: &Game) -> Sequel {
        let board = game.position().board();
        let moves = self.moves.iter().map(|text| parse_move(board, text).ok()).collect();
        Sequel::of(game, &Line { moves, score: self.score, mate: self.mate })
    }
}

/// Its reason is read off the lines whenever it is shown. Library format 2 also stored one, as
/// `flaw`, which is ignored since it may not be true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Shortfall {
    slip: Slip,
    line: SavedLine,
    better: SavedLine,
}

impl Shortfall {
    fn view(&self, game: &Game) -> Reproach {
        let (played, best) = (self.line.sequel(game), self.better.sequel(game));
        Reproach {
            slip: self.slip,
            flaw: Flaw::of(&played, &best),
            better_merit: Merit::of(&best),
            line: line_view(game.position(), &played.line()),
            better: line_view(game.position(), &best.line()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judged {
    pub(super) step: u32,
    pub(super) played: String,
    pub(super) loss: u8,
    pub(super) about_as_good: bool,
    before: Vec<u8>,
    after: Vec<u8>,
    score: i32,
    mate: Option<i32>,
    turning_point: bool,
    shortfall: Option<Shortfall>,
}

/// Among more than two armies, mending the point after one army's slip for the next army's could
/// give the first its loss back. That share goes to the next army instead.
fn keep_down(point: &mut [u8], slip: &MoveVerdict, next: Army) {
    let Some(&fell_to) = slip.after.get(slip.army.index()) else { return };
    if let Ok([own, heir]) = point.get_disjoint_mut([slip.army.index(), next.index()]) {
        let regained = own.saturating_sub(fell_to);
        (*own, *heir) = (*own - regained, heir.saturating_add(regained));
    }
}

impl Judged {
    pub(crate) fn new(board: &Board, step: u32, played: String, verdict: Verdict) -> Self {
        let shortfall = |slip| Shortfall {
            slip: match slip {
                review::Slip::Inaccuracy => Slip::Inaccuracy,
                review::Slip::Mistake => Slip::Mistake,
                review::Slip::Blunder => Slip::Blunder,
            },
            line: SavedLine::of(board, &verdict.line),
            better: SavedLine::of(board, &verdict.better),
        };
        Self {
            step,
            played,
            loss: verdict.loss,
            about_as_good: verdict.is_about_as_good(),
            score: verdict.line.score,
            mate: verdict.line.mate,
            turning_point: verdict.turning_point,
            shortfall: verdict.slip.map(shortfall),
            before: verdict.before,
            after: verdict.after,
        }
    }

    /// A mistake or a blunder, as a puzzle. `position` is the one before the move.
    pub(super) fn as_mistake(&self, position: &Position) -> Option<Mistake> {
        let shortfall = self.shortfall.as_ref().filter(|it| it.slip != Slip::Inaccuracy)?;
        let mut options = position.options();
        // A position's text has no points, and a race turns on them.
        if options.victory == Victory::Points {
            let points = position.board().armies().map(|army| position.points(army).to_string());
            options.points = points.collect::<Vec<_>>().join(",").parse().ok();
        }
        Some(Mistake {
            id: format!("own-{:016x}", position.key()),
            position: write_position(position),
            options,
            played: self.played.clone(),
            best: shortfall.better.moves.first()?.clone(),
        })
    }

    /// `game` stands before the move, and `latest` is the verdict on the move before.
    pub(super) fn view(&self, game: &Game, latest: Option<&MoveVerdict>) -> MoveVerdict {
        let position = game.position();
        let latest = latest.filter(|latest| latest.step + 1 == self.step);
        let mut before = latest.map_or(&self.before, |latest| &latest.after).clone();
        if self.shortfall.is_some() {
            review::mend_chart(&mut before, &self.before, position.turn());
            if let Some(slip) = latest.filter(|latest| latest.reproach.is_some()) {
                keep_down(&mut before, slip, position.turn());
            }
        }
        MoveVerdict {
            step: self.step,
            army: position.turn(),
            before,
            after: self.after.clone(),
            score: self.score,
            mate: self.mate,
            turning_point: self.turning_point,
            reproach: self.shortfall.as_ref().map(|shortfall| shortfall.view(game)),
        }
    }
}
