use std::{collections::HashMap, fmt, sync::OnceLock};

use crate::{
    Army, BoardId, Cell, Geometry, Line, line,
    shape::{Heading, Shape, Spot},
};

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
    name: String,
    number: u8,
    king_steps: Vec<Cell>,
    knight_routes: Vec<[Cell; 3]>,
    knight_leaps: Vec<Cell>,
}

struct ArmyTables {
    home_rank: [Cell; 8],
    pawn_moves: Vec<PawnMoves>,
}

/// The tables of one board. Get one from [`BoardId::board`].
pub struct Board {
    id: BoardId,
    shape: Shape,
    cells: Vec<CellTables>,
    /// By number, then file: parsing a name is on the path of every imported move.
    by_name: Vec<[Option<Cell>; 16]>,
    lines: Vec<Line>,
    armies: Vec<ArmyTables>,
    geometry: OnceLock<Geometry>,
}

impl Board {
    /// Which board this is.
    pub fn id(&self) -> BoardId {
        self.id
    }

    /// Its armies, in the order that they move.
    pub fn armies(&self) -> impl ExactSizeIterator<Item = Army> + Clone + use<> {
        Army::first(self.shape.armies())
    }

    /// Whether it seats three or more armies.
    pub fn is_multiplayer(&self) -> bool {
        self.armies.len() > 2
    }

    /// Whether it is the plain 8 × 8 grid, where the theory of ordinary chess holds.
    pub fn is_orthodox(&self) -> bool {
        self.shape == Shape::Square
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
        let digit = |byte: u8| usize::from(byte - b'0');
        let (file, number) = match *name.as_bytes() {
            [file @ b'a'..=b'p', units @ b'1'..=b'9'] => (file, digit(units)),
            [file @ b'a'..=b'p', tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
                (file, digit(tens) * 10 + digit(units))
            }
            _ => return None,
        };
        self.by_name.get(number)?[usize::from(file - b'a')]
    }

    /// The cell's name: a file letter and a number.
    pub fn name(&self, cell: Cell) -> &str {
        &self.cells[cell.index()].name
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

    /// The three cells of a knight's leap, ending on `to`.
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
        self.armies().any(|host| {
            self.shape.promotes_at_home_of(army, host) && self.home_rank(host).contains(&cell)
        })
    }

    /// Whether a pawn may stand on the cell. Only on the Cross can one reach a home
    /// rank without promoting.
    pub fn admits_pawn(&self, cell: Cell) -> bool {
        self.shape == Shape::Cross || self.armies.iter().all(|army| !army.home_rank.contains(&cell))
    }

    /// The army's home rank, from the queen's rook to the king's.
    pub fn home_rank(&self, army: Army) -> [Cell; 8] {
        self.armies[army.index()].home_rank
    }

    /// The shapes that draw the board, worked out on first use.
    pub fn geometry(&self) -> &Geometry {
        self.geometry.get_or_init(|| Geometry::build(self.shape))
    }

    pub(crate) fn build(id: BoardId, shape: Shape) -> Self {
        let spots = shape.spots();
        let cell_at = spots.iter().enumerate().map(|(i, &spot)| (spot, Cell::from_index(i)));
        let builder = Builder { shape, cell_at: cell_at.collect() };
        let mut by_name = vec![[None; 16]; 100];
        for (&spot, &cell) in &builder.cell_at {
            by_name[usize::from(shape.number(spot))][spot.file as usize] = Some(cell);
        }
        Self {
            id,
            shape,
            cells: spots.iter().map(|&spot| builder.cell(spot)).collect(),
            by_name,
            lines: line::trace_all(shape, &builder.cell_at),
            armies: Army::first(shape.armies()).map(|army| builder.army(army, &spots)).collect(),
            geometry: OnceLock::new(),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&self.id).finish()
    }
}

struct Builder {
    shape: Shape,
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
        let steps = headings.into_iter().flat_map(|heading| self.shape.step(from, heading));
        sorted_set(steps.map(|(spot, _)| self.cell_at[&spot]))
    }

    fn cell(&self, spot: Spot) -> CellTables {
        let number = self.shape.number(spot);
        let knight_routes = self.knight_routes(spot);
        CellTables {
            name: format!("{}{number}", char::from(b'a' + spot.file as u8)),
            number,
            king_steps: self.first_steps(spot, [Heading::STRAIGHT, Heading::DIAGONAL].concat()),
            knight_leaps: sorted_set(knight_routes.iter().map(|route| route[2])),
            knight_routes,
        }
    }

    fn knight_routes(&self, from: Spot) -> Vec<[Cell; 3]> {
        let route = |mut heading: Heading, turn_before: usize, side: usize| {
            let mut spot = from;
            let mut cells = [self.cell_at[&from]; 3];
            for (step, cell) in cells.iter_mut().enumerate() {
                if step == turn_before {
                    heading = heading.sideways()[side];
                }
                (spot, heading) = *self.shape.step(spot, heading).first()?;
                *cell = self.cell_at[&spot];
            }
            Some(cells)
        };
        [(2, 0), (2, 1), (1, 0), (1, 1)]
            .into_iter()
            .flat_map(|(turn, side)| Heading::STRAIGHT.map(|heading| route(heading, turn, side)))
            .flatten()
            .collect()
    }

    fn army(&self, army: Army, spots: &[Spot]) -> ArmyTables {
        let home_rank = self.shape.home_rank(army);
        let ahead =
            |spot| Some(self.shape.step(spot, self.shape.pawn_heading(army, spot)).first()?.0);
        let pawn_moves = |&spot: &Spot| {
            let heading = self.shape.pawn_heading(army, spot);
            let behind = self.shape.step(spot, heading.reversed());
            let on_pawn_rank = behind.iter().any(|(cell, _)| home_rank.contains(cell));
            PawnMoves {
                step: ahead(spot).map(|to| self.cell_at[&to]),
                double_step: (ahead(spot).and_then(ahead))
                    .filter(|_| on_pawn_rank)
                    .map(|to| self.cell_at[&to]),
                captures: self.first_steps(spot, heading.forward_diagonals()),
            }
        };
        ArmyTables {
            home_rank: home_rank.map(|spot| self.cell_at[&spot]),
            pawn_moves: spots.iter().map(pawn_moves).collect(),
        }
    }
}
