//! A board in coordinates: which cells exist, where a step leads, and how each army sees them.

use std::sync::LazyLock;

use crate::{Army, BoardSpec, Facing, Shape};

/// A place by its coordinates, all from 0. Only sector boards have more than one sector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub sector: i8,
    pub file: i8,
    pub rank: i8,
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
    /// In the order of [`Facing`].
    pub const STRAIGHT: [Self; 4] = [heading(0, 1), heading(1, 0), heading(0, -1), heading(-1, 0)];
    pub const DIAGONAL: [Self; 4] =
        [heading(1, 1), heading(1, -1), heading(-1, -1), heading(-1, 1)];
    pub const ALL: [Self; 8] = {
        let ([a, b, c, d], [e, f, g, h]) = (Self::STRAIGHT, Self::DIAGONAL);
        [a, b, c, d, e, f, g, h]
    };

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

pub(crate) const MOST_FILES: usize = 16;
/// One more than the highest number in a cell's name, which is that of sector 6, rank 8.
pub(crate) const NUMBERS: usize = 69;
/// The Möbius board's half twist lies just before this rank, which is named 12.
pub(crate) const MOBIUS_TWIST: i8 = 11;
const MOBIUS_SECOND_HOME: i8 = 7;

/// The file and the number in a cell's name.
pub(crate) fn read_name(name: &str) -> Option<(usize, usize)> {
    let digit = |byte: u8| usize::from(byte - b'0');
    let (file, number) = match *name.as_bytes() {
        [file @ b'a'..=b'p', units @ b'1'..=b'9'] => (file, digit(units)),
        [file @ b'a'..=b'p', tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
            (file, digit(tens) * 10 + digit(units))
        }
        _ => return None,
    };
    Some((usize::from(file - b'a'), number))
}

impl BoardSpec {
    pub(crate) fn sectors(&self) -> i8 {
        if self.shape == Shape::Sectors { self.army_count as i8 } else { 1 }
    }

    fn spans(&self, spot: Spot) -> bool {
        (0..self.sectors()).contains(&spot.sector)
            && (0..self.files).contains(&spot.file)
            && (0..self.ranks).contains(&spot.rank)
    }

    /// Every cell and every hole, in the order of [`Cell`](crate::Cell).
    pub(crate) fn places(&self) -> impl Iterator<Item = Spot> + use<> {
        let (files, ranks) = (self.files, self.ranks);
        (0..self.sectors())
            .flat_map(move |sector| (0..ranks).map(move |rank| (sector, rank)))
            .flat_map(move |(sector, rank)| (0..files).map(move |file| Spot { sector, file, rank }))
    }

    /// Its index among the [places](Self::places).
    pub(crate) fn place(&self, spot: Spot) -> usize {
        let row = spot.sector as usize * self.ranks as usize + spot.rank as usize;
        row * self.files as usize + spot.file as usize
    }

    /// Every cell, in order.
    pub(crate) fn spots(&self) -> Vec<Spot> {
        self.places().filter(|&spot| !self.is_hole(spot)).collect()
    }

    /// The number in the cell's name.
    pub(crate) fn number(&self, spot: Spot) -> u8 {
        let tens = if self.shape == Shape::Sectors { spot.sector + 1 } else { 0 };
        (tens * 10 + spot.rank + 1) as u8
    }

