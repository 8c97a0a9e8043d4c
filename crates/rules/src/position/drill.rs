//! Pieces that move with no king to guard, as a beginner first meets them.

use sixfold_board::Cell;

use super::Position;
use crate::{Move, Options, Role, Setup, engine::State, with_state};

/// A board on which any army may lack a king. Nobody is ever in check, and nobody falls.
#[derive(Clone)]
pub struct Drill(Position);

impl Drill {
    /// Nothing is checked, so the set-up must not come from outside.
    pub fn new(setup: &Setup) -> Self {
        let mut position = Position::new_unchecked(setup, Options::default());
        with_state!(&mut position.state, state => state.activate_all());
        Self(position)
    }

    /// For its pieces, turn, captures and routes. Its legal moves and checks mean nothing.
    pub fn position(&self) -> &Position {
        &self.0
    }

    /// The moves of the army whose turn it is.
    pub fn moves(&self) -> Vec<Move> {
        with_state!(&self.0.state, state => moves(state))
    }

    /// Plays one of [`Self::moves`].
    pub fn play(&mut self, chosen: Move) {
        with_state!(&mut self.0.state, state => state.make(chosen));
    }

    /// Hands the turn to the next army.
    pub fn pass(&mut self) {
        with_state!(&mut self.0.state, state => state.make_pass());
    }
}

fn moves<const W: usize>(state: &State<W>) -> Vec<Move> {
    const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];
    let (army, mut moves) = (state.turn(), Vec::new());
    for from in state.of_army(army) {
        let Some(role) = state.role_at(from) else { continue };
        for to in targets(state, role, from) {
            if role == Role::Pawn && state.board().promotes(army, to) {
                moves.extend(PROMOTIONS.map(|role| Move::new(from, to).promoting_to(role)));
            } else {
                moves.push(Move::new(from, to));
            }
        }
    }
    moves
}

fn targets<const W: usize>(state: &State<W>, role: Role, from: Cell) -> Vec<Cell> {
    let army = state.turn();
    let is_empty = |cell: &Cell| !state.occupied().contains(*cell);
    let holds_enemy = |cell: &Cell| state.enemies_of(army).contains(*cell);
    let attacked = state.attacks(army, role, from).into_iter();
    if role != Role::Pawn {
        return attacked.filter(|to| is_empty(to) || holds_enemy(to)).collect();
    }
    let is_marked = |cell: &Cell| is_empty(cell) && state.marks().any(|(_, mark)| mark == *cell);
    let pawn = state.board().pawn_moves(army, from);
    let steps = [pawn.step, pawn.double_step].into_iter().flatten().take_while(is_empty);
    steps.chain(attacked.filter(|to| holds_enemy(to) || is_marked(to))).collect()
}
