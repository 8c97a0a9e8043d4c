//! Whole sets of cells stepped at once on the orthodox board, where bit 0 is a1 and bit 63 is h8.

use sixfold_board::Army;

use crate::Role;

pub type Cells = u64;
/// Files to the right and ranks up.
type Direction = (i32, i32);

pub const DARK: Cells = 0xaa55_aa55_aa55_aa55;
pub const HOME_RANKS: Cells = 0xff00_0000_0000_00ff;
const FILE_A: Cells = 0x0101_0101_0101_0101;

const STRAIGHT: [Direction; 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];
const DIAGONAL: [Direction; 4] = [(1, 1), (1, -1), (-1, -1), (-1, 1)];
const LEAPS: [Direction; 8] =
    [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

#[inline(always)]
fn shifted(cells: Cells, (files, ranks): Direction) -> Cells {
    let staying = if files < 0 { 0xff << -files & 0xff } else { 0xff >> files };
    let (kept, by) = (cells & (FILE_A * staying), 8 * ranks + files);
    if by < 0 { kept >> -by } else { kept << by }
}

#[inline(always)]
fn spread<const N: usize>(cells: Cells, directions: [Direction; N]) -> Cells {
    directions.into_iter().fold(0, |all, direction| all | shifted(cells, direction))
}

/// Each cell of a set, as a set of its own.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let lowest = cells & cells.wrapping_neg();
        cells ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

/// The cells one pawn's step ahead.
pub fn ahead(army: Army, cells: Cells) -> Cells {
    if army == Army::GOLD { cells << 8 } else { cells >> 8 }
}

/// The cells that pieces attack whatever stands in between: the first step of each line.
#[inline]
pub fn steps(army: Army, role: Role, from: Cells) -> Cells {
    match role {
        Role::Pawn => spread(ahead(army, from), [(1, 0), (-1, 0)]),
        Role::Knight => spread(from, LEAPS),
        Role::Bishop => spread(from, DIAGONAL),
        Role::Rook => spread(from, STRAIGHT),
        Role::Queen | Role::King => spread(from, STRAIGHT) | spread(from, DIAGONAL),
    }
}

/// The cells that pieces attack when only `walls` block their lines.
pub fn attacks(army: Army, role: Role, from: Cells, walls: Cells) -> Cells {
    let line = |direction| shifted(flood(from, !walls, |at| shifted(at, direction)), direction);
    let lines = |directions: [Direction; 4]| directions.into_iter().fold(0, |all, d| all | line(d));
    match role {
        Role::Bishop => lines(DIAGONAL),
        Role::Rook => lines(STRAIGHT),
        Role::Queen => lines(DIAGONAL) | lines(STRAIGHT),
        _ => steps(army, role, from),
    }
}

/// `from` and every cell that repeated steps within `open` lead to.
#[inline]
pub fn flood(mut from: Cells, open: Cells, step: impl Fn(Cells) -> Cells) -> Cells {
    loop {
        let more = step(from) & open & !from;
        if more == 0 {
            return from;
        }
        from |= more;
    }
}
