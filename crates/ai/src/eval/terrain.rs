//! What a board's tables say about its cells: how central they are, how far from home, and what
//! lies in a pawn's way.

use std::{collections::VecDeque, iter::successors};

use sixfold_board::{Army, Board, Cell, Shape};
use sixfold_rules::engine::CellSet;

/// The centrality of the most central cell; that of the least is 0.
pub const MOST_CENTRAL: i32 = 8;

const CLASSIC_DIAMETER: i32 = 7;
/// A maze is wider still, but no better for a rook.
const MOST_BREADTH: i32 = 8;

/// How many steps from a piece a beginner looks.
const GLANCE_STEPS: usize = 3;

/// A cell as one army sees it.
pub struct Spot<const W: usize> {
    /// The cells that a pawn would walk over.
    pub path: CellSet<W>,
    /// The second such path of a home cell that faces both ways, as on Möbius. Else empty.
    pub rear: CellSet<W>,
    /// The cells that it would attack on the way.
    pub flanks: CellSet<W>,
    /// The files on either side, ahead and behind.
    pub neighbours: CellSet<W>,
    /// The cells one and two steps ahead of a king.
    pub shelter: [CellSet<W>; 2],
    /// The cells round a king, and those ahead of them.
    pub zone: CellSet<W>,
    /// The cells that a bishop can get to, in any number of moves.
    pub colour: CellSet<W>,
    /// Where a pawn's walk ends.
    pub goal: Cell,
    /// A pawn's next cell, or this one if there is none.
    pub ahead: Cell,
    /// Steps to promotion, or 0 if walking never promotes.
    pub steps: u8,
    /// Distance from the home rank, up to 7.
    pub rank: u8,
    /// From 0 on a rook's file to 3 on the king's and queen's.
    pub file: u8,
    pub centrality: u8,
}

impl<const W: usize> Spot<W> {
    /// The paths that lead on from it. Among `N` armies there can be
    /// a second only if they are two.
    #[inline(always)]
    pub fn fronts<const N: usize>(&self) -> impl Iterator<Item = CellSet<W>> {
        [self.path].into_iter().chain((N == 2 && self.rear.any()).then_some(self.rear))
    }
}

pub struct Terrain<const W: usize> {
    cells: usize,
    spots: Vec<Vec<Spot<W>>>,
    distances: Vec<u8>,
    glances: Vec<CellSet<W>>,
    pub diameter: i32,
    /// How much wider than Classic a designed board is, in king's steps. The built-in boards have
    /// weights of their own, and 0 here.
    pub breadth: i32,
}

