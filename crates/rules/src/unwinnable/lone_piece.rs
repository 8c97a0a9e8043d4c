//! A king and one knight or bishop against a bare king, on any board.

use sixfold_board::{Army, Cell};

use crate::{Options, Piece, Position, Reason, Role, Setup, engine::State};

/// Whether `winner` has only its king, or one knight or bishop besides against a bare king, with
/// no placing of those three pieces that is a mate.
pub fn is_insufficient<const W: usize>(state: &State<W>, winner: Army) -> bool {
    let others = state.occupied() & !state.of_role(Role::King);
    let Some(ours) = (others & state.of_army(winner)).first() else { return true };
    match state.role_at(ours) {
        Some(role @ (Role::Knight | Role::Bishop)) if others.len() == 1 => !can_mate(state, role),
        _ => false,
    }
}

fn can_mate<const W: usize>(state: &State<W>, role: Role) -> bool {
    let (board, tables) = (state.board(), state.tables());
    let reach = |from| match role {
        Role::Knight => tables.cell(from).knight_leaps,
        _ => tables.cell(from).bishop_reach,
    };
    let is_mate = |prey: Cell, checker: Cell, king: Cell| {
        let piece = |role, army| Piece { role, army: Some(army) };
        let mut setup = Setup::empty(board);
        setup.pieces = vec![
            (prey, piece(Role::King, setup.turn)),
            (checker, piece(role, Army::CRIMSON)),
            (king, piece(Role::King, Army::CRIMSON)),
        ];
        Position::new(&setup, Options::default())
            .is_ok_and(|placed| placed.outcome().is_some_and(|end| end.reason == Reason::Checkmate))
    };
    board.cells().any(|prey| {
        reach(prey).into_iter().any(|checker| {
            // Few placings guard every way out, and only those are put to the rules.
            let ways_out = tables.cell(prey).king_steps & !reach(checker);
            let guards = |&king: &Cell| (ways_out & !tables.cell(king).king_steps).is_empty();
            board.cells().filter(guards).any(|king| is_mate(prey, checker, king))
        })
    })
}
