//! The description from which every board is built.

mod fault;
mod text;

use std::{
    hash::{Hash, Hasher},
    ops::RangeInclusive,
};

pub use self::fault::{SpecError, SpecFault};
pub(crate) use self::text::excerpt;
use crate::{
    Army, Board, BoardId, loaded,
    spot::{Heading, Spot},
};

/// The kinds of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "internal-wire",
    derive(serde::Serialize, serde::Deserialize, specta::Type),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Shape {
    /// Files and ranks, with an edge on each side.
    Grid,
    /// A grid whose last file lies beside its first.
    Ring,
    /// One small grid for each army. They meet at a centre.
    Sectors,
    /// A grid whose ends are joined with a half twist. No designed board has it.
    Mobius,
}

/// The way that an army's pawns walk on a grid or a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Facing {
    /// Towards the last rank.
    North,
    /// Towards the last file.
    East,
    /// Towards rank 1.
    South,
    /// Towards file a.
    West,
}

/// An unchecked description of a designed board. [`BoardSpec::new`] validates it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blueprint {
    /// The kind of board.
    pub shape: Shape,
    /// The files of the board, or of each sector.
    pub files: u32,
    /// The ranks of the board, or of each sector.
    pub ranks: u32,
    /// Each army's facing, in turn order. Among sectors only their number counts.
    pub armies: Vec<Facing>,
    /// The row on and beyond which a pawn promotes, if that is not each army's last.
    pub promotion: Option<u32>,
    /// Whether a pawn may go two cells from its pawn rank.
    pub double_step: bool,
    /// The names of the cells that do not exist.
    pub holes: Vec<String>,
}

impl Blueprint {
    /// A board of that size for two armies that face each other, with no holes.
    pub fn new(shape: Shape, files: u32, ranks: u32) -> Self {
        let armies = vec![Facing::North, Facing::South];
        Self { shape, files, ranks, armies, promotion: None, double_step: true, holes: Vec::new() }
    }
}

/// A valid description of a board, built in or designed. It is small, and is read from and written
/// as the board's id.
///
/// ```
/// use sixfold_board::{BoardId, BoardSpec};
///
/// let spec: BoardSpec = "grid:6x6:holes=f6,a1:double=off".parse()?;
/// assert_eq!(spec.to_string(), "grid:6x6:double=off:holes=a1,f6");
/// assert_eq!(spec.board().cells().len(), 34);
/// assert_eq!("donut".parse::<BoardSpec>()?, BoardId::Donut);
/// # Ok::<(), sixfold_board::SpecError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct BoardSpec {
    pub(crate) id: BoardId,
    pub(crate) shape: Shape,
    pub(crate) files: i8,
    pub(crate) ranks: i8,
    pub(crate) army_count: u8,
    pub(crate) facings: [Facing; Army::MAX],
    pub(crate) promotion: Option<i8>,
    pub(crate) double_step: bool,
    /// A bit for each place of the board without holes.
    holes: [u64; BoardSpec::MOST_CELLS.div_ceil(64)],
}

const GRID_SIDES: RangeInclusive<u32> = 4..=16;
const RING_FILES: RangeInclusive<u32> = 6..=16;
const SECTOR_FILES: RangeInclusive<u32> = 4..=12;
const SECTOR_RANKS: RangeInclusive<u32> = 3..=8;
/// A double step must not promote.
const FIRST_PROMOTION_ROW: u32 = 5;
const FIRST_PROMOTION_ROW_BY_SINGLE_STEPS: u32 = 3;

impl Shape {
    /// The numbers of files that a designed board can have. Sectors take the even ones only.
    pub fn files(self) -> RangeInclusive<u32> {
        match self {
            Self::Sectors => SECTOR_FILES,
            Self::Ring => RING_FILES,
            _ => GRID_SIDES,
        }
    }

