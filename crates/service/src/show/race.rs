//! How a race to a target stands.

use sixfold_board::Army;
use sixfold_rules::{FALL_POINTS, Move, Position, Role, Victory};

use crate::view::{RaceView, Worth};

const CAPTURABLE: [Role; 5] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

pub(super) fn race(position: &Position) -> Option<RaceView> {
    if position.options().victory != Victory::Points || position.outcome().is_some() {
        return None;
    }
    let mover = position.turn();
    let mut about_to_win: Vec<_> =
        position.active_armies().filter(|&army| has_winning_capture(position, army)).collect();
    about_to_win.sort_by_key(|&army| army < mover);
    let mut enemies = position.active_armies().filter(|&it| !position.options().allied(mover, it));
    Some(RaceView {
        places: places(position),
        captures: CAPTURABLE.map(|role| Worth { role, points: role.points() }).into(),
        mate: FALL_POINTS,
        about_to_win,
        mate_would_win: enemies.any(|enemy| wins(position, mover, FALL_POINTS, Some(enemy))),
    })
}

/// By points, except that a team with no army left cannot be first.
fn places(position: &Position) -> Vec<u8> {
    let most = position.active_armies().map(|army| position.team_points(army)).max();
    let merit = |army| {
        let points = position.team_points(army);
        (Some(points) == most && position.team(army).any(|it| position.is_active(it)), points)
    };
    let armies = position.board().armies();
    let ahead_of = |army| armies.clone().filter(|&other| merit(other) > merit(army)).count();
    armies.clone().map(|army| 1 + ahead_of(army) as u8).collect()
}

/// Whether the army's team would lead with the target, given `gain` more and the fall of `felled`.
fn wins(position: &Position, army: Army, gain: u32, felled: Option<Army>) -> bool {
    let (points, options) = (position.team_points(army) + gain, position.options());
    let is_rival = |&other: &Army| !options.allied(army, other) && Some(other) != felled;
    points >= options.target
        && position.active_armies().filter(is_rival).all(|it| position.team_points(it) < points)
}

fn has_winning_capture(position: &Position, army: Army) -> bool {
    let is_mover = army == position.turn();
    let is_winning = |legal: Move| {
        let cell = if is_mover { position.captured_by(legal) } else { Some(legal.to()) };
        match cell.and_then(|cell| position.piece_at(cell)) {
            // Before any other army's turn comes, that king may have moved.
            Some(piece) if piece.role == Role::King => {
                is_mover && wins(position, army, FALL_POINTS, piece.army)
            }
            Some(piece) if piece.army != Some(army) => {
                wins(position, army, piece.role.points(), None)
            }
            _ => false,
        }
    };
    position.team_points(army) + FALL_POINTS >= position.options().target
        && position.moves_of(army).into_iter().any(is_winning)
}
