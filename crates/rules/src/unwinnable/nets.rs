//! Whether the pieces, each somewhere in its range, could form a mating net round the king.

use sixfold_board::Army;

use super::{
    grid::{Cells, attacks, each, steps},
    reach::{Range, Reach},
};
use crate::{Role, engine::State};

/// Whether the walls keep `winner` from ever mating. No en passant capture may be legal.
pub fn are_impossible(state: &State<1>, winner: Army) -> bool {
    Reach::of(state, |reach| heavy_piece_gets_through(reach, winner)).is_some_and(|reach| {
        let hunters = reach.ranges.iter().filter(|r| r.army == winner && r.role != Role::King);
        let checked = hunters.fold(0, |all, range| all | range.threats());
        !each(checked & reach.hunted_king(winner)).any(|king| can_form(&reach, winner, king))
    })
}

/// A queen or rook that can reach the king nearly always mates, so the work can stop there.
fn heavy_piece_gets_through(reach: &Reach, winner: Army) -> bool {
    let king = reach.hunted_king(winner);
    reach.ranges.iter().filter(|range| range.army == winner).any(|range| match range.role {
        Role::Rook | Role::Queen => range.anywhere() & king != 0,
        _ => range.promoted & king != 0,
    })
}

/// A mate needs the king's cell attacked, and each neighbour attacked or filled by the king's own
/// army. Every piece does its share from a single cell.
pub fn can_form(reach: &Reach, winner: Army, king: Cells) -> bool {
    let zone = king | steps(winner, Role::King, king);
    let off_board = Coverings::ALL & !pack(zone, king);
    let mut coverings = Coverings::NOTHING.with(off_board);
    for range in &reach.ranges {
        let before = coverings;
        let mut allow = |share: Cells| {
            if share & zone != 0 {
                coverings.merge(before.with(pack(share & zone, king)));
            }
        };
        match (range.army == winner, range.role) {
            (false, Role::King) => {}
            (false, _) => each(range.anywhere() & zone & !king).for_each(allow),
            (true, Role::King) => {
                let near = steps(winner, Role::King, zone) & !zone & range.anywhere();
                each(near).for_each(|from| allow(steps(winner, Role::King, from)));
            }
            (true, _) => attacks_on(range, zone, king, reach.walls).for_each(allow),
        }
    }
    coverings.has_all()
}

/// What a piece attacks from each cell of its range that bears on the zone.
fn attacks_on(
    range: &Range,
    zone: Cells,
    king: Cells,
    walls: Cells,
) -> impl Iterator<Item = Cells> {
    let (army, walls) = (range.army, walls & !king);
    let forms = [
        (range.role, range.unpromoted()),
        (Role::Queen, range.promoted),
        (Role::Knight, range.promoted),
    ];
    forms.into_iter().filter(|&(_, cells)| cells != 0).flat_map(move |(role, cells)| {
        let bearing = if role == Role::Pawn { !0 } else { attacks(army, role, zone, walls) };
        each(cells & bearing & !king).map(move |from| attacks(army, role, from, walls))
    })
}

/// Turns part of the three-by-three zone round the king into nine bits.
fn pack(cells: Cells, king: Cells) -> u32 {
    let corner = (u128::from(cells) << 9 >> king.trailing_zeros()) as u32;
    corner & 0o7 | corner >> 5 & 0o70 | corner >> 10 & 0o700
}

/// One bit for each of the 512 parts of the zone, set if that part can be covered all at once.
#[derive(Clone, Copy)]
struct Coverings([u64; 8]);

impl Coverings {
    const ALL: u32 = 0o777;
    const NOTHING: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);
    /// For each of the first six cells, the bits of a word whose part lacks that cell.
    const LACKING: [u64; 6] = [
        0x5555_5555_5555_5555,
        0x3333_3333_3333_3333,
        0x0f0f_0f0f_0f0f_0f0f,
        0x00ff_00ff_00ff_00ff,
        0x0000_ffff_0000_ffff,
        0x0000_0000_ffff_ffff,
    ];

    /// What can be covered with the help of one more piece, which covers `share`.
    fn with(self, share: u32) -> Self {
        let add = |Self(words): Self, cell: usize| {
            Self(std::array::from_fn(|word| match Self::LACKING.get(cell) {
                Some(lacking) => words[word] | (words[word] & lacking) << (1 << cell),
                None => words[word] | words[word & !(1 << (cell - 6))],
            }))
        };
        each(share.into()).map(|cell| cell.trailing_zeros() as usize).fold(self, add)
    }

    fn merge(&mut self, other: Self) {
        self.0 = std::array::from_fn(|word| self.0[word] | other.0[word]);
    }

    fn has_all(self) -> bool {
        self.0[7] >> 63 != 0
    }
}
