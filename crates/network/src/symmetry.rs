//! The symmetries of a board, found from its tables.

use sixfold_board::{Army, Board, Cell};

/// Every way to map the cells onto themselves that puts `army` in Gold's place, and keeps the
/// moves and the order of the seats.
pub fn onto_gold(board: &Board, army: Army) -> Vec<Vec<Cell>> {
    let mut order = vec![board.home_rank(army)[0]];
    for next in 0..board.cells().len() {
        for &cell in board.king_steps(order[next]) {
            if !order.contains(&cell) {
                order.push(cell);
            }
        }
    }
    let seats = board.armies().cycle().skip(army.index()).zip(board.armies()).collect();
    let images = vec![None; order.len()];
    let mut search = Search { board, seats, images, found: Vec::new() };
    search.extend(&order);
    search.found
}

struct Search<'a> {
    board: &'a Board,
    /// Each army, and the one whose place it takes.
    seats: Vec<(Army, Army)>,
    images: Vec<Option<Cell>>,
    found: Vec<Vec<Cell>>,
}

impl Search<'_> {
    /// Maps the remaining cells. All but the very first touch one that is mapped.
    fn extend(&mut self, remaining: &[Cell]) {
        let Some((&cell, later)) = remaining.split_first() else {
            let images: Vec<Cell> = self.images.iter().flatten().copied().collect();
            let is_symmetry = self.keeps_moves(&images);
            return self.found.extend(is_symmetry.then_some(images));
        };
        let board = self.board;
        let near: Vec<Cell> =
            board.king_steps(cell).iter().filter_map(|it| self.images[it.index()]).collect();
        let candidates: Vec<Cell> = match near.first() {
            Some(&neighbour) => board.king_steps(neighbour).to_vec(),
            None => board.cells().collect(),
        };
        for image in candidates {
            if self.are_alike(cell, image)
                && near.iter().all(|it| board.king_steps(image).contains(it))
                && !self.images.contains(&Some(image))
            {
                self.images[cell.index()] = Some(image);
                self.extend(later);
                self.images[cell.index()] = None;
            }
        }
    }

    fn are_alike(&self, cell: Cell, image: Cell) -> bool {
        let board = self.board;
        let look = |army, cell| {
            let pawn = board.pawn_moves(army, cell);
            (board.king_steps(cell).len(), board.promotes(army, cell), pawn.double_step.is_some())
        };
        self.seats.iter().all(|&(army, place)| look(army, cell) == look(place, image))
    }

    fn keeps_moves(&self, images: &[Cell]) -> bool {
        let (board, image) = (self.board, |cell: Cell| images[cell.index()]);
        board.cells().all(|cell| {
            let leaps = board.knight_leaps(image(cell));
            board.knight_leaps(cell).iter().all(|&leap| leaps.contains(&image(leap)))
                && self.seats.iter().all(|&(army, place)| {
                    let step = board.pawn_moves(army, cell).step.map(image);
                    !board.admits_pawn(cell) || step == board.pawn_moves(place, image(cell)).step
                })
        })
    }
}
