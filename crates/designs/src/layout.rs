//! The sizes that the designer offers, and the armies that it draws up by itself.

use serde::{Deserialize, Serialize};
use sixfold_board::{Army, Blueprint, BoardSpec, Facing, Shape};
use sixfold_rules::Role;
use specta::Type;

use crate::drawing::{Drawing, cell_name, coordinates};

/// A home rank for each width, from two cells up.
const LINE_UPS: [&str; 7] = ["KR", "RNK", "RNKQ", "RNBQK", "RNQKNR", "RNBQKNR", "RNBQKBNR"];
/// On fewer rows than this, double steps would bring the pawns together at once.
const ROWS_FOR_DOUBLE_STEPS: u32 = 8;
/// Four armies need this much of a grid.
const LEAST_SIDE_FOR_FOUR: u32 = 10;
/// An army on a ring needs a king, an officer and a wall.
const LEAST_STRETCH: u32 = 3;

/// The numbers of players for which a shape has a symmetry.
pub fn player_counts(shape: Shape) -> &'static [u8] {
    match shape {
        Shape::Ring => &[2, 3, 4, 5, 6],
        Shape::Sectors => &[3, 4, 5, 6],
        _ => &[2, 4],
    }
}

/// The sizes at which a board keeps its symmetry.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Type)]
pub struct Sizes {
    pub files: Vec<u32>,
    /// Empty where the board must stay square.
    pub ranks: Vec<u32>,
}

fn is_square(plan: &Blueprint) -> bool {
    plan.armies.contains(&Facing::East) || plan.armies.contains(&Facing::West)
}

/// How many armies share the edge of a ring on which army 1 stands.
fn sharing_an_edge(plan: &Blueprint) -> u32 {
    plan.armies.iter().filter(|&facing| *facing == plan.armies[0]).count() as u32
}

impl Sizes {
    pub fn of(frame: BoardSpec) -> Self {
        let plan = frame.blueprint();
        let players = plan.armies.len() as u32;
        let fits = |&files: &u32| match plan.shape {
            Shape::Sectors => {
                let cells = players * files * plan.shape.ranks().start();
                files % 2 == 0 && cells as usize <= BoardSpec::MOST_CELLS
            }
            Shape::Ring if players > 2 => {
                files % players == 0 && files / sharing_an_edge(&plan) >= LEAST_STRETCH
            }
            _ => !is_square(&plan) || files >= LEAST_SIDE_FOR_FOUR,
        };
        let has_room = |&ranks: &u32| {
            let cells = (players * plan.files * ranks) as usize;
            !is_square(&plan) && (plan.shape != Shape::Sectors || cells <= BoardSpec::MOST_CELLS)
        };
        Self {
            files: plan.shape.files().filter(fits).collect(),
            ranks: plan.shape.ranks().filter(has_room).collect(),
        }
    }
}

fn nearest(choices: &[u32], wanted: u32) -> Option<u32> {
    choices.iter().copied().min_by_key(|choice| choice.abs_diff(wanted))
}

/// The side of the corners that a grid for four lacks. With less, neighbours' pawns would touch.
fn corner(plan: &Blueprint) -> u32 {
    if is_square(plan) { (plan.files.saturating_sub(8) / 2).clamp(3, 4) } else { 0 }
}

/// That shape and those armies at the nearest size that keeps the symmetry, with pawns that suit it.
fn frame_near(like: BoardSpec, files: u32, ranks: u32) -> BoardSpec {
    let mut plan = like.blueprint();
    plan.files = nearest(&Sizes::of(like).files, files).unwrap_or(plan.files);
    (plan.ranks, plan.promotion, plan.double_step) = (*plan.shape.ranks().start(), None, false);
    let heights = BoardSpec::new(&plan).map_or(Vec::new(), |lowest| Sizes::of(lowest).ranks);
    plan.ranks = nearest(&heights, ranks).unwrap_or(plan.files);
    let rows = if plan.shape == Shape::Sectors { 2 * plan.ranks } else { plan.ranks };
    plan.double_step = rows >= ROWS_FOR_DOUBLE_STEPS + corner(&plan);
    plan.promotion = is_square(&plan).then(|| plan.ranks - corner(&plan));
    BoardSpec::new(&plan).unwrap_or(like)
}

