use std::{any::Any, collections::HashMap, fmt, sync::OnceLock};

use crate::{
    Army, BoardId, BoardSpec, Cell, Geometry, Line, Shape,
    derived::Derived,
    line,
    spot::{Heading, MOST_FILES, NUMBERS, Spot, read_name},
};

/// The rules that differ between boards of the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Customs {
    /// King and rook castle onto fixed cells of a home rank of eight, wherever they start, as in
    /// Chess960. Otherwise the king goes two cells towards the rook.
    pub castles_onto_fixed_cells: bool,
    /// A pawn that captures on a marked cell takes the marked pawn too.
    pub captures_twice_on_a_mark: bool,
    /// A king may be captured even by a move that leaves the mover's own attacked.
    pub kings_are_always_capturable: bool,
}

/// What a pawn of one army may do from one cell, on an otherwise empty board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PawnMoves {
    /// The cell ahead, unless the pawn faces an edge.
    pub step: Option<Cell>,
    /// The cell two ahead, from the army's pawn rank only.
    pub double_step: Option<Cell>,
    /// The cells that it attacks.
    pub captures: Vec<Cell>,
}

struct CellTables {
    name: &'static str,
    spot: Spot,
    number: u8,
    king_steps: Vec<Cell>,
    knight_routes: Vec<[Cell; 3]>,
    knight_leaps: Vec<Cell>,
}

struct ArmyTables {
    home_row: Vec<Option<Cell>>,
    home_cells: Vec<Cell>,
    pawn_moves: Vec<PawnMoves>,
}

/// The tables of one board. Get one from [`BoardId::board`] or [`BoardSpec::board`].
pub struct Board {
    spec: BoardSpec,
    cells: Vec<CellTables>,
    /// By number, then file: parsing a name is on the path of every imported move.
    by_name: Vec<[Option<Cell>; MOST_FILES]>,
    lines: Vec<Line>,
    armies: Vec<ArmyTables>,
    geometry: OnceLock<Geometry>,
    derived: Derived,
}

impl Board {
    /// Which of the built-in boards this is, or [`BoardId::Designed`].
    #[inline]
    pub fn id(&self) -> BoardId {
        self.spec.id
    }

    /// The description that it was built from, which is also its name in text forms.
    pub fn spec(&self) -> BoardSpec {
        self.spec
    }

    /// Its special rules.
    #[inline]
    pub fn customs(&self) -> Customs {
        let is_four_player = self.id() == BoardId::FourPlayer;
        Customs {
            castles_onto_fixed_cells: !is_four_player && self.id() != BoardId::Designed,
            captures_twice_on_a_mark: is_four_player,
            kings_are_always_capturable: is_four_player,
        }
    }

    /// Its armies, in the order that they move.
    pub fn armies(&self) -> impl ExactSizeIterator<Item = Army> + Clone + use<> {
        self.spec.armies()
    }

    /// Whether it seats three or more armies.
    #[inline]
    pub fn is_multiplayer(&self) -> bool {
        self.armies.len() > 2
    }

    /// Whether it is the plain 8 × 8 grid, where the theory of ordinary chess holds.
    #[inline]
    pub fn is_orthodox(&self) -> bool {
        self.id() == BoardId::Classic
    }

