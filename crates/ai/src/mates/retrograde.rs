//! Works back from the mates, for all of the prey's cells at once.
//!
//! A *formation* is a placing of the hunters. On their turn the prey is not in check, so it stands
//! in nobody's way, and their moves depend on the formation alone.

use std::mem;

use sixfold_board::{Board, Cell};
use sixfold_rules::{
    Role,
    engine::{CellSet, Tables},
};

use super::{Ending, Mates, Work};

const FORMATIONS_AT_A_TIME: usize = 256;

/// The cells along one line in one direction, the nearest first.
struct Ray {
    is_diagonal: bool,
    cells: Vec<Cell>,
}

fn rays(board: &Board) -> Vec<Vec<Ray>> {
    let mut rays: Vec<Vec<Ray>> = board.cells().map(|_| Vec::new()).collect();
    for line in board.lines() {
        for way in [line.cells().to_vec(), line.cells().iter().rev().copied().collect()] {
            for (place, from) in way.iter().enumerate() {
                let behind = if line.is_closed() { &way[..place] } else { &[] };
                let cells = [&way[place + 1..], behind].concat();
                rays[from.index()].push(Ray { is_diagonal: line.is_diagonal(), cells });
            }
        }
    }
    rays
}

/// Sets of the prey's cells, for one formation.
#[derive(Clone, Copy)]
struct Known<const W: usize> {
    /// Attacked, or held by a frozen piece.
    barred: CellSet<W>,
    /// The hunters win if they are to move.
    won: CellSet<W>,
    /// Those of `won` whose neighbours have yet to be looked at.
    newly_won: CellSet<W>,
}

/// A hunter, and what a step to the next cell adds to the formation's index.
#[derive(Clone, Copy)]
struct Hunter {
    role: Role,
    stride: usize,
}

pub struct Retrograde<const W: usize> {
    tables: &'static Tables<W>,
    rays: Vec<Vec<Ray>>,
    hunters: Vec<Hunter>,
    frozen: CellSet<W>,
    formations: usize,
    known: Vec<Known<W>>,
    fates: Vec<u8>,
    /// What `fates` gets for the losses that are being found.
    fate: u8,
    /// The formations with `newly_won` cells.
    won: Vec<usize>,
    /// Losses that have just been found, and those that are being traced back.
    lost: Vec<(usize, CellSet<W>)>,
    tracing: Vec<(usize, CellSet<W>)>,
}

impl<const W: usize> Retrograde<W> {
    pub fn new(ending: &Ending) -> Self {
        let (board, count) = (ending.board.board(), ending.hunters.len() as u32);
        let cells = board.cells().len();
        let hunter = |(&role, place)| Hunter { role, stride: cells.pow(place) };
        Self {
            tables: Tables::of(board),
            rays: rays(board),
            hunters: ending.hunters.iter().zip((0..count).rev()).map(hunter).collect(),
            frozen: ending.frozen.iter().copied().collect(),
            formations: cells.pow(count),
            known: Vec::with_capacity(cells.pow(count)),
            fates: vec![0; cells.pow(count + 1)],
            fate: 1,
            won: Vec::new(),
            lost: Vec::new(),
            tracing: Vec::new(),
        }
    }

    fn cell_of(&self, hunter: Hunter, formation: usize) -> Cell {
        Cell::from_index(formation / hunter.stride % self.rays.len())
    }

    fn occupied(&self, formation: usize) -> CellSet<W> {
        let cells = self.hunters.iter().map(|&hunter| self.cell_of(hunter, formation));
        cells.collect::<CellSet<W>>() | self.frozen
    }

    fn attacks(&self, role: Role, from: Cell, occupied: CellSet<W>) -> CellSet<W> {
        let follows = |ray: &&Ray| role == Role::Queen || ray.is_diagonal == (role == Role::Bishop);
        let seen = |ray: &Ray| {
            let blocker = ray.cells.iter().position(|&cell| occupied.contains(cell));
            ray.cells.iter().take(blocker.map_or(usize::MAX, |it| it + 1)).copied().collect()
        };
        match role {
            Role::King => self.tables.cell(from).king_steps,
            Role::Knight => self.tables.cell(from).knight_leaps,
            _ => (self.rays[from.index()].iter().filter(follows).map(seen))
                .fold(CellSet::EMPTY, |all, cells: CellSet<W>| all | cells),
        }
    }

