//! Random designed boards, with armies drawn up on them.

use proptest::{collection::vec, prelude::*, sample::Index};
use sixfold_board::{Blueprint, Board, BoardSpec, Facing, Shape};

use crate::{Piece, Role, Setup, Sketch};

const FACINGS: [Facing; 4] = [Facing::North, Facing::South, Facing::East, Facing::West];

pub fn boards() -> impl Strategy<Value = &'static Board> {
    let shape = prop::sample::select(vec![Shape::Grid, Shape::Ring, Shape::Sectors]);
    let (sizes, holes) = (any::<[Index; 3]>(), vec(any::<Index>(), 0..70));
    (shape, sizes, vec(0..4_usize, 2..=6), any::<bool>(), holes).prop_filter_map(
        "a valid board",
        |(shape, [files, ranks, row], facings, double_step, holes)| {
            let pick = |index: Index, range: std::ops::RangeInclusive<u32>| {
                *index.get(&range.collect::<Vec<_>>())
            };
            let mut plan =
                Blueprint::new(shape, pick(files, shape.files()), pick(ranks, shape.ranks()));
            let ways = if shape == Shape::Grid { 4 } else { 2 };
            plan.armies = facings.into_iter().map(|facing| FACINGS[facing % ways]).collect();
            plan.promotion =
                Some(pick(row, 3..=12)).filter(|row| *row < 8 && shape != Shape::Sectors);
            plan.double_step = double_step;
            let whole = Board::new(BoardSpec::new(&plan).ok()?);
            let cells: Vec<_> = whole.cells().collect();
            let holes = holes.iter().take(cells.len() / 4);
            plan.holes = holes.map(|hole| whole.name(*hole.get(&cells)).into()).collect();
            Some(BoardSpec::new(&plan).ok()?.board())
        },
    )
}

/// Each army has a king and rooks on its home rank and pawns before them, as far as there is room.
pub fn drawn_up(board: &'static Board) -> Setup {
    let mut setup = Setup::empty(board);
    for role in [Role::King, Role::Rook, Role::Pawn] {
        for army in board.armies() {
            let is_free = |cell: &_| setup.pieces.iter().all(|(taken, _)| taken != cell);
            let row = Some(u8::from(role == Role::Pawn));
            let free: Vec<_> =
                board.cells().filter(is_free).filter(|&it| board.row(army, it) == row).collect();
            let cells = match role {
                Role::King => Vec::from_iter(free.get(free.len() / 2).copied()),
                Role::Rook => free.iter().step_by(free.len().max(2) - 1).copied().collect(),
                _ => free.into_iter().step_by(2).collect(),
            };
            let piece = Piece { role, army: Some(army) };
            setup.pieces.extend(cells.into_iter().map(|cell| (cell, piece)));
        }
    }
    setup.castling = Sketch::new(board, &setup.pieces).castling_rooks();
    setup
}