    /// Its cells, in order.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Cell> + Clone + use<> {
        (0..self.cells.len()).map(Cell::from_index)
    }

    /// The cell called `name`, such as `e4` or `d24`.
    ///
    /// ```
    /// # use sixfold_board::BoardId;
    /// let board = BoardId::Radial4.board();
    /// assert_eq!(board.cell("d24").map(|cell| board.name(cell)), Some("d24"));
    /// assert_eq!(board.cell("d25"), None);
    /// ```
    pub fn cell(&self, name: &str) -> Option<Cell> {
        let (file, number) = read_name(name)?;
        self.by_name.get(number)?[file]
    }

    /// The cell's name: a file letter and a number.
    pub fn name(&self, cell: Cell) -> &'static str {
        self.cells[cell.index()].name
    }

    /// The letter in the cell's name.
    pub fn file(&self, cell: Cell) -> char {
        char::from(self.name(cell).as_bytes()[0])
    }

    /// The number in the cell's name: its rank, after its sector where there are sectors.
    pub fn number(&self, cell: Cell) -> u8 {
        self.cells[cell.index()].number
    }

    /// Every rook's line and bishop's line.
    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The cells one king's step away, in order.
    pub fn king_steps(&self, from: Cell) -> &[Cell] {
        &self.cells[from.index()].king_steps
    }

    /// The cells one knight's leap away, in order.
    pub fn knight_leaps(&self, from: Cell) -> &[Cell] {
        &self.cells[from.index()].knight_leaps
    }

    /// The three cells of a knight's leap, ending on `to`. Where it leaps a hole, `to` stands in its place.
    pub fn knight_route(&self, from: Cell, to: Cell) -> Option<[Cell; 3]> {
        self.cells[from.index()].knight_routes.iter().copied().find(|route| route[2] == to)
    }

    /// What a pawn of `army` may do from the cell.
    ///
    /// ```
    /// # use sixfold_board::{Army, BoardId};
    /// let board = BoardId::Mobius.board();
    /// let step = board.pawn_moves(Army::GOLD, board.cell("a12").unwrap()).step;
    /// assert_eq!(step, board.cell("h11"));
    /// ```
    pub fn pawn_moves(&self, army: Army, from: Cell) -> &PawnMoves {
        &self.armies[army.index()].pawn_moves[from.index()]
    }

    /// Whether a pawn of `army` promotes by moving onto the cell.
    pub fn promotes(&self, army: Army, cell: Cell) -> bool {
        self.spec.promotes(army, self.cells[cell.index()].spot)
    }

    /// Whether a pawn may stand on the cell. On the Cross, on Four-player and on a designed grid or
    /// ring it may stand anywhere, and on the other boards anywhere but on a home rank.
    pub fn admits_pawn(&self, cell: Cell) -> bool {
        let is_open = self.is_multiplayer() || self.spec.is_designed();
        (is_open && self.spec.shape != Shape::Sectors)
            || self.armies.iter().all(|army| !army.home_cells.contains(&cell))
    }

    /// The army's home rank on a built-in board, from the queen's rook to the king's.
    ///
    /// # Panics
    /// If it has not eight cells, as on most designed boards. [`Self::home_cells`] serves them all.
    pub fn home_rank(&self, army: Army) -> [Cell; 8] {
        self.home_cells(army).try_into().expect("the home rank has eight cells")
    }

    /// The cells of the army's home rank, from the queen's side to the king's.
    pub fn home_cells(&self, army: Army) -> &[Cell] {
        &self.armies[army.index()].home_cells
    }

    /// As [`Self::home_cells`], with `None` for each hole.
    pub fn home_row(&self, army: Army) -> &[Option<Cell>] {
        &self.armies[army.index()].home_row
    }

    /// How many rows the cell lies ahead of the army's home rank. There is no such number for a cell
    /// in another army's sector.
    pub fn row(&self, army: Army, cell: Cell) -> Option<u8> {
        self.spec.row(army, self.cells[cell.index()].spot).map(|row| row as u8)
    }

    /// The shapes that draw the board, worked out on first use.
    pub fn geometry(&self) -> &Geometry {
        self.geometry.get_or_init(|| Geometry::build(self.spec))
    }

    /// The board's one value of type `T`, which `build` makes on first use.
    #[doc(hidden)]
    pub fn derived<T: Any + Send + Sync>(&self, build: impl Fn() -> T) -> &T {
        self.derived.get(build)
    }

    /// Builds tables that belong to the caller, for a board that is only looked at. A position needs
    /// the lasting ones of [`BoardSpec::board`].
    pub fn new(spec: BoardSpec) -> Self {
        let spots = spec.spots();
        let cell_at = spots.iter().enumerate().map(|(i, &spot)| (spot, Cell::from_index(i)));
        let builder = Builder { spec, cell_at: cell_at.collect() };
        let mut by_name = vec![[None; MOST_FILES]; NUMBERS];
        for (&spot, &cell) in &builder.cell_at {
            by_name[usize::from(spec.number(spot))][spot.file as usize] = Some(cell);
        }
        Self {
            spec,
            cells: spots.iter().map(|&spot| builder.cell(spot)).collect(),
            by_name,
            lines: line::trace_all(&spec, &builder.cell_at),
            armies: spec.armies().map(|army| builder.army(army, &spots)).collect(),
            geometry: OnceLock::new(),
            derived: Derived::default(),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.spec).finish()
    }
}

struct Builder {
    spec: BoardSpec,
    cell_at: HashMap<Spot, Cell>,
}

fn sorted_set(cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

impl Builder {
    fn first_steps(&self, from: Spot, headings: impl IntoIterator<Item = Heading>) -> Vec<Cell> {
        let steps = headings.into_iter().flat_map(|heading| self.spec.step(from, heading));
        sorted_set(steps.map(|(spot, _)| self.cell_at[&spot]))
    }

    fn cell(&self, spot: Spot) -> CellTables {
        let knight_routes = self.knight_routes(spot);
        CellTables {
            name: self.spec.name(spot),
            spot,
            number: self.spec.number(spot),
            king_steps: self.first_steps(spot, Heading::ALL),
            knight_leaps: sorted_set(knight_routes.iter().map(|route| route[2])),
            knight_routes,
        }
    }

    /// Those that leap no hole come first.
    fn knight_routes(&self, from: Spot) -> Vec<[Cell; 3]> {
        let route = |mut heading: Heading, turn_before: usize, side: usize| {
            let (mut spot, mut cells) = (from, [None; 3]);
            for (step, cell) in cells.iter_mut().enumerate() {
                if step == turn_before {
                    heading = heading.sideways()[side];
                }
                (spot, heading) = *self.spec.step_over_holes(spot, heading).first()?;
                *cell = self.cell_at.get(&spot).copied();
            }
            let to = cells[2]?;
            Some(cells.map(|cell| cell.unwrap_or(to)))
        };
        let mut routes: Vec<_> = [(2, 0), (2, 1), (1, 0), (1, 1)]
            .into_iter()
            .flat_map(|(turn, side)| Heading::STRAIGHT.map(|heading| route(heading, turn, side)))
            .flatten()
            .collect();
        routes.sort_by_key(|route| route[..2].contains(&route[2]));
        routes
    }

    fn army(&self, army: Army, spots: &[Spot]) -> ArmyTables {
        let spec = &self.spec;
        let ahead = |spot| Some(spec.step(spot, spec.pawn_heading(army, spot)).first()?.0);
        let pawn_moves = |&spot: &Spot| PawnMoves {
            step: ahead(spot).map(|to| self.cell_at[&to]),
            double_step: (ahead(spot).and_then(ahead))
                .filter(|_| spec.double_step && spec.row(army, spot) == Some(1))
                .map(|to| self.cell_at[&to]),
            captures: self.first_steps(spot, spec.pawn_heading(army, spot).forward_diagonals()),
        };
        let home_row: Vec<_> =
            spec.home_row(army).map(|spot| self.cell_at.get(&spot).copied()).collect();
        ArmyTables {
            home_cells: home_row.iter().flatten().copied().collect(),
            home_row,
            pawn_moves: spots.iter().map(pawn_moves).collect(),
        }
    }
}