    /// The numbers of ranks that a designed board can have.
    pub fn ranks(self) -> RangeInclusive<u32> {
        if self == Self::Sectors { SECTOR_RANKS } else { GRID_SIDES }
    }

    /// The numbers of armies that a designed board can seat.
    pub fn armies(self) -> RangeInclusive<usize> {
        (if self == Self::Sectors { 3 } else { 2 })..=Army::MAX
    }
}

impl BoardSpec {
    /// The most cells that a board has, its holes included.
    pub const MOST_CELLS: usize = 288;

    /// Validates a designed board, and reports every broken limit together.
    pub fn new(blueprint: &Blueprint) -> Result<Self, SpecError> {
        let mut faults = blueprint.size_faults();
        let has_size = faults.is_empty();
        faults.extend(blueprint.pawn_faults());
        if !has_size {
            return Err(SpecError(faults));
        }
        let mut spec = Self::without_holes(blueprint);
        for name in &blueprint.holes {
            match spec.spot_named(name).map(|spot| spec.place(spot)) {
                Some(place) => spec.holes[place / 64] |= 1 << (place % 64),
                None => faults.push(SpecFault::NoSuchHole(text::excerpt(name))),
            }
        }
        faults.extend(spec.walking_fault());
        if faults.is_empty() { Ok(spec) } else { Err(SpecError(faults)) }
    }

    fn without_holes(blueprint: &Blueprint) -> Self {
        let Blueprint { shape, files, ranks, ref armies, promotion, double_step, .. } = *blueprint;
        let facing = |seat| armies.get(seat).copied().filter(|_| shape != Shape::Sectors);
        let is_usual = |&row: &u32| armies.iter().all(|&facing| blueprint.rows(facing) == row);
        Self {
            id: BoardId::Designed,
            shape,
            files: files as i8,
            ranks: ranks as i8,
            army_count: armies.len() as u8,
            facings: std::array::from_fn(|seat| facing(seat).unwrap_or(Facing::North)),
            promotion: promotion.filter(|row| !is_usual(row)).map(|row| row as i8),
            double_step,
            holes: Default::default(),
        }
    }

    /// The description that this was made from, with its holes in the order of the cells.
    pub fn blueprint(&self) -> Blueprint {
        let holes = self.places().filter(|&spot| self.is_hole(spot));
        Blueprint {
            shape: self.shape,
            files: self.files as u32,
            ranks: self.ranks as u32,
            armies: self.facings[..self.army_count.into()].to_vec(),
            promotion: self.promotion.map(|row| row as u32),
            double_step: self.double_step,
            holes: holes.map(|spot| self.name(spot).into()).collect(),
        }
    }

    /// Which of the built-in boards it is, or [`BoardId::Designed`].
    pub fn id(&self) -> BoardId {
        self.id
    }

    /// Whether it is none of the built-in boards.
    pub fn is_designed(&self) -> bool {
        self.id == BoardId::Designed
    }

    /// The kind of board.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Its armies, in the order that they move.
    pub fn armies(&self) -> impl ExactSizeIterator<Item = Army> + Clone + use<> {
        Army::first(self.army_count)
    }

    /// Whether it seats three or more armies.
    pub fn is_multiplayer(&self) -> bool {
        self.army_count > 2
    }