impl<const W: usize> Terrain<W> {
    pub fn of(board: &'static Board) -> &'static Self {
        board.derived(|| Self::build(board))
    }

    #[inline(always)]
    pub fn spots(&self, army: Army) -> &[Spot<W>] {
        &self.spots[army.index()]
    }

    /// In king's steps.
    #[inline(always)]
    pub fn distance(&self, from: Cell, to: Cell) -> i32 {
        i32::from(self.distances[from.index() * self.cells + to.index()])
    }

    /// Whether a beginner would see that move: a short one, which crosses no border.
    #[inline(always)]
    pub fn is_at_a_glance(&self, from: Cell, to: Cell) -> bool {
        self.glances[from.index()].contains(to)
    }

    fn build(board: &Board) -> Self {
        let distances: Vec<u8> =
            board.cells().flat_map(|cell| distances_from(board, cell)).collect();
        let diameter = distances.iter().copied().max().map_or(1, i32::from);
        let cells = board.cells().len();
        let glances = glances(board);
        let breadth =
            (diameter - CLASSIC_DIAMETER).min(MOST_BREADTH) * i32::from(board.spec().is_designed());
        let mut terrain = Self { cells, spots: Vec::new(), distances, glances, diameter, breadth };
        let centralities = terrain.centralities();
        terrain.spots =
            board.armies().map(|army| terrain.survey(board, army, &centralities)).collect();
        terrain
    }

    /// A cell is central when the others are near it.
    fn centralities(&self) -> Vec<u8> {
        let sum = |row: &[u8]| row.iter().map(|&distance| i32::from(distance)).sum();
        let sums: Vec<i32> = self.distances.chunks(self.cells).map(sum).collect();
        let (least, most) =
            sums.iter().fold((i32::MAX, 0), |(a, b), &sum| (a.min(sum), b.max(sum)));
        let range = (most - least).max(1);
        sums.iter().map(|sum| (((most - sum) * MOST_CENTRAL + range / 2) / range) as u8).collect()
    }

    fn survey(&self, board: &Board, army: Army, centralities: &[u8]) -> Vec<Spot<W>> {
        let last_rank: CellSet<W> =
            board.cells().filter(|&cell| board.promotes(army, cell)).collect();
        let step =
            |cell: Cell| board.pawn_moves(army, cell).step.filter(|_| !last_rank.contains(cell));
        let walk = |cell: Cell| successors(Some(cell), |&cell| step(cell)).take(self.cells);
        let captures = |cell: Cell| {
            let targets = board.pawn_moves(army, cell).captures.iter().copied();
            targets.filter(move |_| !last_rank.contains(cell))
        };
        let mut files = vec![CellSet::<W>::EMPTY; self.cells];
        let rear = |cell: Cell| rear_exit(board, army, cell).into_iter().flat_map(walk);
        for start in board.cells() {
            let file: CellSet<W> = walk(start).collect();
            walk(start).for_each(|cell| files[cell.index()] |= file);
            files[start.index()] |= rear(start).collect();
        }
        let colours = colours(board);
        let spot = |cell: Cell| {
            let ring: CellSet<W> = board.king_steps(cell).iter().copied().collect();
            let near: CellSet<W> = if board.home_cells(army).contains(&cell) {
                ring & !board.home_cells(army).iter().copied().collect::<CellSet<W>>()
            } else {
                captures(cell).chain(step(cell)).collect()
            };
            let far: CellSet<W> = near.into_iter().filter_map(step).collect();
            let rank = board.home_cells(army).iter().map(|&home| self.distance(home, cell));
            let rank = rank.min().unwrap_or(0);
            let promotes = walk(cell).position(|cell| last_rank.contains(cell));
            Spot {
                path: walk(cell).skip(1).collect(),
                rear: rear(cell).collect(),
                flanks: walk(cell).flat_map(captures).collect(),
                neighbours: captures(cell).fold(CellSet::EMPTY, |all, c| all | files[c.index()]),
                shelter: [near, far],
                zone: ring | far.only_if(rank == 0),
                colour: colours.iter().copied().find(|c| c.contains(cell)).unwrap_or(ring),
                goal: walk(cell).last().unwrap_or(cell),
                ahead: step(cell).unwrap_or(cell),
                steps: promotes.unwrap_or(0) as u8,
                rank: rank.min(7) as u8,
                file: file_class(board, &files, army, cell),
                centrality: centralities[cell.index()],
            }
        };
        board.cells().map(spot).collect()
    }
}

/// The cell straight behind a home cell, if the army has a second rank of pawns there.
fn rear_exit(board: &Board, army: Army, cell: Cell) -> Option<Cell> {
    let leads_here =
        |other: Cell| board.armies().any(|any| board.pawn_moves(any, other).step == Some(cell));
    let is_rear = |other: &Cell| {
        (board.row(army, cell), board.row(army, *other)) == (Some(0), Some(1))
            && board.spec().shape() == Shape::Mobius
            && board.pawn_moves(army, cell).step != Some(*other)
            && leads_here(*other)
    };
    board.king_steps(cell).iter().copied().find(is_rear)
}

/// A cell on none of the army's own files counts as on a bishop's file, which is middling.
fn file_class<const W: usize>(board: &Board, files: &[CellSet<W>], army: Army, cell: Cell) -> u8 {
    let on_file = |home: &Cell| files[home.index()].contains(cell);
    let home = board.home_cells(army);
    let from_edge = |file: usize| file.min(home.len() - 1 - file);
    home.iter().position(on_file).map_or(2, |file| (8 * from_edge(file) / home.len()).min(3) as u8)
}

/// The sets of cells that diagonals join.
fn colours<const W: usize>(board: &Board) -> Vec<CellSet<W>> {
    let mut colours: Vec<_> = board.cells().map(CellSet::of).collect();
    for line in board.lines().iter().filter(|line| line.is_diagonal()) {
        let cells: CellSet<W> = line.cells().iter().copied().collect();
        let met = colours.extract_if(.., |colour| (*colour & cells).any());
        let joined = met.fold(cells, |all, colour| all | colour);
        colours.push(joined);
    }
    colours
}

fn glances<const W: usize>(board: &Board) -> Vec<CellSet<W>> {
    let plain_steps = |from: Cell| {
        let is_plain = |&to: &Cell| !board.geometry().crosses_border(&[from, to]);
        board.king_steps(from).iter().copied().filter(is_plain).collect()
    };
    let steps: Vec<CellSet<W>> = board.cells().map(plain_steps).collect();
    let widen =
        |seen: CellSet<W>, _| seen.into_iter().fold(seen, |all, it| all | steps[it.index()]);
    board.cells().map(|cell| (0..GLANCE_STEPS).fold(CellSet::of(cell), widen)).collect()
}

fn distances_from(board: &Board, start: Cell) -> Vec<u8> {
    let mut distances = vec![u8::MAX; board.cells().len()];
    distances[start.index()] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front() {
        for &next in board.king_steps(cell) {
            if distances[next.index()] == u8::MAX {
                distances[next.index()] = distances[cell.index()] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}
