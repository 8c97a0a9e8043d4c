//! Positions with few pieces: a match's position is thinned out, and what is left then wanders.

use std::ops::RangeInclusive;

use fastrand::Rng;
use sixfold_ai::danger::{can_be_won, loses_piece};
use sixfold_board::{Army, Cell};
use sixfold_rules::{Move, Options, Position, Role, with_state};

use sixfold_puzzles::step::after;

const PIECES: [Role; 7] =
    [Role::Queen, Role::Rook, Role::Rook, Role::Bishop, Role::Bishop, Role::Knight, Role::Knight];
/// What each army keeps besides its king: other pieces, and pawns.
const KEPT_BY_TWO: [RangeInclusive<usize>; 2] = [2..=3, 2..=3];
const KEPT_BY_MORE: [RangeInclusive<usize>; 2] = [2..=3, 1..=2];
/// The armies that stay on a large board.
const ARMIES: RangeInclusive<usize> = 2..=4;
/// A wandering army plays the keenest of so many random moves.
const MOVES_WEIGHED: usize = 5;
/// A flight is as keen as an attack on so many cells beside a king.
const FLIGHT: usize = 3;
/// Only one in so many moves of kings and pawns is weighed, so that they stay about at home.
const SLOW_MOVE_IN: u8 = 5;

/// Every army keeps the same kinds of piece, so that none is far ahead. None if the result is no
/// valid position.
pub fn thinned(position: &Position, random: &mut Rng) -> Option<Position> {
    let kept = if position.board().is_multiplayer() { KEPT_BY_MORE } else { KEPT_BY_TWO };
    let [pieces, pawns] = kept.map(|range| random.usize(range));
    let roles = [random.choose_multiple(PIECES, pieces), vec![Role::Pawn; pawns], vec![Role::King]];
    let count = random.usize(ARMIES);
    let armies: Vec<Army> = random.choose_multiple(position.active_armies(), count);

    let (mut setup, mut spare) = (position.to_setup(), position.pieces());
    random.shuffle(&mut spare);
    // The pawns that shelter a king make for mates as they happen in matches.
    spare.sort_by_key(|&(cell, piece)| !(piece.role == Role::Pawn && is_by_a_king(position, cell)));
    setup.pieces.clear();
    for &army in &armies {
        for role in roles.concat() {
            let place = spare.iter().position(|(_, it)| it.army == Some(army) && it.role == role);
            setup.pieces.extend(place.map(|place| spare.remove(place)));
        }
    }
    (setup.turn, setup.castling, setup.marks) = (armies[0], Vec::new(), Vec::new());
    Position::new(&setup, Options::default()).ok()
}

/// The position after a calm move that tends towards the next army's king. No search is needed,
/// and since threats are often overlooked, mates and forks come up far oftener than in play.
pub fn wandered(position: &Position, random: &mut Rng) -> Option<Position> {
    let role_of = |legal: &Move| position.piece_at(legal.from()).map_or(Role::Pawn, |it| it.role);
    let mut moves = position.legal_moves();
    moves.retain(|legal| {
        let is_slow = matches!(role_of(legal), Role::King | Role::Pawn);
        let is_quiet = position.captured_by(*legal).is_none() && legal.promotion().is_none();
        is_quiet && (!is_slow || random.u8(..SLOW_MOVE_IN) == 0)
    });
    random.shuffle(&mut moves);
    let keenness = |legal: &Move| {
        let pressure = with_state!(position.engine(), state => {
            let king = state.king(state.next_after(state.turn()));
            let attacked = state.attacks(state.turn(), role_of(legal), legal.to());
            (attacked & state.tables().cell(king).king_steps).into_iter().count()
        });
        pressure + if can_be_won(position, legal.from()) { FLIGHT } else { 0 }
    };
    let calm = |legal| {
        let next = after(position, legal).filter(|next| next.falls().is_empty())?;
        let checks = next.active_armies().any(|army| next.is_in_check(army));
        (!checks && !loses_piece(position, legal)).then_some((legal, next))
    };
    let weighed = moves.into_iter().filter_map(calm).take(MOVES_WEIGHED);
    weighed.max_by_key(|(legal, _)| keenness(legal)).map(|(_, next)| next)
}

fn is_by_a_king(position: &Position, cell: Cell) -> bool {
    let mut kings = position.active_armies().filter_map(|army| position.king(army));
    with_state!(position.engine(), state => {
        kings.any(|king| state.tables().cell(king).king_steps.contains(cell))
    })
}
