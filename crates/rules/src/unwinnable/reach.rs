//! Every cell where each piece could ever stand, erring towards too many.
//!
//! It starts by supposing that nothing moves and nothing is captured, and gives up each
//! supposition that some move would break, until no move breaks any. What is left then holds after
//! every legal sequence. A piece that still neither moves nor is captured is a *wall*.

use sixfold_board::Army;

use super::grid::{Cells, HOME_RANKS, ahead, each, flood, steps};
use crate::{Role, engine::State};

/// The possible futures of one piece.
#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    pub army: Army,
    pub role: Role,
    start: Cells,
    /// Where it may stand. For a pawn, before it has captured or promoted.
    cells: Cells,
    /// Where a pawn may stand after a capture.
    strayed: Cells,
    /// Where a pawn may stand once promoted.
    pub promoted: Cells,
    mortal: bool,
}

impl Range {
    /// Where it may stand in its present role.
    pub fn unpromoted(&self) -> Cells {
        self.cells | self.strayed
    }

    pub fn anywhere(&self) -> Cells {
        self.unpromoted() | self.promoted
    }

    fn is_wall(&self) -> bool {
        !self.mortal && self.anywhere() == self.start
    }

    /// Since every line's cells are in the range already, first steps give all its attacks.
    pub fn threats(&self) -> Cells {
        steps(self.army, self.role, self.unpromoted()) | promoted_steps(self.army, self.promoted)
    }
}

fn promoted_steps(army: Army, from: Cells) -> Cells {
    if from == 0 { 0 } else { steps(army, Role::Queen, from) | steps(army, Role::Knight, from) }
}

/// What the ranges of one army add up to.
#[derive(Clone, Copy, Default)]
struct Side {
    /// Attacked by its walls, so closed to the enemy king for ever.
    guarded: Cells,
    /// Where a piece other than the king may stand.
    prey: Cells,
    /// Where it may capture.
    threats: Cells,
}

pub struct Reach {
    pub ranges: Vec<Range>,
    pub walls: Cells,
    sides: [Side; 2],
}

impl Reach {
    /// Works out the ranges, unless `give_up` says on the way that they have grown too wide.
    /// No en passant capture may be legal. Later ones, like castling and double steps, only
    /// reach cells that single steps and plain captures reach as well.
    pub fn of(state: &State<1>, give_up: impl Fn(&Self) -> bool) -> Option<Self> {
        let mut reach = Self::at_rest(state);
        while reach.widen() {
            if give_up(&reach) {
                return None;
            }
        }
        Some(reach)
    }

    /// Each piece on its present cell alone.
    pub fn at_rest(state: &State<1>) -> Self {
        let range = |cell: sixfold_board::Cell| {
            let (army, role, start) =
                (state.owner_at(cell)?, state.role_at(cell)?, 1 << cell.index());
            Some(Range { army, role, start, cells: start, strayed: 0, promoted: 0, mortal: false })
        };
        let mut ranges = Vec::with_capacity(state.occupied().len() as usize);
        ranges.extend(state.occupied().into_iter().filter_map(range));
        Self { ranges, walls: 0, sides: Default::default() }
    }

    /// Allows every move that the present suppositions allow, and says if that changed any.
    fn widen(&mut self) -> bool {
        self.sum_up();
        let mut changed = false;
        for index in 0..self.ranges.len() {
            let wider = self.widened(self.ranges[index]);
            changed |= wider != std::mem::replace(&mut self.ranges[index], wider);
        }
        changed
    }

    fn sum_up(&mut self) {
        (self.walls, self.sides) = Default::default();
        let mut king_threats = [0; 2];
        for range in &self.ranges {
            let (side, threats) = (&mut self.sides[range.army.index()], range.threats());
            if range.is_wall() {
                self.walls |= range.start;
                side.guarded |= threats;
            }
            if range.role == Role::King {
                king_threats[range.army.index()] = threats;
            } else {
                side.prey |= range.anywhere();
                side.threats |= threats;
            }
        }
        for (army, threats) in king_threats.into_iter().enumerate() {
            self.sides[army].threats |= threats & !self.sides[1 - army].guarded;
        }
    }

    fn widened(&self, mut range: Range) -> Range {
        let (army, role, open) = (range.army, range.role, !self.walls);
        let enemy = self.sides[1 - army.index()];
        let step = |from| steps(army, role, from);
        match role {
            Role::King => range.cells = flood(range.cells, open & !enemy.guarded, step),
            Role::Pawn => {
                let push = |from| ahead(army, from);
                let pushed = flood(range.cells, open & !self.barriers(&range), push);
                let captured = step(range.unpromoted()) & enemy.prey;
                let strayed = flood(range.strayed | captured, open, push);
                let promoted = range.promoted | (pushed | strayed) & HOME_RANKS;
                range.promoted = flood(promoted, open, |from| promoted_steps(army, from));
                (range.cells, range.strayed) = (pushed & !HOME_RANKS, strayed & !HOME_RANKS);
            }
            _ => range.cells = flood(range.cells, open, step),
        }
        range.mortal |= role != Role::King && range.anywhere() & enemy.threats != 0;
        range
    }

    /// The cells that a pawn cannot push onto, since a pawn ahead never leaves the file.
    fn barriers(&self, pawn: &Range) -> Cells {
        let path = flood(ahead(pawn.army, pawn.start), !0, |from| ahead(pawn.army, from));
        let stays = |other: &&Range| {
            other.start & path != 0
                && other.role == Role::Pawn
                && !other.mortal
                && other.strayed == 0
        };
        let barrier = |other: &Range| {
            if other.army != pawn.army {
                other.start
            } else if other.promoted == 0 {
                let furthest = |&cell: &Cells| ahead(pawn.army, cell) & other.cells == 0;
                each(other.cells).find(furthest).unwrap_or(0)
            } else {
                0
            }
        };
        self.ranges.iter().filter(stays).fold(0, |all, other| all | barrier(other))
    }

    /// Where the king of the army that is not `winner` may stand.
    pub fn hunted_king(&self, winner: Army) -> Cells {
        let king =
            self.ranges.iter().find(|range| range.role == Role::King && range.army != winner);
        king.map_or(0, Range::anywhere)
    }
}
