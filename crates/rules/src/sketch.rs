//! A start that is being designed. Its board changes at every touch, so it is judged on the board's
//! plain lists, and no lasting tables are built for it.
#![allow(missing_docs, reason = "internal")]

use sixfold_board::{Army, Board, Cell};

use crate::{
    Piece, Role, SetupFault,
    setup::{castling_with, piece_faults},
};

/// Pieces on a board, with army 1 to move.
pub struct Sketch<'a> {
    board: &'a Board,
    pieces: &'a [(Cell, Piece)],
    by_cell: Vec<Option<Piece>>,
}

/// Something that the rules allow at the start, and that its designer may not have meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    KingAttacked,
    /// An enemy can take the piece with its first move.
    CanBeTaken,
    /// No walk and no captures bring the pawn to a cell where it promotes.
    NeverPromotes,
}

impl<'a> Sketch<'a> {
    pub fn new(board: &'a Board, pieces: &'a [(Cell, Piece)]) -> Self {
        let mut by_cell = vec![None; board.cells().len()];
        pieces.iter().for_each(|&(cell, piece)| by_cell[cell.index()] = Some(piece));
        Self { board, pieces, by_cell }
    }

    /// What keeps every army from playing.
    pub fn faults(&self) -> Vec<SetupFault> {
        let kings = |army| self.cells_of(Piece { role: Role::King, army: Some(army) });
        let counts = self.board.armies().map(|army| (army, kings(army).count()));
        let mut faults: Vec<_> = (counts.filter(|&(_, count)| count != 1))
            .map(|(army, count)| SetupFault::Kings { army, count })
            .collect();
        faults.extend(piece_faults(self.board, self.pieces));
        if !self.board.is_multiplayer() && kings(Army::CRIMSON).any(|king| self.is_attacked(king)) {
            faults.push(SetupFault::OppositeCheck(Army::CRIMSON));
        }
        faults
    }

    pub fn doubts(&self) -> Vec<(Doubt, Cell)> {
        let mut attacked = vec![false; self.by_cell.len()];
        for &(from, piece) in self.pieces {
            for to in self.attacks(from) {
                attacked[to.index()] |=
                    self.by_cell[to.index()].is_some_and(|it| it.army != piece.army);
            }
        }
        let doubt = |&(cell, Piece { role, army }): &(Cell, Piece)| match role {
            Role::King if attacked[cell.index()] => Some((Doubt::KingAttacked, cell)),
            _ if attacked[cell.index()] => Some((Doubt::CanBeTaken, cell)),
            Role::Pawn if !self.can_promote(army?, cell) => Some((Doubt::NeverPromotes, cell)),
            _ => None,
        };
        self.pieces.iter().filter_map(doubt).collect()
    }

    /// The outermost rook on each side of each king that could castle with it.
    pub fn castling_rooks(&self) -> Vec<Cell> {
        let mut rooks = Vec::new();
        for army in self.board.armies() {
            let home = self.board.home_cells(army).iter();
            let ways: Vec<_> = (home
                .filter_map(|&cell| castling_with(self.board, self.pieces, cell)))
            .filter_map(|(owner, castling)| (owner == army).then_some(castling))
            .collect();
            let place = |cell| self.board.home_cells(army).iter().position(|&other| other == cell);
            rooks.extend(
                ways.first().filter(|it| place(it.rook) < place(it.king)).map(|it| it.rook),
            );
            rooks
                .extend(ways.last().filter(|it| place(it.rook) > place(it.king)).map(|it| it.rook));
        }
        rooks.sort_unstable();
        rooks
    }

    fn cells_of(&self, wanted: Piece) -> impl Iterator<Item = Cell> {
        self.pieces.iter().filter(move |(_, piece)| *piece == wanted).map(|&(cell, _)| cell)
    }

    fn is_attacked(&self, cell: Cell) -> bool {
        let owner = self.by_cell[cell.index()].and_then(|piece| piece.army);
        let mut enemies = self.pieces.iter().filter(|(_, piece)| piece.army != owner);
        enemies.any(|&(from, _)| self.attacks(from).contains(&cell))
    }

    fn can_promote(&self, army: Army, from: Cell) -> bool {
        let (mut reached, mut next) = (vec![from], 0);
        while let Some(&cell) = reached.get(next) {
            let moves = self.board.pawn_moves(army, cell);
            for &to in moves.step.iter().chain(&moves.captures) {
                if self.board.promotes(army, to) {
                    return true;
                } else if !reached.contains(&to) {
                    reached.push(to);
                }
            }
            next += 1;
        }
        false
    }

    /// The cells that the piece on `from` attacks.
    pub(crate) fn attacks(&self, from: Cell) -> Vec<Cell> {
        let Some(Piece { role, army: Some(army) }) = self.by_cell[from.index()] else {
            return Vec::new();
        };
        match role {
            Role::Pawn => self.board.pawn_moves(army, from).captures.clone(),
            Role::Knight => self.board.knight_leaps(from).to_vec(),
            Role::Bishop => self.slides(from, true),
            Role::Rook => self.slides(from, false),
            Role::Queen => [true, false].map(|diagonal| self.slides(from, diagonal)).concat(),
            Role::King => self.board.king_steps(from).to_vec(),
        }
    }

    fn slides(&self, from: Cell, diagonal: bool) -> Vec<Cell> {
        let mut seen = Vec::new();
        for line in self.board.lines().iter().filter(|line| line.is_diagonal() == diagonal) {
            let Some(place) = line.cells().iter().position(|&cell| cell == from) else { continue };
            let (before, after) = (&line.cells()[..place], &line.cells()[place + 1..]);
            let (mut forwards, mut backwards) = (after.to_vec(), before.to_vec());
            if line.is_closed() {
                forwards.extend(before);
                backwards = forwards.clone();
            }
            backwards.reverse();
            for ray in [forwards, backwards] {
                let open = ray.iter().take_while(|it| self.by_cell[it.index()].is_none()).count();
                seen.extend(ray.iter().take(open + 1));
            }
        }
        seen
    }
}