    pub(crate) fn name(&self, spot: Spot) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let row = |number| ('a'..='p').map(move |file| format!("{file}{number}"));
            (0..NUMBERS).flat_map(row).collect()
        });
        &NAMES[usize::from(self.number(spot)) * MOST_FILES + spot.file as usize]
    }

    /// The cell or the hole of that name.
    pub(crate) fn spot_named(&self, name: &str) -> Option<Spot> {
        let (file, number) = read_name(name).map(|(file, number)| (file as i8, number as i8))?;
        let spot = match self.shape {
            Shape::Sectors => Spot { sector: number / 10 - 1, file, rank: number % 10 - 1 },
            _ => Spot { sector: 0, file, rank: number - 1 },
        };
        self.spans(spot).then_some(spot)
    }

    /// Where one step leads, and the heading from there on: nowhere at an edge or a hole, and
    /// several cells where a diagonal meets the centre.
    pub(crate) fn step(&self, from: Spot, towards: Heading) -> Vec<(Spot, Heading)> {
        let mut steps = self.step_over_holes(from, towards);
        steps.retain(|&(to, _)| !self.is_hole(to));
        steps
    }

    pub(crate) fn step_over_holes(&self, from: Spot, towards: Heading) -> Vec<(Spot, Heading)> {
        let mut to =
            Spot { file: from.file + towards.files, rank: from.rank + towards.ranks, ..from };
        let (mut onwards, last_file) = (towards, self.files - 1);
        match self.shape {
            Shape::Ring => to.file = to.file.rem_euclid(self.files),
            Shape::Mobius => {
                if towards.ranks != 0 && from.rank.max(to.rank) == MOBIUS_TWIST {
                    to.file = last_file - to.file;
                    onwards.files = -onwards.files;
                }
                to.rank = to.rank.rem_euclid(self.ranks);
            }
            Shape::Sectors if to.rank == self.ranks => {
                onwards = towards.reversed();
                let (count, is_left) = (self.sectors(), |file: i8| file < self.files / 2);
                if is_left(from.file) != is_left(to.file) {
                    let others = (0..count).filter(|&sector| sector != from.sector);
                    return others.map(|sector| (Spot { sector, ..from }, onwards)).collect();
                }
                let turn = if is_left(from.file) { 1 } else { -1 };
                let sector = (from.sector + turn).rem_euclid(count);
                to = Spot { sector, file: last_file - to.file, rank: from.rank };
            }
            Shape::Grid | Shape::Sectors => {}
        }
        if self.spans(to) { vec![(to, onwards)] } else { Vec::new() }
    }

    /// How many places an army's rows have, and how many rows lie on its own ground.
    fn ground(&self, army: Army) -> (i8, i8) {
        match self.facings[army.index()] {
            Facing::North | Facing::South => (self.files, self.ranks),
            Facing::East | Facing::West => (self.ranks, self.files),
        }
    }

    /// The place that an army has so far along one of its rows. Among three or more armies each
    /// counts from its own left, and two armies both count from file a.
    pub(crate) fn spot_of(&self, army: Army, (along, row): (i8, i8)) -> Spot {
        let (length, rows) = self.ground(army);
        let (back, far) = (length - 1 - along, rows - 1 - row);
        let (file, rank) = match (self.shape, self.facings[army.index()]) {
            (Shape::Sectors, _) => {
                return Spot { sector: army.index() as i8, file: along, rank: row };
            }
            (Shape::Mobius, Facing::South) => (along, MOBIUS_SECOND_HOME - row),
            (_, Facing::North) => (along, row),
            (Shape::Grid, Facing::South) if self.is_multiplayer() => (back, far),
            (_, Facing::South) => (along, far),
            (_, Facing::East) => (row, back),
            (_, Facing::West) => (far, along),
        };
        Spot { sector: 0, file, rank }
    }

    /// The army's home rank with its holes, from the queen's side to the king's.
    pub(crate) fn home_row(&self, army: Army) -> impl Iterator<Item = Spot> {
        (0..self.ground(army).0).map(move |along| self.spot_of(army, (along, 0)))
    }

    /// How far a place is from the army's home rank, unless it lies in another's sector.
    pub(crate) fn row(&self, army: Army, spot: Spot) -> Option<i8> {
        let home = self.spot_of(army, (0, 0));
        let ranks = (spot.rank - home.rank).abs();
        match (self.shape, self.facings[army.index()]) {
            (Shape::Mobius, _) => Some(ranks.min(self.ranks - ranks)),
            (_, Facing::East | Facing::West) => Some((spot.file - home.file).abs()),
            _ => (spot.sector == home.sector).then_some(ranks),
        }
    }

    pub(crate) fn pawn_heading(&self, army: Army, spot: Spot) -> Heading {
        let up_if = |up: bool| heading(0, if up { 1 } else { -1 });
        match self.shape {
            Shape::Grid | Shape::Ring => Heading::STRAIGHT[self.facings[army.index()] as usize],
            Shape::Mobius => up_if((army == Army::GOLD) == (spot.rank <= MOBIUS_SECOND_HOME)),
            Shape::Sectors => up_if(spot.sector as usize == army.index()),
        }
    }

    pub(crate) fn promotes(&self, army: Army, spot: Spot) -> bool {
        match self.shape {
            Shape::Grid | Shape::Ring => {
                self.row(army, spot) >= Some(self.promotion.unwrap_or(self.ground(army).1) - 1)
            }
            Shape::Mobius | Shape::Sectors => {
                self.armies().any(|host| host != army && self.row(host, spot) == Some(0))
            }
        }
    }
}
