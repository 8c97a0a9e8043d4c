//! The network's inputs: each piece's owner, role and cell, as one army sees them.

use sixfold_board::{Army, Board, Cell};
use sixfold_rules::{Options, Position, Role, engine::State};

use crate::symmetry;

/// The stages of a match by the men on the board, each with output weights of its own.
pub const STAGES: usize = 4;
/// An army's heads for one stage: when it is to move, and when it waits.
pub const HEADS: usize = 2 * STAGES;

/// One way for an army to turn the board.
pub struct Lens {
    /// By seat: the input of that army's pawn on the first cell.
    owners: [u16; Army::MAX],
    cells: Vec<Cell>,
}

impl Lens {
    #[inline(always)]
    pub fn input(&self, owner: Army, role: Role, cell: Cell) -> u16 {
        let place = role as usize * self.cells.len() + self.cells[cell.index()].index();
        self.owners[owner.index()] + place as u16
    }
}

pub struct Sight {
    pub lenses: Vec<Lens>,
    /// By army, its king's cell and the next army's king's: the lens that puts them first. So
    /// positions that differ only by a symmetry look the same.
    choices: Vec<u8>,
    cells: usize,
    first_men: usize,
}

/// How many inputs a board's network has.
pub fn inputs_of(board: &Board) -> usize {
    board.armies().len() * Role::ALL.len() * board.cells().len()
}

impl Sight {
    pub fn of(board: &'static Board) -> &'static Self {
        board.derived(|| Self::build(board))
    }

    fn build(board: &'static Board) -> Self {
        let (armies, cells) = (board.armies().len(), board.cells().len());
        let (mut lenses, mut choices) = (Vec::new(), Vec::new());
        for army in board.armies() {
            let owners = std::array::from_fn(|seat| {
                ((seat + armies - army.index()) % armies * Role::ALL.len() * cells) as u16
            });
            let first = lenses.len();
            let symmetries = symmetry::onto_gold(board, army);
            lenses.extend(symmetries.into_iter().map(|cells| Lens { owners, cells }));
            for kings in (0..cells * cells).map(|pair| [pair / cells, pair % cells]) {
                let seen = |&lens: &usize| kings.map(|king| lenses[lens].cells[king].index());
                let choice = (first..lenses.len()).min_by_key(seen);
                choices.push(choice.expect("every board looks the same from each seat") as u8);
            }
        }
        let start = Position::start(board, Options::default());
        let first_men = start.expect("the usual options fit every board").pieces().len();
        Self { lenses, choices, cells, first_men }
    }

    /// The number of the lens through which an active army sees the position.
    #[inline(always)]
    pub fn choice<const W: usize>(&self, state: &State<W>, army: Army) -> usize {
        let [own, next] = [army, state.next_after(army)].map(|army| state.king(army).index());
        self.choices[(army.index() * self.cells + own) * self.cells + next].into()
    }

    #[inline(always)]
    pub fn head<const W: usize>(&self, state: &State<W>, army: Army) -> usize {
        let men = (state.occupied() & !state.frozen()).len() as usize;
        let stage = ((men - 1) * STAGES / self.first_men).min(STAGES - 1);
        2 * stage + usize::from(state.turn() != army)
    }

    /// The inputs that are set for an active army. Frozen pieces are not among them.
    pub fn inputs<const W: usize>(
        &self,
        state: &State<W>,
        army: Army,
    ) -> impl Iterator<Item = u16> {
        let lens = &self.lenses[self.choice(state, army)];
        (state.occupied() & !state.frozen())
            .into_iter()
            .filter_map(|cell| Some(lens.input(state.owner_at(cell)?, state.role_at(cell)?, cell)))
    }
}