impl Drawing {
    /// The usual board of that shape, for the nearest number of players that it suits.
    pub fn usual(shape: Shape, players: u8) -> Self {
        use Facing::{East, North, South, West};
        let counts = player_counts(shape).iter().copied();
        let players = counts.min_by_key(|count| count.abs_diff(players)).unwrap_or(2);
        let (shape, facings, files, ranks): (_, &[Facing], _, _) = match (shape, players) {
            (Shape::Sectors, _) => (shape, &[North], 6, 4),
            (Shape::Ring, 2) => (shape, &[North, South], 8, 6),
            (Shape::Ring, 4 | 6) => (shape, &[North, South], 12, 7),
            (Shape::Ring, _) => (shape, &[North], 15, 6),
            (_, 4) => (Shape::Grid, &[North, East, South, West], 12, 12),
            _ => (Shape::Grid, &[North, South], 6, 6),
        };
        let mut plan = Blueprint::new(shape, files, ranks);
        plan.armies = facings.iter().copied().cycle().take(players.into()).collect();
        Self::drawn_up(BoardSpec::new(&plan).expect("the usual boards are valid"), files, ranks)
    }

    /// A board like that one, of about that size, with the usual armies on it.
    pub(crate) fn drawn_up(like: BoardSpec, files: u32, ranks: u32) -> Self {
        let frame = frame_near(like, files, ranks);
        let (plan, mut drawing) =
            (frame.blueprint(), Self { frame, holes: Vec::new(), pieces: Vec::new() });
        let (home, corner) = (drawing.home_number(), corner(&plan) as i32);
        let is_walled = plan.shape == Shape::Ring && sharing_an_edge(&plan) > 1;
        let stretch = if is_walled { plan.files / sharing_an_edge(&plan) } else { plan.files };
        let width = (stretch as usize - usize::from(is_walled) - 2 * corner as usize).clamp(2, 8);
        let first = (plan.files as i32 - width as i32) / 2;
        let corners = (0..corner).flat_map(|rank| (0..corner).map(move |file| (home + rank, file)));
        for (number, file) in corners.chain(is_walled.then_some((home, first - 1))) {
            drawing.dig(&cell_name(number, file));
        }
        for (file, role) in (first..).zip(LINE_UPS[width - 2].chars().filter_map(Role::from_letter))
        {
            drawing.place_for_all(&cell_name(home, file), role);
            drawing.place_for_all(&cell_name(home + 1, file), Role::Pawn);
        }
        drawing.in_order()
    }

    /// The number in the names of army 1's home cells.
    pub(crate) fn home_number(&self) -> i32 {
        if self.frame.shape() == Shape::Sectors { 11 } else { 1 }
    }

    pub(crate) fn dig(&mut self, cell: &str) {
        let images = self.images(cell, Army::GOLD, true);
        self.holes.extend(images.into_iter().map(|(_, cell)| cell.into()));
    }

    pub(crate) fn place_for_all(&mut self, cell: &str, role: Role) {
        for (army, cell) in self.images(cell, Army::GOLD, true) {
            self.place(cell, role, army);
        }
    }

    /// Untouched armies are drawn up anew. Otherwise what army 1 has stays in the middle of its
    /// ground, and is copied to the others; or, without the symmetry, all stays on its cell.
    pub(crate) fn resized(self, files: u32, ranks: u32, for_all: bool) -> Self {
        let old = self.frame.blueprint();
        let fresh = Self::drawn_up(self.frame, files, ranks);
        if self == Self::drawn_up(self.frame, old.files, old.ranks) {
            return fresh;
        }
        let mut new = Self { frame: fresh.frame, holes: Vec::new(), pieces: Vec::new() };
        let exists = |cell: &str| fresh.frame.counterpart(cell, Army::GOLD, Army::GOLD).is_some();
        if !for_all {
            new.holes = self.holes.into_iter().filter(|hole| exists(hole)).collect();
            new.pieces = self.pieces.into_iter().filter(|piece| exists(&piece.cell)).collect();
            return new;
        }
        let shift = fresh.frame.blueprint().files as i32 / 2 - old.files as i32 / 2;
        let moved = |cell: &str| cell_name(coordinates(cell).0, coordinates(cell).1 + shift);
        let usual_holes = Self::drawn_up(self.frame, old.files, old.ranks).holes;
        if usual_holes.iter().all(|hole| self.holes.contains(hole)) {
            new.holes = fresh.holes.clone();
        }
        for hole in self.holes.iter().filter(|hole| !usual_holes.contains(hole)) {
            let images = self.images(hole, Army::GOLD, true);
            if images.iter().all(|(_, image)| coordinates(image) >= coordinates(hole)) {
                new.dig(&moved(hole));
            }
        }
        for piece in self.pieces.iter().filter(|piece| piece.army == Army::GOLD) {
            new.place_for_all(&moved(&piece.cell), piece.role);
        }
        new.in_order()
    }
}
