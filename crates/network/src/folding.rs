//! A start for another two-army board's network: Classic's, with that board folded onto it.

use sixfold_board::{Army, Board, BoardId, Cell};

use crate::{Network, sight::inputs_of};

const LAST_RANK: usize = 8;

/// The Classic cell on the same file, and as many steps from Gold's home rank.
fn likenesses(board: &Board) -> Option<Vec<Cell>> {
    let mut ranks = vec![LAST_RANK; board.cells().len()];
    let mut edge = board.home_rank(Army::GOLD).to_vec();
    for rank in 1..LAST_RANK {
        edge.retain(|cell| {
            let is_new = ranks[cell.index()] == LAST_RANK;
            ranks[cell.index()] = ranks[cell.index()].min(rank);
            is_new
        });
        edge = edge.iter().flat_map(|&cell| board.king_steps(cell)).copied().collect();
    }
    let name = |cell: Cell| format!("{}{}", board.file(cell), ranks[cell.index()]);
    board.cells().map(|cell| BoardId::Classic.board().cell(&name(cell))).collect()
}

impl Network {
    /// Makes Classic's network into one for `board`, unless that has more armies.
    pub fn folded_onto(&self, board: &Board) -> Option<Self> {
        let classic = BoardId::Classic.board();
        let cells = likenesses(board).filter(|_| !board.is_multiplayer())?;
        let (inputs, rest) = self.rows.split_at(inputs_of(classic));
        let pieces = inputs.chunks(classic.cells().len());
        let rows = pieces.flat_map(|piece| cells.iter().map(|cell| piece[cell.index()]));
        Some(Self { base: self.base, rows: rows.chain(rest.iter().copied()).collect() })
    }
}