    /// The board's tables. They are built on first use, and kept until the program ends. For a
    /// board that comes from outside, see [`Self::admit`].
    pub fn board(&self) -> &'static Board {
        if self.is_designed() { loaded::board(self) } else { self.id.board() }
    }

    /// As [`Self::board`], but a file or a guest cannot fill the memory with boards by it.
    pub fn admit(&self) -> Result<&'static Board, loaded::TooManyBoards> {
        if self.is_designed() { loaded::admit(self) } else { Ok(self.id.board()) }
    }

    pub(crate) fn is_hole(&self, spot: Spot) -> bool {
        let place = self.place(spot);
        self.holes[place / 64] >> (place % 64) & 1 != 0
    }

    /// The largest part of the board counts as the board, and the rest as cut off from it.
    fn walking_fault(&self) -> Option<SpecFault> {
        let spots = self.spots();
        let (mut seen, mut parts) = ([false; Self::MOST_CELLS], Vec::new());
        let mut is_new = |spot: Spot| !std::mem::replace(&mut seen[self.place(spot)], true);
        for &start in &spots {
            let (mut part, mut next) = (Vec::from_iter(is_new(start).then_some(start)), 0);
            while let Some(&spot) = part.get(next) {
                let steps = Heading::ALL.into_iter().flat_map(|heading| self.step(spot, heading));
                part.extend(steps.map(|(spot, _)| spot).filter(|&spot| is_new(spot)));
                next += 1;
            }
            parts.push(part);
        }
        let Some(largest) = parts.into_iter().rev().max_by_key(Vec::len) else {
            return Some(SpecFault::NoCells);
        };
        (largest.len() < spots.len()).then(|| {
            let cut_off = spots.iter().filter(|spot| !largest.contains(spot));
            SpecFault::CutOff(cut_off.map(|&spot| self.name(spot)).collect())
        })
    }
}

impl Blueprint {
    /// How many rows an army has.
    fn rows(&self, facing: Facing) -> u32 {
        if matches!(facing, Facing::North | Facing::South) { self.ranks } else { self.files }
    }

    fn size_faults(&self) -> Vec<SpecFault> {
        let (shape, files, ranks, armies) = (self.shape, self.files, self.ranks, self.armies.len());
        let is_sectors = shape == Shape::Sectors;
        let cells = (files as usize).saturating_mul(ranks as usize).saturating_mul(armies);
        let files_fit = shape.files().contains(&files) && !(is_sectors && files % 2 == 1);
        let faults = [
            (shape == Shape::Mobius, SpecFault::Shape("mobius".into())),
            (!files_fit, SpecFault::Files { shape, found: files }),
            (!shape.ranks().contains(&ranks), SpecFault::Ranks { shape, found: ranks }),
            (!shape.armies().contains(&armies), SpecFault::Armies { shape, found: armies }),
            (is_sectors && cells > BoardSpec::MOST_CELLS, SpecFault::Cells(cells)),
        ];
        faults.into_iter().filter_map(|(is_broken, fault)| is_broken.then_some(fault)).collect()
    }

    fn pawn_faults(&self) -> Vec<SpecFault> {
        if self.shape == Shape::Sectors {
            return Vec::from_iter(self.promotion.map(|_| SpecFault::NotForSectors("promotion")));
        }
        let Some(most) = self.armies.iter().map(|&facing| self.rows(facing)).min() else {
            return Vec::new();
        };
        let least = if self.double_step {
            FIRST_PROMOTION_ROW
        } else {
            FIRST_PROMOTION_ROW_BY_SINGLE_STEPS
        };
        let row = self.promotion.unwrap_or(most);
        let is_sideways = |facing: &Facing| matches!(facing, Facing::East | Facing::West);
        let faults = [
            (self.shape == Shape::Ring && self.armies.iter().any(is_sideways), SpecFault::Sideways),
            (row < least, SpecFault::EarlyPromotion { row, least }),
            (row > most, SpecFault::LatePromotion { row, most }),
        ];
        faults.into_iter().filter_map(|(is_broken, fault)| is_broken.then_some(fault)).collect()
    }
}

impl Hash for BoardSpec {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
        if self.is_designed() {
            (self.shape, self.files, self.ranks, self.army_count, self.facings).hash(state);
            (self.promotion, self.double_step, self.holes).hash(state);
        }
    }
}

impl PartialEq<BoardId> for BoardSpec {
    fn eq(&self, id: &BoardId) -> bool {
        self.id == *id
    }
}

impl From<BoardId> for BoardSpec {
    fn from(id: BoardId) -> Self {
        id.spec()
    }
}
