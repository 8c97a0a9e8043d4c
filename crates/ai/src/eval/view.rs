//! One army's view of a position, and what is worked out from it for other features to build on.

use sixfold_board::{Army, Cell};
use sixfold_rules::{
    Role,
    engine::{CellSet, State},
};

use super::terrain::{Spot, Terrain};

#[derive(Clone, Copy)]
pub struct Structure<const W: usize> {
    pub attacks: CellSet<W>,
    /// What a safe step would attack, on a two-army board.
    pub next_attacks: CellSet<W>,
    pub passed: CellSet<W>,
    /// Among several armies, it holds until a pawn comes to or leaves one of these cells.
    pub watched: CellSet<W>,
}

impl<const W: usize> Structure<W> {
    pub const NONE: Self = Self {
        attacks: CellSet::EMPTY,
        next_attacks: CellSet::EMPTY,
        passed: CellSet::EMPTY,
        watched: CellSet::FULL,
    };
}

/// How an army's pieces work together.
#[derive(Clone, Copy)]
pub struct Teamwork<const W: usize> {
    /// The cells attacked more than once.
    pub twice: CellSet<W>,
    /// The pieces that bear on the enemy king's zone, their menace, and their hits on its ring.
    pub besiegers: i32,
    pub menace: i32,
    pub hits: i32,
}

impl<const W: usize> Teamwork<W> {
    pub const NONE: Self = Self { twice: CellSet::EMPTY, besiegers: 0, menace: 0, hits: 0 };
}

/// The cells that pawns, knights, bishops, rooks and queens attack, then those of all with the king.
pub type Attacks<const W: usize> = [CellSet<W>; 6];
pub const ALL: usize = 5;

/// What an army's pieces do, whatever the others' do.
#[derive(Clone, Copy)]
pub struct Development<const W: usize> {
    pub attacks: Attacks<W>,
    pub force: i32,
    /// Kept on two-army boards alone.
    pub teamwork: Teamwork<W>,
    /// It holds until one of these cells changes, or the pawns' attacks on it do.
    pub watched: CellSet<W>,
}

impl<const W: usize> Development<W> {
    pub const NONE: Self = Self {
        attacks: [CellSet::EMPTY; 6],
        force: 0,
        teamwork: Teamwork::NONE,
        watched: CellSet::FULL,
    };
}

#[derive(Clone, Copy)]
pub struct View<'a, const W: usize> {
    pub state: &'a State<W>,
    pub terrain: &'a Terrain<W>,
    pub army: Army,
}

impl<const W: usize> View<'_, W> {
    #[inline(always)]
    pub fn spot(&self, cell: Cell) -> &Spot<W> {
        &self.terrain.spots(self.army)[cell.index()]
    }

    #[inline(always)]
    pub fn ours(&self, role: Role) -> CellSet<W> {
        self.state.of_army(self.army) & self.state.of_role(role)
    }
}
