//! What tells one board from another: which cells exist and where a step leads.

use crate::Army;

/// A cell by its coordinates, all from 0. Only sector boards have more than one sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub sector: i8,
    pub file: i8,
    pub rank: i8,
}

impl Spot {
    const fn grid(file: i8, rank: i8) -> Self {
        Self { sector: 0, file, rank }
    }
}

/// A direction, in the files and ranks of the cell where it is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Heading {
    pub files: i8,
    pub ranks: i8,
}

const fn heading(files: i8, ranks: i8) -> Heading {
    Heading { files, ranks }
}

impl Heading {
    pub const STRAIGHT: [Self; 4] = [heading(0, 1), heading(1, 0), heading(0, -1), heading(-1, 0)];
    pub const DIAGONAL: [Self; 4] =
        [heading(1, 1), heading(1, -1), heading(-1, -1), heading(-1, 1)];

    pub fn reversed(self) -> Self {
        heading(-self.files, -self.ranks)
    }

    pub fn sideways(self) -> [Self; 2] {
        [heading(self.ranks, self.files), heading(-self.ranks, -self.files)]
    }

    pub fn forward_diagonals(self) -> [Self; 2] {
        self.sideways().map(|side| heading(self.files + side.files, self.ranks + side.ranks))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Square,
    Donut,
    Mobius,
    Sectors { count: i8, depth: i8 },
    Cross,
}

pub(crate) const MOBIUS_RANKS: i8 = 14;
/// The half twist lies just before this rank, which is named 12.
pub(crate) const MOBIUS_TWIST: i8 = 11;
pub(crate) const RADIAL_DEPTH: i8 = 4;

impl Shape {
    pub const fn radial(count: i8) -> Self {
        Self::Sectors { count, depth: RADIAL_DEPTH }
    }

    pub const fn arms(count: i8) -> Self {
        Self::Sectors { count, depth: 6 }
    }

    pub fn armies(self) -> u8 {
        match self {
            Self::Square | Self::Donut | Self::Mobius => 2,
            Self::Sectors { count, .. } => count as u8,
            Self::Cross => 4,
        }
    }

    /// Sectors, files and ranks.
    fn extent(self) -> (i8, i8, i8) {
        match self {
            Self::Square | Self::Donut => (1, 8, 8),
            Self::Mobius => (1, 8, MOBIUS_RANKS),
            Self::Sectors { count, depth } => (count, 8, depth),
            Self::Cross => (1, 16, 16),
        }
    }

    fn contains(self, spot: Spot) -> bool {
        let (_, files, ranks) = self.extent();
        let in_band = |coordinate: i8| (4..12).contains(&coordinate);
        (0..files).contains(&spot.file)
            && (0..ranks).contains(&spot.rank)
            && (self != Self::Cross || in_band(spot.file) || in_band(spot.rank))
    }

    /// Every cell, in the order of [`Cell`](crate::Cell).
    pub fn spots(self) -> Vec<Spot> {
        let (sectors, files, ranks) = self.extent();
        (0..sectors)
            .flat_map(|sector| (0..ranks).map(move |rank| (sector, rank)))
            .flat_map(|(sector, rank)| (0..files).map(move |file| Spot { sector, file, rank }))
            .filter(|&spot| self.contains(spot))
            .collect()
    }

    /// The number in the cell's name.
    pub fn number(self, spot: Spot) -> u8 {
        let tens = if matches!(self, Self::Sectors { .. }) { spot.sector + 1 } else { 0 };
        (tens * 10 + spot.rank + 1) as u8
    }

    /// Where one step leads, and the heading from there on: nowhere at an edge, and several
    /// cells where a diagonal meets the centre.
    pub fn step(self, from: Spot, towards: Heading) -> Vec<(Spot, Heading)> {
        let mut to =
            Spot { file: from.file + towards.files, rank: from.rank + towards.ranks, ..from };
        let mut onwards = towards;
        match self {
            Self::Square | Self::Cross => {}
            Self::Donut => to.file = to.file.rem_euclid(8),
            Self::Mobius => {
                if towards.ranks != 0 && from.rank.max(to.rank) == MOBIUS_TWIST {
                    to.file = 7 - to.file;
                    onwards.files = -onwards.files;
                }
                to.rank = to.rank.rem_euclid(MOBIUS_RANKS);
            }
            Self::Sectors { count, depth } if to.rank == depth => {
                onwards = towards.reversed();
                let left_half = from.file < 4;
                if left_half != (to.file < 4) {
                    let others = (0..count).filter(|&sector| sector != from.sector);
                    return others.map(|sector| (Spot { sector, ..from }, onwards)).collect();
                }
                let sector = (from.sector + if left_half { 1 } else { -1 }).rem_euclid(count);
                to = Spot { sector, file: 7 - to.file, rank: from.rank };
            }
            Self::Sectors { .. } => {}
        }
        if self.contains(to) { vec![(to, onwards)] } else { Vec::new() }
    }

    /// The army's home rank, from the queen's rook to the king's.
    pub fn home_rank(self, army: Army) -> [Spot; 8] {
        let army = army.index() as i8;
        std::array::from_fn(|place| {
            let place = place as i8;
            match (self, army) {
                (Self::Sectors { .. }, sector) => Spot { sector, file: place, rank: 0 },
                (Self::Cross, 0) => Spot::grid(4 + place, 0),
                (Self::Cross, 1) => Spot::grid(0, 11 - place),
                (Self::Cross, 2) => Spot::grid(11 - place, 15),
                (Self::Cross, _) => Spot::grid(15, 4 + place),
                _ => Spot::grid(place, army * 7),
            }
        })
    }

    pub fn pawn_heading(self, army: Army, spot: Spot) -> Heading {
        let up_if = |up: bool| heading(0, if up { 1 } else { -1 });
        match self {
            Self::Square | Self::Donut => up_if(army == Army::GOLD),
            Self::Mobius => up_if((army == Army::GOLD) == (spot.rank < 8)),
            Self::Sectors { .. } => up_if(spot.sector as usize == army.index()),
            Self::Cross => Heading::STRAIGHT[army.index()],
        }
    }

    /// The armies whose home ranks promote this army's pawns.
    pub fn promotes_at_home_of(self, army: Army, host: Army) -> bool {
        match self {
            Self::Cross => host.index() == (army.index() + 2) % 4,
            _ => host != army,
        }
    }
}