    /// Adds the next formation, with its mates.
    fn survey(&mut self) {
        let formation = self.known.len();
        let occupied = self.occupied(formation);
        let attacks = |&it: &Hunter| self.attacks(it.role, self.cell_of(it, formation), occupied);
        let barred = self.hunters.iter().map(attacks).fold(self.frozen, |all, it| all | it);
        self.known.push(Known { barred, won: CellSet::EMPTY, newly_won: CellSet::EMPTY });
        if (occupied ^ self.frozen).len() as usize == self.hunters.len() {
            // Only among more than two armies does a stalemated one fall.
            let board = self.tables.board;
            let falls = if board.is_multiplayer() { board.cells().collect() } else { barred };
            self.note_losses(formation, falls);
        }
    }

    /// The prey loses on those of the cells from which no step escapes.
    fn note_losses(&mut self, formation: usize, among: CellSet<W>) {
        let Known { barred, won, .. } = self.known[formation];
        let by_king = self.tables.cell(self.cell_of(self.hunters[0], formation)).king_steps;
        let mut lost = CellSet::EMPTY;
        for prey in among & !(self.occupied(formation) | by_king) {
            let fate = &mut self.fates[formation * self.rays.len() + prey.index()];
            if (self.tables.cell(prey).king_steps & !(barred | won)).is_empty() && *fate == 0 {
                *fate = self.fate;
                lost |= CellSet::of(prey);
            }
        }
        if lost.any() {
            self.lost.push((formation, lost));
        }
    }

    /// The hunters win wherever one move leads to a loss. Every move of theirs can be taken back.
    fn trace_back(&mut self, formation: usize, lost: CellSet<W>) {
        let occupied = self.occupied(formation);
        for place in 0..self.hunters.len() {
            let hunter = self.hunters[place];
            let cell = self.cell_of(hunter, formation);
            for origin in self.attacks(hunter.role, cell, occupied) & !occupied {
                let before =
                    formation - cell.index() * hunter.stride + origin.index() * hunter.stride;
                let known = &mut self.known[before];
                let won = lost & !(known.barred | known.won | CellSet::of(origin));
                if won.any() && known.newly_won.is_empty() {
                    self.won.push(before);
                }
                known.won |= won;
                known.newly_won |= won;
            }
        }
    }

    /// False once nothing is left to do.
    fn step(&mut self) -> bool {
        if self.known.len() < self.formations {
            self.survey();
        } else if let Some((formation, lost)) = self.tracing.pop() {
            self.trace_back(formation, lost);
        } else if let Some(formation) = self.won.pop() {
            let won = mem::replace(&mut self.known[formation].newly_won, CellSet::EMPTY);
            let steps = won.into_iter().map(|cell| self.tables.cell(cell).king_steps);
            self.note_losses(formation, steps.fold(CellSet::EMPTY, |all, it| all | it));
        } else if self.lost.is_empty() || self.fate == u8::MAX {
            return false;
        } else {
            mem::swap(&mut self.tracing, &mut self.lost);
            self.fate += 1;
        }
        true
    }
}

impl<const W: usize> Work for Retrograde<W> {
    fn advance(&mut self) -> Option<Mates> {
        let goes_on = (0..FORMATIONS_AT_A_TIME).all(|_| self.step());
        (!goes_on).then(|| Mates { hunters: self.hunters.len(), fates: mem::take(&mut self.fates) })
    }
}

#[cfg(test)]
mod tests {
    use sixfold_board::BoardId;

    use super::*;

    fn longest<const W: usize>(board: BoardId, officers: &[Role]) -> u8 {
        let ending = Ending {
            board: board.spec(),
            hunters: [&[Role::King], officers].concat(),
            frozen: vec![],
        };
        let mut work = Retrograde::<W>::new(&ending);
        let mates = std::iter::repeat_with(|| work.advance()).flatten().next().unwrap();
        mates.fates.into_iter().max().unwrap() - 1
    }

    #[test]
    fn the_longest_mates_on_classic_are_the_published_ones() {
        assert_eq!(longest::<1>(BoardId::Classic, &[Role::Queen]), 10);
        assert_eq!(longest::<1>(BoardId::Classic, &[Role::Rook]), 16);
        assert_eq!(longest::<1>(BoardId::Classic, &[Role::Bishop, Role::Knight]), 33);
    }
}
